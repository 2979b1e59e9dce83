import { term } from '../../../engine/stacking';
import { effectiveLevel } from '../../creature/statistics/numbers';
import type { Chapter } from '../../../engine/house-rule';
import { byTheBook } from '../../../engine/points';
import { naturalHealing } from '../../points/rest';

export const resting: Chapter = {
  changes: [
    byTheBook(naturalHealing, ({ table, creature }) => [
      term(effectiveLevel(table.stats(creature)), '1 for each level'),
    ]),
  ],
};
