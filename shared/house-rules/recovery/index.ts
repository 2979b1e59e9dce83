import type { HouseRule } from '../../engine/house-rule';
import { permanentNegativeLevels } from './permanent-negative-levels';
import { riskyResurrection } from './risky-resurrection';
import { temporaryNegativeLevels } from './temporary-negative-levels';
import { weakenedReturn } from './weakened-return';
import { weekOfWeakness } from './week-of-weakness';

export const recoveryRules: HouseRule[] = [
  permanentNegativeLevels,
  temporaryNegativeLevels,
  weekOfWeakness,
  riskyResurrection,
  weakenedReturn,
];
