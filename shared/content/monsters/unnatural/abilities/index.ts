import type { AbilityEntry } from '../../abilities/ability';
import * as aberrations from './aberrations';
import * as clinging from './clinging';
import * as constructs from './constructs';
import * as corroding from './corroding';
import * as golems from './golems';
import * as objects from './objects';
import * as oozesAndPlants from './oozes-and-plants';

const files = [aberrations, clinging, constructs, corroding, golems, objects, oozesAndPlants];

/** The abilities that only this folder's monsters have. Each of these files exports nothing else. */
export const unnaturalAbilities: AbilityEntry[] = files.flatMap((file): AbilityEntry[] => Object.values(file));
