import { castingConcentration } from './casting-concentration';
import { criticalEffects } from './critical-effects';
import { directedCompanions } from './directed-companions';
import { explodingCriticals } from './exploding-criticals';
import { fightOffensively } from './fight-offensively';
import { fumbleConfirm } from './fumble-confirm';
import { fumbleDexterity } from './fumble-dexterity';
import { fumbleMeleeRanged } from './fumble-melee-ranged';
import { keenConfirms } from './keen-confirms';
import { keenPlusOne } from './keen-plus-one';
import { mightyBowDraw } from './mighty-bow-draw';
import { mightyCharge } from './mighty-charge';
import { naturalTwentyCriticals } from './natural-twenty-criticals';
import { oneRoundFullAttack } from './one-round-full-attack';
import { opportunityStrike } from './opportunity-strike';
import { opposedTumble } from './opposed-tumble';
import { rangerUndeadCriticals } from './ranger-undead-criticals';
import { refocus } from './refocus';
import { simultaneousTies } from './simultaneous-ties';
import { threeActionTypes } from './three-action-types';
import { toughMagicWeapons } from './tough-magic-weapons';
import { undeadDamageTypes } from './undead-damage-types';
import { underwaterCombat } from './underwater-combat';
import { vorpalMultiplier } from './vorpal-multiplier';

export const combatRules = [
  fightOffensively,
  keenConfirms,
  keenPlusOne,
  vorpalMultiplier,
  toughMagicWeapons,
  explodingCriticals,
  naturalTwentyCriticals,
  criticalEffects,
  fumbleConfirm,
  fumbleDexterity,
  fumbleMeleeRanged,
  simultaneousTies,
  refocus,
  mightyCharge,
  mightyBowDraw,
  undeadDamageTypes,
  rangerUndeadCriticals,
  underwaterCombat,
  opposedTumble,
  oneRoundFullAttack,
  opportunityStrike,
  threeActionTypes,
  directedCompanions,
  castingConcentration,
];
