import { classes } from '../../../content/characters/classes';
import { domains } from '../../../content/characters/domains';
import { feats } from '../../../content/characters/feats';
import { monsterRaces } from '../../../content/characters/monster-races';
import { races } from '../../../content/characters/races';
import type { Chapter } from '../../../engine/house-rule';
import { stage } from '../../../engine/points';
import { contentInForce } from '../../points/building';

export const building: Chapter = {
  changes: [
    stage(contentInForce, 'add', ({ content }) => {
      content.races.add([...races, ...monsterRaces]);
      content.classes.add(classes);
      content.feats.add(feats);
      content.domains.add(domains);
    }),
  ],
};
