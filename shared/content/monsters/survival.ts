import { on, stage } from '../../engine/points';
import type { FeatureDefinition } from '../../features/definition';
import { settleLife } from '../../rules/creature/injury/life';
import { maxHp } from '../../rules/creature/statistics/numbers';
import { strikeResolved } from '../../rules/points/attacks';
import { instantDeath } from '../../rules/points/death';

/** What monsters make of death, their own and their victims'. */
export const survivalFeatures: FeatureDefinition[] = [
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
  {
    id: 'create-spawn',
    name: 'Create spawn',
    changes: () => [
      on(strikeResolved, ({ table, creature, target, hit }) => {
        if (hit && target.life === 'dead' && target.sheet.type === 'Humanoid')
          table.log?.('cue', `${target.name} may rise as ${creature.name}’s spawn.`);
      }),
    ],
  },
];
