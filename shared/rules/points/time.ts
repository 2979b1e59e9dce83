import { trigger } from '../../engine/points';
import type { Table } from '../../engine/table';
import type { Creature } from '../../model/creature';

interface ClockContext {
  table: Table;
  creature: Creature;
}

/** Fired for each creature before the clock moves outside a fight: the moment to schedule what only then matters. */
export const clockStarting = trigger<ClockContext>('clock-starting', 'The clock is about to move');

/** Fired for each creature as the clock reaches a stop. Two short spans must come to the same as one long one. */
export const timePassed = trigger<ClockContext & { rounds: number }>('time-passed', 'Time passed outside a fight');

/** Fired for each creature when the present moment gets another date, which may move midnight. */
export const dateSet = trigger<ClockContext>('date-set', 'The date was set');

/** Fired at midnight, for a creature that has a rule waiting for it. */
export const dayStarted = trigger<ClockContext>('day-started', 'A day starts');

/** Fired when a creature spends longer than a round on something outside a fight. The time has passed when it returns. */
export const timeTaken = trigger<ClockContext & { rounds: number }>(
  'time-taken',
  'Something takes time outside a fight',
);

/** Fired for each creature, with the titles of the house rules that have just been switched on. */
export const rulesAdopted = trigger<ClockContext & { titles: string[] }>(
  'rules-adopted',
  'House rules were switched on',
);

/** Fired for each creature by the rules that were in force, with the titles of those that have just been switched off. */
export const rulesDropped = trigger<ClockContext & { titles: string[] }>(
  'rules-dropped',
  'House rules were switched off',
);
