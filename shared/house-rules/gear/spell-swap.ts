import { defineHouseRule, memory } from '../../engine/house-rule';
import { offer, on } from '../../engine/points';
import { refuse } from '../../engine/refusal';
import { integer } from '../../engine/settings';
import { plural } from '../../model/words';
import { pick } from '../../rules/attacks/arms';
import { rebuild } from '../../rules/building/rebuild';
import { levelGained } from '../../rules/creatures/levels';
import { actions } from '../../rules/creatures/offers';

const swaps = memory('spell-swap', { left: 0 });
const swapsSpells = (className = '') => /^(bard|sorcerer)$/i.test(className);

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
    on(levelGained, ({ table, creature }) => {
      const { build, sheet } = creature;
      if (!(build ? swapsSpells(build.levels.at(-1)?.className) : sheet.classes.some(({ name }) => swapsSpells(name))))
        return;
      swaps.set(table, creature, { left: count });
      table.log?.('cue', `${creature.name} may swap ${plural(count, 'known spell')}, from the Actions menu.`);
    }),
    offer(actions, {
      id: 'swap-spell',
      label: 'Swap a known spell',
      group: 'Magic',
      when: ({ creature }) => swaps.of(creature).left > 0,
      run({ table, creature }) {
        const lists = creature.build
          ? Object.entries(creature.spellChoices ?? {}).map(([className, { known }]) => ({ className, spells: known }))
          : creature.sheet.spellcasting;
        const known = lists.flatMap(({ className, spells }) =>
          swapsSpells(className) ? spells.map((spell, index) => ({ ...spell, spells, index })) : [],
        );
        const gone =
          pick(table, creature, 'Which spell goes?', known, ({ name, level }) => `${name} (level ${level})`) ??
          refuse(`${creature.name} knows no spell to swap.`);
        gone.spells.splice(gone.index, 1);
        swaps.set(table, creature, { left: swaps.of(creature).left - 1 });
        rebuild(table, creature);
        table.log?.(
          'cue',
          `${creature.name} forgets ${gone.name.toLowerCase()}. Choose another spell of level ${gone.level} under Edit spells.`,
        );
      },
    }),
  ],
});
