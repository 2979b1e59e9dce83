import { refuse } from '../../engine/refusal';
import { command } from '../../engine/step';
import type { Table } from '../../engine/table';
import { agenda } from '../../model/agenda';
import { calendarSchema } from '../../model/state';
import { calendarFor, DAY, formatDate, formatSpan } from '../../model/time';
import { plural } from '../../model/words';
import { count, rounds, whole } from '../../model/zod';
import { concludeFight, proposedAwards } from '../experience/aftermath';
import { pauseFight } from '../fight/lifecycle';
import { runDue, runningFight } from './agenda';
import { clockStarting, timePassed } from './points';

/** Whether the DM chose to end it. */
function ends(table: Table, id: string, question: string, freeze: string): boolean {
  const choice = table.choose(null, question, {
    freeze,
    award: 'End it and award experience',
    end: 'End it with no awards',
  });
  if (choice !== 'freeze') concludeFight(table, id, choice === 'award' ? proposedAwards(table, id) : []);
  return choice !== 'freeze';
}

/** The clock cannot move under a running fight, and a paused one is left behind only by the DM's choice. */
export function leaveFights(table: Table): void {
  const { state } = table;
  for (const [id, paused] of Object.entries(state.paused)) {
    if (paused.frozen) continue;
    const question = `“${paused.fight.name}” is paused. What happens to it as time passes?`;
    if (!ends(table, id, question, 'Leave it frozen')) paused.frozen = true;
  }
  const fight = runningFight(state);
  if (!fight) return;
  const question = `“${fight.name}” is still going on. What happens to it as time passes?`;
  if (!ends(table, fight.id, question, 'Pause it, frozen')) pauseFight(table, true);
}

/** Goes as far as the next thing that falls due, and leaves the rest to a sequel, so that each stop is committed. */
export function runClock(table: Table, until: number): void {
  const { state } = table;
  runDue(table);
  if (state.now >= until) return;
  const creatures = Object.values(state.creatures);
  for (const creature of creatures) table.rules.fire(clockStarting, { table, creature });
  const [next] = agenda(table.snapshot(state.creatures), until);
  const rounds = (next ? Math.max(next.due.at, state.now + 1) : until) - state.now;
  state.now += rounds;
  for (const creature of creatures) table.rules.fire(timePassed, { table, creature, rounds });
  if (next) table.sequel = { type: 'clock.runUntil', until } as Table['sequel'];
}

export const timeCommands = {
  'clock.advance': command({ rounds: rounds.min(1).max(100 * 365 * DAY) }, (table, input) => {
    leaveFights(table);
    runClock(table, table.state.now + input.rounds);
    return `${formatSpan(input.rounds)} on`;
  }),
  'clock.runUntil': command({ until: rounds }, (table, { until }) => {
    leaveFights(table);
    const linesBefore = table.lines.length;
    const date = formatDate(table.state.now, table.state.calendar);
    runClock(table, until);
    // One advance is one entry in the log, so each stop at which something happened is headed with its date.
    if (table.lines.length > linesBefore) table.lines.splice(linesBefore, 0, { tone: 'turn', parts: [date] });
    return `On to ${formatDate(until, table.state.calendar)}`;
  }),
  /** Names the present moment. No time passes, and nothing falls due sooner or later for it. */
  'clock.setDate': command(
    {
      ...calendarSchema.pick({ months: true, weekdays: true }).shape,
      year: whole.default(1),
      month: count.min(1).default(1),
      day: count.min(1),
      weekday: count.default(0),
      hour: count.max(23),
      minute: count.max(59),
    },
    ({ state }, { months, weekdays, ...date }) => {
      const month = months[date.month - 1];
      if (months.length > 0 && !month) refuse(`The calendar has only ${plural(months.length, 'month')}.`);
      if (month && date.day > month.days) refuse(`${month.name} has only ${plural(month.days, 'day')}.`);
      state.calendar = calendarFor(state.now, months, weekdays, date);
      return `Set the date to ${formatDate(state.now, state.calendar)}`;
    },
  ),
};
