import type { Sheet } from '../../../model/sheet';
import { hitDiceOf } from '../../../model/vocabulary';
import type { Ruleset } from '../../../engine/ruleset';
import type { Creature } from '../../../model/creature';
import { levelCap } from '../../points/advancement';

/** The level that counts for experience, which a level adjustment is part of. */
export const characterLevel = (sheet: Sheet): number =>
  Math.max(1, Math.floor(hitDiceOf(sheet)) + sheet.levelAdjustment);

export const highestLevel = (rules: Ruleset, creature: Creature): number =>
  rules.pipe(levelCap, { creature, level: 100_000 }).level;
