import { on, stage } from '../../engine/points';
import type { FeatureDefinition } from '../../features/definition';
import { flagged } from '../../model/flags';
import { settleLife } from '../../rules/creature/injury/life';
import { maxHp } from '../../rules/creature/statistics/numbers';
import { strikeResolved } from '../../rules/points/attacks';
import { instantDeath } from '../../rules/points/death';

/** What creatures make of death, their own and their victims'. */
export const survivalFeatures: FeatureDefinition[] = [
  { id: 'cannot-fall', name: 'Cannot fall', parts: flagged('cannot-fall') },
  { id: 'diehard', name: 'Diehard', parts: flagged('disabled-while-dying') },
  { id: 'ferocity', name: 'Ferocity', bodily: 'quality', parts: flagged('fights-while-dying') },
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
