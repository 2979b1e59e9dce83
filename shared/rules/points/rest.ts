import { trigger, slot } from '../../engine/points';
import type { Term } from '../../model/breakdown';
import type { TableContext } from './injury';

export interface Rest {
  /** Eight hours' sleep, or a whole day and night in bed. */
  kind: 'night' | 'bed';
  /** Cold, hunger or hard ground. The book takes no notice; house rules may. */
  harsh: boolean;
}
export type RestContext = TableContext & { rest: Rest };

/** Fired for each sleeper as each night or day of rest ends, after its healing: refill slots and daily uses here. */
export const rested = trigger<RestContext>('rested', 'A creature rested');

/** The hit points that one night heals. Bed rest and long-term care each double it afterwards. */
export const naturalHealing = slot<RestContext, Term[]>('natural-healing', 'A night’s healing', {
  group: 'natural-healing',
});
