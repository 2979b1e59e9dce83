import { groupBy } from 'es-toolkit';
import { feetText } from '#shared/model/movement-text';
import { signed } from '#shared/model/words';
import type { BlowView, CreatureView } from '#shared/views/creature-view';

/** Such as `Claw +9/+9, Bite +4`. */
export const routineText = (blows: BlowView[]): string =>
  Object.entries(groupBy(blows, ({ name }) => name))
    .map(([name, each]) => `${name} ${each.map(({ bonus }) => signed(bonus)).join('/')}`)
    .join(', ');

/** Its reach, and that of each weapon which differs: `5 ft. (10 ft. with glaive)`. */
export function reachText({ extent, attacks }: Pick<CreatureView, 'extent' | 'attacks'>): string {
  const others = attacks.flatMap(({ name, reach }) =>
    reach === null || reach === extent.reach ? [] : `${feetText(reach)} with ${name.toLowerCase()}`,
  );
  return feetText(extent.reach) + (others.length > 0 ? ` (${[...new Set(others)].join(', ')})` : '');
}
