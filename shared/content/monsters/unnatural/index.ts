import type { Monster } from '../monster';
import { aberrations } from './aberrations';
import { fey } from './fey';
import { golems } from './golems';
import { oozesAndPlants } from './oozes-and-plants';
import { undead } from './undead';

export const unnaturalMonsters: Monster[] = [aberrations, fey, golems, oozesAndPlants, undead].flat();
