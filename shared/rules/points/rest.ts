import { trigger } from '../../engine/points';
import type { TableContext } from './injury';

export interface Rest {
  /** Eight hours' sleep, or a whole day and night in bed. */
  kind: 'night' | 'bed';
  /** Cold, hunger or hard ground. The book takes no notice; house rules may. */
  harsh: boolean;
}
export type RestContext = TableContext & { rest: Rest };

/** Fired for each sleeper as each night or day of rest ends, after its healing: refill slots and daily uses here. */
export const rested = trigger<RestContext>('A creature rested');
