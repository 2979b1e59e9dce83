import { pipeline, trigger } from '../../engine/points';
import type { TableContext } from './injury';

/** Something would kill the creature whatever its hit points. A stage that deals with it otherwise sets `averted`. */
export const instantDeath = pipeline<TableContext & { cause: string; averted: boolean }>(
  'instant-death',
  'About to be killed outright',
)('avert');

/** More is known of how the creature died, or of its body. */
export const deathRecorded = trigger<TableContext>('death-recorded', 'A death’s record changed');
