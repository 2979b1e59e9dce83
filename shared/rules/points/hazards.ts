import { pipeline } from '../../engine/points';
import type { Table } from '../../engine/table';
import type { Creature } from '../../model/creature';

/** `feet` is how far the fall counts as. */
export const fallBegun = pipeline<{ table: Table; creature: Creature; feet: number; besideWall: boolean }>(
  'fall-begun',
  'A creature falls',
)('shorten');
