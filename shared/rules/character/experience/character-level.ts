import { sumBy } from 'es-toolkit';
import type { Sheet } from '../../../model/sheet';

/** The level that counts for experience, which a level adjustment is part of. */
export const characterLevel = (sheet: Sheet): number =>
  Math.max(1, Math.floor(sheet.racialHitDice) + sumBy(sheet.classes, ({ level }) => level) + sheet.levelAdjustment);
