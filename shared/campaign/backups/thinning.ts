import type { BackupLabel } from './label';

const HOUR = 3_600_000;
const DAY = 24 * HOUR;

const ALWAYS_KEPT = 6;
/** Up to each age, one backup is kept in every such span. */
const spans = [
  { age: DAY, every: HOUR },
  { age: 7 * DAY, every: DAY },
  { age: 56 * DAY, every: 7 * DAY },
];
const OLDEST_SPAN = 30 * DAY;

/** Which of one campaign's backups can go. The last in each span stays, as does any made before a migration. */
export function thinned<Backup extends Pick<BackupLabel, 'at' | 'occasion'>>(backups: Backup[], now: number): Backup[] {
  const filled = new Set<string>();
  // One from the future was made under a wrong clock, and must not crowd out those made since.
  return backups
    .filter(({ at }) => at <= now)
    .sort((one, other) => other.at - one.at)
    .filter(({ at, occasion }, index) => {
      const every = spans.find(({ age }) => now - at < age)?.every ?? OLDEST_SPAN;
      const isFirst = filled.size < filled.add(`${every} ${Math.floor(at / every)}`).size;
      return !isFirst && index >= ALWAYS_KEPT && occasion !== 'migration';
    });
}
