import { maneuverabilities, movementModes } from './movement';
import { count, z } from './zod';

const feet = z.number().min(0).max(10_000).optional();

/** `Movement` and `Extent`, as sheets and races store them. */
export const movementFields = {
  speed: count,
  speedMode: z.enum(movementModes).optional(),
  otherSpeeds: z.partialRecord(z.enum(movementModes), count).optional(),
  maneuverability: z.enum(maneuverabilities).optional(),
  space: feet,
  reach: feet,
};
