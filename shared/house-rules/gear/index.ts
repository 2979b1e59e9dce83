import type { HouseRule } from '../../engine/house-rule';
import { groupWealth } from './group-wealth';

export const gearRules: HouseRule[] = [
  // One rule to a line.
  groupWealth,
];
