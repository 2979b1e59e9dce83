import { term } from '../../../engine/stacking';
import { effectiveLevel } from '../../creature/statistics/numbers';
import type { Chapter } from '../../../engine/house-rule';
import { byTheBook, on } from '../../../engine/points';
import { naturalHealing } from '../../points/rest';
import { timeTaken } from '../../points/time';
import { passTime } from '../time/clock';

export const resting: Chapter = {
  changes: [
    byTheBook(naturalHealing, ({ table, creature }) => [
      term(effectiveLevel(table.stats(creature)), '1 for each level'),
    ]),
    on(timeTaken, ({ table, rounds }) => passTime(table, rounds)),
  ],
};
