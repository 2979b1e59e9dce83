import { defineHouseRule } from '../../engine/house-rule';
import { replace } from '../../engine/points';
import { integer, row } from '../../engine/settings';
import { term } from '../../engine/stacking';
import { bySize, sizes } from '../../model/vocabulary';
import { massiveDc, massiveFailure, massiveThreshold } from '../../rules/points/injury';
import { nonZero } from '../../rules/creature/statistics/numbers';
import { baseAttackTerm, constitutionScore, dropToZero, sizeTerm, toughnessTerm } from './thresholds';

export const massiveToughness = defineHouseRule({
  id: 'massive-toughness',
  title: 'Massive damage by toughness',
  kind: 'auto',
  presets: ['deaths-door'],
  book: 'A blow of 50 or more kills on a failed DC 15 Fortitude save.',
  says: ({ size, toughness, dc }) =>
    `Your massive damage threshold is a base for your size (${bySize(size, 'Medium')} if Medium), plus your base attack bonus, your Constitution score and ${toughness} for each Toughness feat. A blow of that much drops you to 0 hp unless you make a DC ${dc} Fortitude save.`,
  ruling:
    'A failed save never raises a creature that the blow took below 0. A creature with no Constitution score ignores massive damage.',
  settings: {
    size: row('Base for size', sizes, [1, 5, 10, 20, 30, 40, 50, 60, 70]),
    toughness: integer('For each Toughness feat', 5),
    dc: integer('Fortitude DC', 15),
  },
  changes: ({ size, toughness, dc }) => [
    replace(massiveThreshold, ({ stats }) =>
      nonZero(sizeTerm(stats, size), baseAttackTerm(stats), constitutionScore(stats), toughnessTerm(stats, toughness)),
    ),
    replace(massiveDc, () => [term(dc, 'Flat DC')]),
    replace(massiveFailure, dropToZero),
  ],
});
