import { pipeline } from '../../engine/points';
import type { Movement } from '../../model/movement';
import type { StatsContext } from './statistics';

/** A creature's ways of moving, beside its usual speed. A stage puts a changed copy in place of `movement`. */
export const movementGathered = pipeline<StatsContext & { movement: Movement }>(
  'movement-gathered',
  'Ways of moving',
)('grant');
