import { groupBy } from 'es-toolkit';
import { signed } from '#shared/model/words';
import type { BlowView } from '#shared/views/creature-view';

/** Such as `Claw +9/+9, Bite +4`. */
export const routineText = (blows: BlowView[]): string =>
  Object.entries(groupBy(blows, ({ name }) => name))
    .map(([name, each]) => `${name} ${each.map(({ bonus }) => signed(bonus)).join('/')}`)
    .join(', ');
