import type { FeatureDefinition } from '../../../features/definition';
import { layOnHands } from '../powers';
import { dailyPower, effective, once } from './levels';

export const paladinFeatures: FeatureDefinition[] = [
  {
    id: 'lay-on-hands',
    name: 'Lay on hands',
    combine: once,
    changes: (params) => [
      dailyPower(layOnHands, params, (stats, level) => effective(stats, level) * Math.max(0, stats.modifier('cha'))),
    ],
  },
];
