import type { HouseRule } from '../../engine/house-rule';
import { deathNumber } from './death-number';
import { deathsDoor } from './deaths-door';
import { disabledToHalf } from './disabled-to-half';
import { massiveGritty } from './massive-gritty';
import { massiveToughness } from './massive-toughness';

export const dyingRules: HouseRule[] = [deathsDoor, disabledToHalf, massiveToughness, massiveGritty, deathNumber];
