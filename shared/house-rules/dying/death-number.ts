import { defineHouseRule } from '../../engine/house-rule';
import { replace } from '../../engine/points';
import { choice, integer, row } from '../../engine/settings';
import { term } from '../../engine/stacking';
import { sizes } from '../../model/vocabulary';
import { massiveDc, massiveFailure, deathThreshold, dyingThreshold, massiveThreshold } from '../../rules/points/injury';
import { nonZero } from '../../rules/creature/statistics/numbers';
import type { StatsContext } from '../../rules/points/statistics';
import {
  baseAttackTerm,
  constitutionScore,
  dropToZero,
  excessDamage,
  negated,
  partwayToDeath,
  shareOfTheWay,
  sizeTerm,
  toughnessTerm,
} from './thresholds';

export const deathNumber = defineHouseRule({
  id: 'death-number',
  title: 'The death number',
  kind: 'auto',
  presets: ['death-number'],
  book: 'Dying starts at −1 and death comes at −10. A blow of 50 or more kills on a failed DC 15 Fortitude save.',
  says: ({ toughness, percent, dc, flatDc }) =>
    `Each creature has a death number: its Constitution score, a bonus for size, its base attack bonus and ${toughness} for each Toughness feat. It dies that far below 0, is dying from ${shareOfTheWay(percent)} there, and is disabled until then. A blow of that much damage drops it to 0 hp unless it makes a Fortitude save at DC ${dc === 'flat' ? flatDc : 'damage − death number'}.`,
  ruling: 'The number follows current Constitution, size and base attack bonus. Halves round towards 0.',
  settings: {
    size: row('Bonus for size', sizes, [1, 2, 3, 4, 5, 10, 15, 20, 25]),
    toughness: integer('For each Toughness feat', 3),
    percent: integer('Dying starts this far towards death (%)', 50, { max: 100 }),
    dc: choice('Massive damage DC', 'excess', { excess: 'Damage − death number', flat: 'Always the same' }),
    flatDc: integer('That DC, if always the same', 15),
  },
  changes(settings) {
    const number = ({ stats }: StatsContext) =>
      nonZero(
        constitutionScore(stats),
        sizeTerm(stats, settings.size),
        baseAttackTerm(stats),
        toughnessTerm(stats, settings.toughness),
      );
    return [
      replace(deathThreshold, (context) => negated(number(context))),
      replace(dyingThreshold, ({ stats }) => partwayToDeath(stats, settings.percent)),
      replace(massiveThreshold, number),
      replace(massiveDc, (blow) => (settings.dc === 'flat' ? [term(settings.flatDc, 'Flat DC')] : excessDamage(blow))),
      replace(massiveFailure, dropToZero),
    ];
  },
});
