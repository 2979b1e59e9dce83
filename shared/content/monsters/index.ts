import { aberrations } from './aberrations';
import { animals } from './animals';
import { demons } from './demons';
import { devils } from './devils';
import { direAnimals } from './dire-animals';
import { elementals } from './elementals';
import { fey } from './fey';
import { giants } from './giants';
import { golems } from './golems';
import { humanoids } from './humanoids';
import { lesserDragons } from './lesser-dragons';
import { magicalBeasts } from './magical-beasts';
import { monstrousHumanoids } from './monstrous-humanoids';
import { oozesAndPlants } from './oozes-and-plants';
import { outsiders } from './outsiders';
import { trueDragons } from './true-dragons';
import { undead } from './undead';
import { vermin } from './vermin';
import type { Monster } from './stat-block';

export type { Monster };

/** The built-in bestiary, by name. Pages import it lazily. */
export const monsters: Monster[] = [
  aberrations,
  animals,
  demons,
  devils,
  direAnimals,
  elementals,
  fey,
  giants,
  golems,
  humanoids,
  lesserDragons,
  magicalBeasts,
  monstrousHumanoids,
  oozesAndPlants,
  outsiders,
  trueDragons,
  undead,
  vermin,
]
  .flat()
  .sort((one, other) => (one.name < other.name ? -1 : 1));
