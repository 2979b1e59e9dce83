import type { FeatureDefinition } from '../../../features/definition';
import { songs } from '../powers';
import { dailyPower, effective, once } from './levels';

export const bardFeatures: FeatureDefinition[] = [
  {
    id: 'bardic-music',
    name: 'Bardic music',
    combine: once,
    changes: (params) =>
      songs.map(({ from, song }) =>
        dailyPower(song, params, (stats, level) => (level < from ? null : effective(stats, level))),
      ),
  },
];
