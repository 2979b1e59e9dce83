import { actionPoints } from './action-points';
import { fixedPotions } from './fixed-potions';
import { fortitudeHealing } from './fortitude-healing';
import { grimResolve } from './grim-resolve';
import { healingPrayer } from './healing-prayer';
import { permanentNegativeLevels } from './permanent-negative-levels';
import { riskyResurrection } from './risky-resurrection';
import { sturdy } from './sturdy';
import { temporaryNegativeLevels } from './temporary-negative-levels';
import { weakenedReturn } from './weakened-return';
import { weekOfWeakness } from './week-of-weakness';

export const recoveryRules = [
  permanentNegativeLevels,
  temporaryNegativeLevels,
  weekOfWeakness,
  riskyResurrection,
  weakenedReturn,
  fortitudeHealing,
  healingPrayer,
  fixedPotions,
  actionPoints,
  grimResolve,
  sturdy,
];
