import type { HouseRule } from '../../engine/house-rule';

export const combatRules: HouseRule[] = [];
