import type { FeatureDefinition } from '../../../features/definition';
import { elementalWildShape, wildShape } from '../powers';
import { dailyPower, once } from './levels';

/** One use, and another at each of these levels. */
const moreAt = (levels: number[], level: number) => 1 + levels.filter((each) => each <= level).length;

export const druidFeatures: FeatureDefinition[] = [
  {
    id: 'wild-shape',
    name: 'Wild shape',
    combine: once,
    changes: (params) => [
      dailyPower(wildShape, params, (_, level) => moreAt([6, 7, 10, 14, 18], level)),
      dailyPower(elementalWildShape, params, (_, level) => (level < 16 ? null : moreAt([18, 20], level))),
    ],
  },
];
