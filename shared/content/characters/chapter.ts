import { feats } from '../feats';
import { monsterRaces } from '../races/monstrous';
import { races } from '../races/standard';
import type { Chapter } from '../../engine/house-rule';
import { stage } from '../../engine/points';
import { contentInForce } from '../../rules/points/building';

export const building: Chapter = {
  changes: [
    stage(contentInForce, 'add', ({ content }) => {
      content.races.add([...races, ...monsterRaces]);
      content.feats.add(feats);
    }),
  ],
};
