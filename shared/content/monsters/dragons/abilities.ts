import type { AbilityEntry } from '../abilities/ability';

export const dragonAbilities: AbilityEntry[] = [];
