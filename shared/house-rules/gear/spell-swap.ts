import { defineHouseRule, memory } from '../../engine/house-rule';
import { offer, on, stage } from '../../engine/points';
import { refuse } from '../../engine/refusal';
import { integer } from '../../engine/settings';
import { plural } from '../../model/words';
import { countsAs, type Holder } from '../../rules/creature/classes';
import { pick } from '../../rules/resolution/attacks/arms';
import { levelGained } from '../../rules/points/experience';
import { actions } from '../../rules/points/offers';
import { spellSwaps } from '../../rules/points/powers';

const swaps = memory('spell-swap', { left: 0 });
const swapsSpells = (holder: Holder, className = '') => countsAs(holder, className, 'bard', 'sorcerer');

export const spellSwap = defineHouseRule({
  id: 'spell-swap',
  title: 'Swap a spell at every level',
  kind: 'tool',
  presets: ['second-chances'],
  book: 'A sorcerer swaps a known spell at every even level from the 4th, and a bard at every third level from the 5th.',
  says: ({ count }) =>
    `At each of their class’s levels, a sorcerer or a bard may swap ${plural(count, 'known spell')} for as many of the same level.`,
  ruling: 'A swap that is not made by the next such level is lost.',
  settings: { count: integer('Spells swapped at each level', 1, { min: 1 }) },
  changes: ({ count }) => [
    stage(spellSwaps, 'change', (allowed) => {
      if (swapsSpells(allowed.stats, allowed.className)) Object.assign(allowed, { count, highest: Infinity });
    }),
    on(levelGained, ({ table, creature }) => {
      const { build, sheet } = creature;
      const names = build ? [build.levels.at(-1)?.className] : sheet.classes.map(({ name }) => name);
      if (!names.some((name) => swapsSpells(table.stats(creature), name))) return;
      if (!build) swaps.set(table, creature, { left: count });
      const where = build ? 'under Spells' : 'from the Actions menu';
      table.log?.('cue', `${creature.name} may swap ${plural(count, 'known spell')}, ${where}.`);
    }),
    offer(actions, {
      id: 'swap-spell',
      label: 'Swap a known spell',
      group: 'Magic',
      when: ({ creature }) => swaps.of(creature).left > 0,
      run({ table, creature }) {
        const known = creature.sheet.spellcasting.flatMap(({ className, spells }) =>
          swapsSpells(table.stats(creature), className)
            ? spells.map((spell, index) => ({ ...spell, spells, index }))
            : [],
        );
        const gone =
          pick(table, creature, 'Which spell goes?', known, ({ name, level }) => `${name} (level ${level})`) ??
          refuse(`${creature.name} knows no spell to swap.`);
        gone.spells.splice(gone.index, 1);
        swaps.set(table, creature, { left: swaps.of(creature).left - 1 });
        table.changed(creature);
        table.log?.(
          'cue',
          `${creature.name} forgets ${gone.name.toLowerCase()}. Choose another spell of level ${gone.level} under Edit spells.`,
        );
      },
    }),
  ],
});
