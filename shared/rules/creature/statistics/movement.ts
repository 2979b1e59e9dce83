import { mapValues } from 'es-toolkit';
import { extentOf, movementOf, type Extent, type Movement } from '../../../model/movement';
import { speed } from './numbers';
import type { Stats } from './stats';

/** Its speeds as they stand. Whatever slows its usual speed slows the others in proportion. */
export function presentMovement(stats: Stats): Movement {
  const printed = movementOf(stats.sheet);
  const now = speed(stats).total;
  const share = now < printed.speed ? Math.max(0, now) / printed.speed : 1;
  const slowed = (feet = 0) => (share < 1 ? 5 * Math.floor((feet * share) / 5) : feet);
  return { ...printed, speed: now, otherSpeeds: printed.otherSpeeds && mapValues(printed.otherSpeeds, slowed) };
}

export const presentExtent = ({ sheet, size }: Stats): Required<Extent> => extentOf(sheet, size);
