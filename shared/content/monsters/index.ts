import { animals } from './animals';
import { direAnimals } from './dire-animals';
import { giants } from './giants';
import { humanoids } from './humanoids';
import { magicalBeasts } from './magical-beasts';
import { monstrousHumanoids } from './monstrous-humanoids';
import type { Monster } from './stat-block';
import { undead } from './undead';

export type { Monster };

/** The built-in bestiary, by name. Pages import it lazily. */
export const monsters: Monster[] = [animals, direAnimals, giants, humanoids, magicalBeasts, monstrousHumanoids, undead]
  .flat()
  .sort((one, other) => (one.name < other.name ? -1 : 1));
