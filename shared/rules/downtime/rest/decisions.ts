import { slot } from '../../../engine/points';
import { term } from '../../../engine/stacking';
import type { Term } from '../../../model/breakdown';
import type { RestContext } from '../../points/rest';
import { effectiveLevel } from '../../creature/statistics/numbers';

/** The hit points that one night heals. Bed rest and long-term care each double it afterwards. */
export const naturalHealing = slot<RestContext, Term[]>(
  'natural-healing',
  'A night’s healing',
  ({ table, creature }) => [term(effectiveLevel(table.stats(creature)), '1 for each level')],
);
