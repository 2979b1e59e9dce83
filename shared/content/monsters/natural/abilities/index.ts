import type { AbilityEntry } from '../../abilities/ability';
import * as animal from './animal';
import * as beasts from './beasts';
import * as folk from './folk';
import * as limbs from './limbs';

/** The abilities that only this folder's monsters have. */
export const naturalAbilities = [animal, beasts, folk, limbs].flatMap((file): AbilityEntry[] => Object.values(file));
