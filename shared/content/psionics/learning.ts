// Which of the powers that were chosen a manifester knows. It reads no content, so that pages can import it.
import type { KnownPowerName } from '../../model/power';
import type { Manifester } from './manifesters';
import type { ListedPower } from '../../rules/points/powers';

export interface Learned {
  chosen: KnownPowerName;
  level: number;
  /** What it takes up: one of the class's powers, an Expanded Knowledge, or nothing by the DM's leave. Absent: it is not known. */
  by?: 'class' | 'feat' | 'leave';
  /** Why it is not known. */
  problem?: string;
}

/** Its level on the manifester's own lists, if it is on one. */
export function levelOn({ lists }: Pick<Manifester, 'lists'>, { levels }: ListedPower): number | undefined {
  const own = lists.flatMap((list) => levels[list] ?? []);
  return own.length > 0 ? Math.min(...own) : undefined;
}

export const levelFor = (manifester: Pick<Manifester, 'lists'>, power: ListedPower): number =>
  levelOn(manifester, power) ?? Math.min(9, ...Object.values(power.levels));

/**
 * Those that come first are kept when there is too little room, as after a lost level. `expanded` is how often it has
 * Expanded Knowledge, which goes first to powers from other lists.
 */
export function learned(
  manifesters: readonly Manifester[],
  all: readonly KnownPowerName[],
  expanded: number,
  find: (name: string) => ListedPower | undefined,
): Learned[] {
  const room = new Map(manifesters.map((each) => [each, [...each.room]]));
  const highest = Math.max(0, ...manifesters.map((each) => each.room.length));
  const rows = all.map((chosen): Learned & { foreign?: true } => {
    const manifester = manifesters.find(({ className }) => className === chosen.className);
    const power = find(chosen.name);
    const level = power ? levelFor(manifester ?? { lists: [] }, power) : 1;
    if (!power) return { chosen, level, problem: 'no such power' };
    if (!manifester) return { chosen, level, problem: `no levels as ${chosen.className.toLowerCase()}` };
    if (chosen.allowed) return { chosen, level, by: 'leave' };
    if (levelOn(manifester, power) === undefined) return { chosen, level, problem: 'not on its lists', foreign: true };
    const left = room.get(manifester) ?? [];
    if (level > left.length) return { chosen, level, problem: 'too high a level' };
    if (left.slice(0, level).some((count) => count <= 0)) return { chosen, level, problem: 'one too many' };
    room.set(
      manifester,
      left.map((count, index) => count - Number(index < level)),
    );
    return { chosen, level, by: 'class' };
  });
  const waiting = [
    ...rows.filter(({ foreign }) => foreign),
    ...rows.filter(({ problem }) => problem === 'one too many'),
  ];
  const byFeat: Learned[] = waiting.filter(({ level }) => level < highest).slice(0, expanded);
  return rows.map((row) => {
    const { chosen, level, by, problem } = row;
    return byFeat.includes(row) ? { chosen, level, by: 'feat' } : { chosen, level, by, problem };
  });
}
