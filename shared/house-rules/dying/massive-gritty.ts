import { defineHouseRule } from '../../engine/house-rule';
import { replace } from '../../engine/points';
import { integer, row } from '../../engine/settings';
import { bySize, sizes } from '../../model/vocabulary';
import { massiveDc, massiveFailure, massiveThreshold } from '../../rules/points/injury';
import { nonZero } from '../../rules/creature/statistics/numbers';
import { constitutionScore, dropToZero, excessDamage, sizeTerm, toughnessTerm } from './thresholds';

export const massiveGritty = defineHouseRule({
  id: 'massive-gritty',
  title: 'Gritty massive damage',
  kind: 'auto',
  presets: [],
  book: 'A blow of 50 or more kills on a failed DC 15 Fortitude save.',
  says: ({ size, toughness }) =>
    `Your massive damage threshold is a base for your size (${bySize(size, 'Medium')} if Medium), plus your Constitution score and ${toughness} for each Toughness feat. A blow of that much drops you to 0 hp unless you make a Fortitude save, whose DC is the damage beyond the threshold.`,
  ruling:
    'A failed save never raises a creature that the blow took below 0. A creature with no Constitution score ignores massive damage.',
  settings: {
    size: row('Base for size', sizes, [1, 2, 3, 4, 5, 10, 15, 20, 25]),
    toughness: integer('For each Toughness feat', 5),
  },
  changes: ({ size, toughness }) => [
    replace(massiveThreshold, ({ stats }) =>
      nonZero(sizeTerm(stats, size), constitutionScore(stats), toughnessTerm(stats, toughness)),
    ),
    replace(massiveDc, excessDamage),
    replace(massiveFailure, dropToZero),
  ],
});
