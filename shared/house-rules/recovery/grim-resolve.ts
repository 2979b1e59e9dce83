import { defineHouseRule } from '../../engine/house-rule';
import { stage } from '../../engine/points';
import { strain } from '../../rules/points/fight';
import { lifeJudged } from '../../rules/points/injury';

const FEAT = 'grim-resolve';

export const grimResolve = defineHouseRule({
  id: 'grim-resolve',
  title: 'Grim Resolve',
  kind: 'auto',
  presets: ['young-lords'],
  book: 'There is no such feat.',
  says: () =>
    'A new feat, Grim Resolve. Acting while disabled costs you no hit points, and when you would be dying you are stable instead.',
  ruling: 'The creature is stable as if by its own roll, so it still needs tending over the hours that follow.',
  settings: {},
  changes: () => [
    stage(strain, 'relief', (effort) => {
      if (effort.table.stats(effort.creature).features.has(FEAT)) effort.loss = '0';
    }),
    stage(lifeJudged, 'judge', (verdict) => {
      const { table, creature, life } = verdict;
      if (life !== 'dying' || !table.stats(creature).features.has(FEAT)) return;
      creature.stable = { tended: false, conscious: false };
      table.changed(creature);
      verdict.life = 'stable';
    }),
  ],
});
