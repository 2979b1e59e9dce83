import type { AbilityEntry } from '../abilities/ability';

export const templateAbilities: AbilityEntry[] = [];
