import type { Effect } from '#shared/model/creature';
import { formatSpan } from '#shared/model/time';

export function timeLeft({ ends }: Effect, now: number): string | undefined {
  if (!ends) return;
  return ends.at > now ? formatSpan(ends.at - now) : 'this round';
}

/** For a crowded row: `3r`, `10m`, `5h`, `2d`. */
export const shortTimeLeft = ({ ends }: Effect, now: number): string =>
  ends ? formatSpan(Math.max(0, ends.at - now)).replace(/ (\w)\w+$/, '$1') : '';
