import { plural } from './words';

/** One clock, in six-second rounds, serves combat and the calendar. */
export const MINUTE = 10;
export const HOUR = 60 * MINUTE;
export const DAY = 24 * HOUR;
export const WEEK = 7 * DAY;

export const timeUnits = { round: 1, minute: MINUTE, hour: HOUR, day: DAY } as const;
export type TimeUnit = keyof typeof timeUnits;

/** A span in the largest unit that holds it at least twice, or exactly. */
export function formatSpan(rounds: number): string {
  for (const unit of ['day', 'hour', 'minute'] as const) {
    const size = timeUnits[unit];
    if (rounds >= 2 * size || (rounds === size && unit !== 'minute')) return plural(Math.round(rounds / size), unit);
  }
  return plural(rounds, 'round');
}

export function formatDate(at: number): string {
  const twoDigits = (value: number) => String(Math.floor(value)).padStart(2, '0');
  return `Day ${Math.floor(at / DAY) + 1}, ${twoDigits((at % DAY) / HOUR)}:${twoDigits((at % HOUR) / MINUTE)}`;
}
