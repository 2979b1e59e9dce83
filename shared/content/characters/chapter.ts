import { feats } from '../feats';
import { allRaces } from '../races';
import type { Chapter } from '../../engine/house-rule';
import { stage } from '../../engine/points';
import { contentInForce } from '../../rules/points/building';

export const building: Chapter = {
  changes: [
    stage(contentInForce, 'add', ({ content }) => {
      content.races.add(allRaces().map(({ race }) => race));
      content.feats.add(feats);
    }),
  ],
};
