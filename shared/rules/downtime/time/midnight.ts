import type { Table } from '../../../engine/table';
import type { Creature, Moment } from '../../../model/creature';
import type { State } from '../../../model/state';
import { DAY, timeOfDay } from '../../../model/time';

export const nextMidnight = ({ now, calendar }: State): Moment => ({ at: now + DAY - timeOfDay(now, calendar) });

/** Moves the timers of a kind that wait for midnight to the calendar's next one. */
export function keepAtMidnight({ state }: Table, creature: Creature, kind: string): void {
  for (const timer of creature.timers)
    if (timer.kind === kind && timer.due.at > state.now) timer.due.at = nextMidnight(state).at;
}
