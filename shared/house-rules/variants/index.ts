import type { HouseRule } from '../../engine/house-rule';
import { epicSix, fractionalBonuses, gestalt, levelAdjustmentBuyOff } from './advancement';
import { armorAsDamageReduction, damageConversion, defenseBonus } from './armor';
import { characterFlaws } from './character-flaws';
import { deathAndDyingSaves } from './death-and-dying-saves';
import { massiveDamageResults } from './massive-damage-results';
import { reservePoints } from './reserve-points';
import { bellCurveRolls, explodingDamage, maximumCriticals, playersRollAllDice } from './rolls';
import { spellPoints } from './spell-points';
import { vitalityAndWounds } from './vitality-and-wounds';

/** Each is made only of the editor's parts. */
export const variants: HouseRule[] = [
  vitalityAndWounds,
  reservePoints,
  deathAndDyingSaves,
  massiveDamageResults,
  armorAsDamageReduction,
  damageConversion,
  defenseBonus,
  bellCurveRolls,
  playersRollAllDice,
  maximumCriticals,
  explodingDamage,
  spellPoints,
  gestalt,
  characterFlaws,
  fractionalBonuses,
  epicSix,
  levelAdjustmentBuyOff,
];
