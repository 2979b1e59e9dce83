import { stage } from '../../engine/points';
import type { FeatureDefinition } from '../../features/definition';
import { flagged } from '../../model/flags';
import { settleLife } from '../../rules/creature/injury/life';
import { maxHp } from '../../rules/creature/statistics/numbers';
import { instantDeath } from '../../rules/points/death';

/** What keeps a creature from death. */
export const survivalFeatures: FeatureDefinition[] = [
  { id: 'cannot-fall', name: 'Cannot fall', parts: flagged('cannot-fall') },
  { id: 'diehard', name: 'Diehard', parts: flagged('disabled-while-dying') },
  {
    id: 'survives-instant-death',
    name: 'Survives instant death',
    changes: () => [
      stage(instantDeath, 'avert', (death) => {
        const { table, creature, cause } = death;
        const amount = maxHp(table.stats(creature)).total + 10;
        death.averted = true;
        creature.nonlethal += amount;
        table.log?.('harm', `${creature.name} survives ${cause}, and takes ${amount} nonlethal damage instead.`);
        settleLife(table, creature);
      }),
    ],
  },
];
