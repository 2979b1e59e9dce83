import { movementGathered } from '../../points/movement';
import { mapValues } from 'es-toolkit';
import { extentOf, movementOf, type Extent, type Movement } from '../../../model/movement';
import { otherSpeedFound } from '../../points/statistics';
import { speed } from './numbers';
import type { Stats } from './stats';

/** Its speeds as they stand. Whatever slows its usual speed slows the others in proportion. */
export function presentMovement(stats: Stats): Movement {
  const context = { creature: stats.creature, stats, movement: movementOf(stats.sheet) };
  const { movement: printed } = stats.rules.pipe(movementGathered, context);
  const now = speed(stats).total;
  if (!printed.otherSpeeds) return { ...printed, speed: now };
  const raised = (feet: number) => stats.rules.pipe(otherSpeedFound, { creature: stats.creature, stats, feet }).feet;
  const full = raised(printed.speed);
  const share = now < full ? Math.max(0, now) / full : 1;
  const slowed = (feet = 0) => (share < 1 ? 5 * Math.floor((raised(feet) * share) / 5) : raised(feet));
  return { ...printed, speed: now, otherSpeeds: mapValues(printed.otherSpeeds, slowed) };
}

export const presentExtent = ({ sheet, size }: Stats): Required<Extent> => extentOf(sheet, size);
