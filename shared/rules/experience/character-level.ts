import type { Sheet } from '../../model/sheet';
import { hitDiceOf } from '../statistics/stats';

/** The level that counts for experience, which a level adjustment is part of. */
export const characterLevel = (sheet: Sheet): number =>
  Math.max(1, Math.floor(hitDiceOf(sheet)) + sheet.levelAdjustment);
