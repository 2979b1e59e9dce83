import type { FeatureDefinition } from '../../../features/definition';
import { defensiveStance, rage } from '../powers';
import { dailyPower, isOfClass, once } from './levels';

export const barbarianFeatures: FeatureDefinition[] = [
  {
    id: 'rage',
    name: 'Rage',
    combine: once,
    changes: (params) => [
      dailyPower(rage, params, (stats, level) => (isOfClass(stats, 'rage') ? 1 + Math.floor(level / 4) : null)),
    ],
  },
  {
    id: 'defensive-stance',
    name: 'Defensive stance',
    combine: once,
    changes: (params) => [dailyPower(defensiveStance, params, (_, level) => params.amount ?? Math.ceil(level / 2))],
  },
];
