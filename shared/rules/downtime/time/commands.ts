import { refuse } from '../../../engine/refusal';
import { command } from '../../../engine/step';
import { calendarSchema } from '../../../model/state';
import { calendarFor, DAY, formatDate, formatSpan } from '../../../model/time';
import { plural } from '../../../model/words';
import { count, rounds, whole } from '../../../model/zod';
import { atStop, dateNow, leaveFights, runClock, setOut } from './clock';
import { dateSet } from '../../points/time';

export const timeCommands = {
  'clock.advance': command({ rounds: rounds.min(1).max(100 * 365 * DAY) }, (table, input) => {
    setOut(table);
    const [from, span] = [dateNow(table), formatSpan(input.rounds)];
    runClock(table, table.state.now + input.rounds);
    // A question at a stop may be cancelled, so the log does not say how far the clock goes until it is there.
    table.log?.('plain', `The clock moves on ${table.sequel ? `from ${from}` : `${span}, to ${dateNow(table)}`}.`);
    return `${span} on`;
  }),
  'clock.runUntil': command({ until: rounds }, (table, { until }) => {
    leaveFights(table);
    atStop(table, () => runClock(table, until));
    return `On to ${formatDate(until, table.state.calendar)}`;
  }),
  /** Names the present moment. No time passes, and only what waits for midnight falls due sooner or later for it. */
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
    (table, { months, weekdays, ...date }) => {
      const { state } = table;
      const month = months[date.month - 1];
      if (months.length > 0 && !month) refuse(`The calendar has only ${plural(months.length, 'month')}.`);
      if (month && date.day > month.days) refuse(`${month.name} has only ${plural(month.days, 'day')}.`);
      state.calendar = calendarFor(state.now, months, weekdays, date);
      for (const creature of Object.values(state.creatures)) table.rules.fire(dateSet, { table, creature });
      return `Set the date to ${formatDate(state.now, state.calendar)}`;
    },
  ),
};
