import type { AbilityEntry } from '../../abilities/ability';
import * as aberrations from './aberrations';
import * as aboleth from './aboleth';
import * as clinging from './clinging';
import * as constructs from './constructs';
import * as corroding from './corroding';
import * as devourer from './devourer';
import * as fey from './fey';
import * as golems from './golems';
import * as nightshades from './nightshades';
import * as objects from './objects';
import * as oozes from './oozes';
import * as plants from './plants';
import * as undead from './undead';

const files = [
  aberrations,
  aboleth,
  clinging,
  constructs,
  corroding,
  devourer,
  fey,
  golems,
  nightshades,
  objects,
  oozes,
  plants,
  undead,
];

/** The abilities that only this folder's monsters have. Each of these files exports nothing else. */
export const unnaturalAbilities: AbilityEntry[] = files.flatMap((file): AbilityEntry[] => Object.values(file));
