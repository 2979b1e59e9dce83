import { feats } from '../../../content/feats/table';
import { monsterRaces } from '../../../content/races/monstrous';
import { races } from '../../../content/races/standard';
import type { Chapter } from '../../../engine/house-rule';
import { stage } from '../../../engine/points';
import { contentInForce } from '../../points/building';

export const building: Chapter = {
  changes: [
    stage(contentInForce, 'add', ({ content }) => {
      content.races.add([...races, ...monsterRaces]);
      content.feats.add(feats);
    }),
  ],
};
