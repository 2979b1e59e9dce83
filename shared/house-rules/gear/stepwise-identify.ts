import { range } from 'es-toolkit';
import { defineHouseRule } from '../../engine/house-rule';
import { offer } from '../../engine/points';
import { integer } from '../../engine/settings';
import { plural } from '../../model/words';
import { actions } from '../../rules/points/offers';
import { casterLevel } from '../../rules/creature/statistics/numbers';
import { rollSkill } from '../../rules/creature/statistics/skills';
import { castsSpells } from '../../rules/resolution/powers/resources';

export const stepwiseIdentify = defineHouseRule({
  id: 'stepwise-identify',
  title: 'Identify, one function at a time',
  kind: 'tool',
  presets: ['second-chances'],
  book: 'Identify reveals all the magic of one item.',
  says: ({ perLevel, most, base, step, misleads }) =>
    `Identify reveals ${plural(perLevel, 'function')} for each caster level, ${most} at most. From an item’s second function on, it takes a Spellcraft check at DC ${base} + ${step} × the function’s number. A miss ends that item, and a miss by ${misleads} may mislead. Finding that nothing is left uses up a function.`,
  ruling: 'Functions are numbered anew for each item. Only the DM is told of a false reading.',
  settings: {
    perLevel: integer('Functions for each caster level', 1, { min: 1 }),
    most: integer('Functions at most', 10, { min: 1, max: 100 }),
    base: integer('Base DC', 10),
    step: integer('Added to the DC for each function’s number', 3),
    misleads: integer('A miss by this much may mislead', 10),
  },
  changes: ({ perLevel, most, base, step, misleads }) => [
    offer(actions, {
      id: 'identify',
      label: 'Identify items',
      group: 'Magic',
      summary: 'You say how many functions each item has.',
      when: ({ stats }) => castsSpells(stats.sheet),
      run({ table, creature }) {
        const stats = table.stats(creature);
        const level = casterLevel(stats).total || (stats.sheet.spellcasting[0]?.casterLevel ?? 1);
        let left = Math.min(most, perLevel * level);
        const count = table.number(null, 'Items to identify', 1, { min: 1, max: Math.max(1, left) });
        const items = table.each(range(count), (index) =>
          table.number(null, `Functions of item ${index + 1}`, 1, { max: 100 }),
        );
        const study = (functions: number): string => {
          for (let number = 1; ; number++) {
            const learned = `${plural(number - 1, 'function')} learned`;
            if (left <= 0) return `${learned}, and the spell is spent`;
            left--;
            if (number > functions) return `${learned}, and there are no more`;
            if (number === 1) continue;
            const dc = base + step * number;
            const short = dc - rollSkill(table, creature, 'spellcraft', dc).result.total;
            if (short > 0)
              return `${learned}, and more remain${short >= misleads ? '. For the DM alone: the next reading may be false' : ''}`;
          }
        };
        for (const [index, functions] of items.entries()) {
          const found = study(functions);
          table.log?.('cue', `Item ${index + 1}: ${found}.`);
        }
      },
    }),
  ],
});
