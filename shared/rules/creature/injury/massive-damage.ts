import type { Chapter } from '../../../engine/house-rule';
import { on, slot } from '../../../engine/points';
import { term } from '../../../engine/stacking';
import type { Term } from '../../../model/breakdown';
import { rollSave } from '../statistics/checks';
import { damaged, type TableContext } from '../../points/injury';
import { die, isGone } from './life';
import { massiveDamageAt } from './thresholds';

export const massiveDc = slot<TableContext & { damage: number; threshold: number }, Term[]>(
  'massive',
  'The DC against massive damage',
  () => [term(15, 'By the book')],
);

export const massiveFailure = slot<TableContext, void>(
  'massive',
  'A failed save against massive damage',
  ({ table, creature }) => die(table, creature, 'massive damage'),
);

export const massiveDamage: Chapter = {
  changes: [
    on(damaged, ({ table, creature, lethal }) => {
      const threshold = massiveDamageAt(table.stats(creature));
      if (!threshold || lethal < threshold.total || isGone(creature)) return;
      table.log?.('harm', `That is massive damage for ${creature.name}, whose threshold is `, threshold, '.');
      const dc = table.rules.figure(massiveDc, { table, creature, damage: lethal, threshold: threshold.total });
      if (!rollSave(table, creature, 'fort', dc, 'massive damage'))
        table.rules.decide(massiveFailure, { table, creature });
    }),
  ],
};
