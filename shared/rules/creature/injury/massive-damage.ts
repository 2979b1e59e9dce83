import type { Chapter } from '../../../engine/house-rule';
import { on, byTheBook } from '../../../engine/points';
import { term } from '../../../engine/stacking';
import { rollSave } from '../statistics/checks';
import { damaged, massiveDc, massiveFailure } from '../../points/injury';
import { die, isGone } from './life';
import { massiveDamageAt } from './thresholds';

export const massiveDamage: Chapter = {
  changes: [
    byTheBook(massiveDc, () => [term(15, 'By the book')]),
    byTheBook(massiveFailure, ({ table, creature }) => die(table, creature, 'massive damage')),

    on(damaged, ({ table, creature, lethal }) => {
      const threshold = massiveDamageAt(table.stats(creature));
      if (!threshold || lethal < threshold.total || isGone(creature)) return;
      table.log?.('harm', `That is massive damage for ${creature.name}, whose threshold is `, threshold, '.');
      const dc = table.rules.figure(massiveDc, { table, creature, damage: lethal, threshold: threshold.total });
      if (!rollSave(table, creature, 'fort', dc, 'massive damage'))
        table.rules.decide(massiveFailure, { table, creature, damage: lethal });
    }),
  ],
};
