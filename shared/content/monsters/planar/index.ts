import type { Monster } from '../monster';
import { celestials } from './celestials';
import { demons } from './demons';
import { devils } from './devils';
import { elementalFolk } from './elemental-folk';
import { elementals } from './elementals';
import { lesserFiends } from './lesser-fiends';
import { mephits } from './mephits';
import { outsiders } from './outsiders';

export const planarMonsters: Monster[] = [
  celestials,
  demons,
  devils,
  elementalFolk,
  elementals,
  lesserFiends,
  mephits,
  outsiders,
].flat();
