import { uniqBy } from 'es-toolkit';
import { FeatureSet } from '../../../engine/feature-set';
import { cached } from '../../creature/statistics/cached';
import type { Stats } from '../../creature/statistics/stats';
import { attackSwitches, type AttackSwitch, type Switches } from '../../points/attacks';

const listed = cached((stats) => stats.rules.list(attackSwitches, stats));

/** Those that a creature has a use for. Several of its features may offer the same one. */
export const offeredSwitches = (stats: Stats) =>
  uniqBy(
    listed(stats).filter(({ item }) => item.when?.(stats) ?? true),
    ({ item }) => item.id,
  );

/** The switches that are on, among those that the creature could set. */
export const switchesOn = (stats: Stats, switches: Switches): AttackSwitch[] =>
  uniqBy(
    listed(stats)
      .map(({ item }) => item)
      .filter(({ id }) => switches[id]),
    ({ id }) => id,
  );

/** What the switches that are on bring to an attack. Most attacks have none, and pay nothing for it. */
export function switchedChanges(stats: Stats, switches: Switches): FeatureSet | undefined {
  if (Object.keys(switches).length === 0) return undefined;
  const compile = () => switchesOn(stats, switches).flatMap(({ changes = [] }) => changes);
  return new FeatureSet([], Object.assign(compile, { works: () => true, problem: () => null }));
}
