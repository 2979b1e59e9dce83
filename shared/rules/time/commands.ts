import { refuse } from '../../engine/refusal';
import { command } from '../../engine/step';
import type { Table } from '../../engine/table';
import { calendarSchema } from '../../model/state';
import { calendarFor, DAY, formatDate, formatSpan } from '../../model/time';
import { plural } from '../../model/words';
import { count, rounds, whole } from '../../model/zod';
import { leaveFights, runClock } from './clock';

const dateNow = ({ state }: Table) => formatDate(state.now, state.calendar);

export const timeCommands = {
  'clock.advance': command({ rounds: rounds.min(1).max(100 * 365 * DAY) }, (table, input) => {
    leaveFights(table);
    const [from, span] = [dateNow(table), formatSpan(input.rounds)];
    runClock(table, table.state.now + input.rounds);
    // A question at a stop may be cancelled, so the log does not say how far the clock goes until it is there.
    table.log?.('plain', `The clock moves on ${table.sequel ? `from ${from}` : `${span}, to ${dateNow(table)}`}.`);
    return `${span} on`;
  }),
  'clock.runUntil': command({ until: rounds }, (table, { until }) => {
    leaveFights(table);
    const linesBefore = table.lines.length;
    const date = dateNow(table);
    runClock(table, until);
    // One advance is one entry in the log, so each stop at which something happened is headed with its date.
    if (table.lines.length > linesBefore) table.lines.splice(linesBefore, 0, { tone: 'turn', parts: [date] });
    if (!table.sequel && dateNow(table) !== date) table.log?.('plain', `It is now ${dateNow(table)}.`);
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
