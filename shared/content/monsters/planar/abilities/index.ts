import type { AbilityEntry } from '../../abilities/ability';
import * as celestials from './celestials';
import * as elements from './elements';
import * as fiends from './fiends';
import * as outsiders from './outsiders';

/** The abilities that only this folder's monsters have. */
export const planarAbilities = [celestials, elements, fiends, outsiders].flatMap((file): AbilityEntry[] =>
  Object.values(file),
);
