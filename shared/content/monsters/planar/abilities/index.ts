import type { AbilityEntry } from '../../abilities/ability';
import * as celestials from './celestials';
import * as demons from './demons';
import * as devils from './devils';
import * as elementalFolk from './elemental-folk';
import * as elementals from './elementals';
import * as formians from './formians';
import * as lesserFiends from './lesser-fiends';
import * as mephits from './mephits';
import * as outsiders from './outsiders';

/** The abilities that only this folder's monsters have. */
export const planarAbilities = [
  celestials,
  demons,
  devils,
  elementalFolk,
  elementals,
  formians,
  lesserFiends,
  mephits,
  outsiders,
].flatMap((file): AbilityEntry[] => Object.values(file));
