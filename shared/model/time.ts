import { sumBy } from 'es-toolkit';
import type { Calendar } from './state';
import { plural } from './words';

/** One clock, in six-second rounds, serves combat and the calendar. */
export const MINUTE = 10;
export const HOUR = 60 * MINUTE;
export const DAY = 24 * HOUR;
export const WEEK = 7 * DAY;

export const timeUnits = { round: 1, minute: MINUTE, hour: HOUR, day: DAY } as const;
export type TimeUnit = keyof typeof timeUnits;

/** A night's rest is eight hours, and each later night ends a whole day after the one before. */
export const restLength = ({ kind, days }: { kind: 'night' | 'bed'; days: number }): number =>
  (kind === 'night' ? 8 * HOUR : DAY) + (days - 1) * DAY;

/** A span in the largest unit that holds it at least twice, or exactly. */
export function formatSpan(rounds: number): string {
  for (const unit of ['day', 'hour', 'minute'] as const) {
    const size = timeUnits[unit];
    // Just short of two hours would otherwise round to 120 minutes.
    const nearlyTwo = unit !== 'minute' && rounds >= 2 * size - timeUnits[unit === 'day' ? 'hour' : 'minute'] / 2;
    if (rounds >= 2 * size || nearlyTwo || (rounds === size && unit !== 'minute'))
      return plural(Math.round(rounds / size), unit);
  }
  return plural(rounds, 'round');
}

/** `year`, `month` and `day` count from 1, and `weekday` from 0. Without months, `day` runs on and on. */
export type CalendarDate = Record<'year' | 'month' | 'day' | 'weekday' | 'hour' | 'minute', number>;

const PLAIN_CALENDAR: Calendar = { months: [], weekdays: [], shift: 0, firstWeekday: 0 };
const wrap = (value: number, size: number) => (size > 0 ? ((value % size) + size) % size : 0);
const daysIn = (months: Calendar['months']) => sumBy(months, ({ days }) => days);

export const timeOfDay = (at: number, calendar = PLAIN_CALENDAR): number => wrap(at + calendar.shift, DAY);

export function dateOf(at: number, calendar = PLAIN_CALENDAR): CalendarDate {
  const { months, weekdays, shift, firstWeekday } = calendar;
  const days = Math.floor((at + shift) / DAY);
  const time = timeOfDay(at, calendar);
  const yearLength = daysIn(months);
  let day = yearLength > 0 ? wrap(days, yearLength) : days;
  let month = 1;
  for (const { days: length } of months) {
    if (day < length) break;
    day -= length;
    month++;
  }
  return {
    year: yearLength > 0 ? Math.floor(days / yearLength) + 1 : 1,
    month,
    day: day + 1,
    weekday: wrap(days + firstWeekday, weekdays.length),
    hour: Math.floor(time / HOUR),
    minute: Math.floor((time % HOUR) / MINUTE),
  };
}

/** The calendar with these names on which the clock's `now` is `date`. */
export function calendarFor(now: number, months: Calendar['months'], weekdays: string[], date: CalendarDate): Calendar {
  const days = (date.year - 1) * daysIn(months) + daysIn(months.slice(0, date.month - 1)) + date.day - 1;
  const shift = days * DAY + date.hour * HOUR + date.minute * MINUTE - (now - (now % MINUTE));
  return { months, weekdays, shift, firstWeekday: wrap(date.weekday - days, weekdays.length) };
}

export function formatDate(at: number, calendar = PLAIN_CALENDAR): string {
  const { year, month, day, weekday, hour, minute } = dateOf(at, calendar);
  const monthName = calendar.months[month - 1]?.name;
  const time = [hour, minute].map((value) => String(value).padStart(2, '0')).join(':');
  return [calendar.weekdays[weekday], monthName ? `${day} ${monthName} ${year}` : `Day ${day}`, time]
    .filter(Boolean)
    .join(', ');
}
