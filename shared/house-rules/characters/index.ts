import type { HouseRule } from '../../engine/house-rule';

export const charactersRules: HouseRule[] = [];
