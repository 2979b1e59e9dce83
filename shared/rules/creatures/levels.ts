import { trigger } from '../../engine/points';
import type { TableContext } from '../injury/life';

/** Fired once for each level that a creature advances. A drained level that is restored is not a gain. */
export const levelGained = trigger<TableContext>('A creature gained a level');
