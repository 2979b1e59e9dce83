import type { Effect } from '#shared/model/creature';
import { formatSpan } from '#shared/model/time';

export const spanLeft = (until: number, now: number): string => (until > now ? formatSpan(until - now) : 'this round');

export const timeLeft = ({ ends }: Effect, now: number): string | undefined =>
  ends ? spanLeft(ends.at, now) : undefined;

/** For a crowded row: `3r`, `10m`, `5h`, `2d`, and `<1r` in its last round. */
export const shortTimeLeft = ({ ends }: Effect, now: number): string => {
  if (!ends) return '';
  return ends.at > now ? formatSpan(ends.at - now).replace(/ (\w)\w+$/, '$1') : '<1r';
};
