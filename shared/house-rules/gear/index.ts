import type { HouseRule } from '../../engine/house-rule';

export const gearRules: HouseRule[] = [];
