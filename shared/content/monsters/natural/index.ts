import type { Monster } from '../monster';
import { animals } from './animals';
import { direAnimals } from './dire-animals';
import { giants } from './giants';
import { humanoids } from './humanoids';
import { hydras } from './hydras';
import { lesserDragons } from './lesser-dragons';
import { magicalBeasts } from './magical-beasts';
import { monstrousHumanoids } from './monstrous-humanoids';
import { monstrousVermin } from './monstrous-vermin';
import { variants } from './variants';
import { vermin } from './vermin';

export const naturalMonsters: Monster[] = [
  animals,
  direAnimals,
  giants,
  humanoids,
  lesserDragons,
  magicalBeasts,
  monstrousHumanoids,
  vermin,
  hydras,
  monstrousVermin,
  variants,
].flat();
