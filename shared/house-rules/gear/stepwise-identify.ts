import { range } from 'es-toolkit';
import { defineHouseRule } from '../../engine/house-rule';
import { offer, stage } from '../../engine/points';
import { integer } from '../../engine/settings';
import type { Table } from '../../engine/table';
import type { Creature } from '../../model/creature';
import type { Item } from '../../model/item';
import { qualitiesOf, titleOf } from '../../model/item-figures';
import { itemsStudied } from '../../rules/points/treasure';
import { plural } from '../../model/words';
import { actions } from '../../rules/points/offers';
import { casterLevel } from '../../rules/creature/statistics/numbers';
import { rollSkill } from '../../rules/creature/statistics/skills';
import { castsSpells } from '../../rules/resolution/powers/resources';

type Settings = Record<'perLevel' | 'most' | 'base' | 'step' | 'misleads', number>;

/** Its enhancement, each special ability and each power count as one. */
const functionsOf = (item: Item): number =>
  Math.max(
    1,
    Number(!!item.enhancement) + qualitiesOf(item).length + (item.staff?.spells ?? item.activations ?? []).length,
  );

function allowance(table: Table, creature: Creature, { most, perLevel }: Settings): number {
  const stats = table.stats(creature);
  return Math.min(most, perLevel * (casterLevel(stats).total || (stats.sheet.spellcasting[0]?.casterLevel ?? 1)));
}

/** One casting. It gives a function that studies the next item, and says whether all of that was learned. */
function studying(table: Table, creature: Creature, settings: Settings) {
  const { base, step, misleads } = settings;
  let left = allowance(table, creature, settings);
  function study(functions: number): [learned: number, ending: string] {
    for (let learned = 0; ; learned++) {
      if (left-- <= 0) return [learned, 'the spell is spent'];
      if (learned >= functions) return [learned, 'there are no more'];
      if (learned === 0) continue;
      const dc = base + step * (learned + 1);
      const short = dc - rollSkill(table, creature, 'spellcraft', dc).result.total;
      if (short > 0)
        return [learned, `more remain${short >= misleads ? '. For the DM alone: the next reading may be false' : ''}`];
    }
  }
  return (title: string, functions: number): boolean => {
    const [learned, ending] = study(functions);
    table.log?.('cue', `${title}: ${plural(learned, 'function')} learned, and ${ending}.`);
    return learned > 0 && learned >= functions;
  };
}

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
  changes: (settings) => [
    stage(itemsStudied, 'study', (casting) => {
      const { table, creature, items } = casting;
      const functions = table.each(items, (item) =>
        table.number(null, `Functions of “${titleOf(item)}”`, functionsOf(item), { max: 100 }),
      );
      const study = studying(table, creature, settings);
      casting.castings = 1;
      casting.learned = items.filter((item, index) => study(titleOf(item), functions[index] ?? 1));
    }),
    offer(actions, {
      id: 'identify',
      label: 'Identify items',
      group: 'Magic',
      summary: 'You say how many functions each item has.',
      when: ({ stats }) => castsSpells(stats.sheet),
      run({ table, creature }) {
        const max = Math.max(1, allowance(table, creature, settings));
        const items = table.each(range(table.number(null, 'Items to identify', 1, { min: 1, max })), (index) =>
          table.number(null, `Functions of item ${index + 1}`, 1, { max: 100 }),
        );
        const study = studying(table, creature, settings);
        for (const [index, functions] of items.entries()) study(`Item ${index + 1}`, functions);
      },
    }),
  ],
});
