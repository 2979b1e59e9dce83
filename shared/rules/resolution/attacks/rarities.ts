import type { Change } from '../../../engine/points';
import { cached } from '../../creature/statistics/cached';
import type { Stats } from '../../creature/statistics/stats';
import type { Switches } from '../../points/attacks';

// Most of what listens to a blow waits for something rare. A change that says what it is waiting for is passed over
// when the attack begins without it. It must still test for itself: it may be called when there is nothing to do.

const SWITCHED = 1;
const QUALITIES = 2;
const TRAIT_BITS = 28;
const traits: ((stats: Stats) => boolean)[] = [];
const traitBit = (index: number) => 4 << (index % TRAIT_BITS);

/** For an attack on which the DM has set a switch. */
export const ifSwitched = (change: Change): Change => ({ ...change, needs: SWITCHED });

/** For a blow whose weapon has properties. */
export const ifQualities = (change: Change): Change => ({ ...change, needs: QUALITIES });

/** For a blow whose striker or target passes a test. Call it at the top of a module: it takes a place for good. */
export const ifEither = (test: (stats: Stats) => boolean, change: Change): Change => ({
  ...change,
  needs: traitBit(traits.push(test) - 1),
});

/** For a blow whose striker or target has a feat or a feature. */
export const ifFeature = (feature: string, change: Change): Change => ifEither((stats) => stats.has(feature), change);

const traitsOf = cached((stats) => traits.reduce((all, test, index) => all | (test(stats) ? traitBit(index) : 0), 0));

export function raritiesOf(
  attacker: Stats,
  defender: Stats,
  switches: Switches,
  properties: readonly string[] = [],
): number {
  const switched = Object.keys(switches).length > 0 ? SWITCHED : 0;
  return switched | (properties.length > 0 ? QUALITIES : 0) | traitsOf(attacker) | traitsOf(defender);
}
