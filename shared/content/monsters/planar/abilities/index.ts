import type { AbilityEntry } from '../../abilities/ability';

/** The abilities that only this folder's monsters have. List each file as `Object.values(file)`, imported with `* as`. */
export const planarAbilities: AbilityEntry[] = [];
