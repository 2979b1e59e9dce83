import type { Monster } from '../monster';
import { aberrations } from './aberrations';
import { animatedObjects } from './animated-objects';
import { constructs } from './constructs';
import { fey } from './fey';
import { golems } from './golems';
import { oozesAndPlants } from './oozes-and-plants';
import { undead } from './undead';

export const unnaturalMonsters: Monster[] = [
  aberrations,
  animatedObjects,
  constructs,
  fey,
  golems,
  oozesAndPlants,
  undead,
].flat();
