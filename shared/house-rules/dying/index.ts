import type { HouseRule } from '../../engine/house-rule';
import { deathNumber } from './death-number';

export const dyingRules: HouseRule[] = [deathNumber];
