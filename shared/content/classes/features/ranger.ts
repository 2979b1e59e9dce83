import { add } from '../../../engine/points';
import { term } from '../../../engine/stacking';
import type { FeatureDefinition } from '../../../features/definition';
import type { Stats } from '../../../rules/creature/statistics/stats';
import { damageTerms } from '../../../rules/points/attacks';
import { cannotSee } from '../../../rules/resolution/attacks/sight';
import { isOfKind } from '../../../rules/resolution/attacks/features';

const IDS = ['favored-enemy', 'favoured-enemy'] as const;

/** A foe that is of two favored kinds brings the higher bonus alone. */
export function favoredEnemyBonus(stats: Stats, foe: Stats): number {
  let best = 0;
  for (const id of IDS)
    for (const { choice = '', amount = 2 } of stats.features.paramsOf(id))
      if (isOfKind(foe, choice)) best = Math.max(best, amount);
  return best > 0 && (foe.is('incorporeal') || (foe.is('invisible') && cannotSee(stats, foe))) ? 0 : best;
}

export const rangerFeatures: FeatureDefinition[] = [
  {
    id: IDS[0],
    name: 'Favored enemy',
    aliases: [IDS[1]],
    combine: () => [{}],
    changes: () => [
      add(damageTerms, ({ table, creature, target }) =>
        term(favoredEnemyBonus(table.stats(creature), table.stats(target)), 'Favored enemy'),
      ),
    ],
  },
];
