import { term } from '../../engine/stacking';
import type { Term } from '../../model/breakdown';
import { bySize } from '../../model/vocabulary';
import { figure } from '../../model/words';
import { settleLife } from '../../rules/creature/injury/life';
import type { TableContext } from '../../rules/points/injury';
import { deadAt, hitPoints, setHitPoints } from '../../rules/creature/injury/thresholds';
import { baseAttackBonus } from '../../rules/creature/statistics/numbers';
import type { Stats } from '../../rules/creature/statistics/stats';

/** The parts that several rules build their thresholds from. */

export const constitutionScore = (stats: Stats): Term => term(stats.score('con') ?? 0, 'Constitution score');
export const sizeTerm = (stats: Stats, row: readonly number[]): Term =>
  term(bySize(row, stats.size), `${stats.size} size`);
export const baseAttackTerm = (stats: Stats): Term => term(baseAttackBonus(stats).total, 'Base attack bonus');
export const toughnessTerm = (stats: Stats, each: number): Term =>
  term(each * stats.features.paramsOf('toughness').length, 'Toughness');

export const negated = (terms: Term[]): Term[] => terms.map((each) => ({ ...each, amount: -each.amount }));

export function partwayToDeath(stats: Stats, percent: number): Term[] {
  const { total } = deadAt(stats);
  return [term(Math.ceil((total * percent) / 100), `${percent === 50 ? 'Half' : `${percent}%`} of ${figure(total)}`)];
}

export const shareOfTheWay = (percent: number): string => (percent === 50 ? 'halfway' : `${percent}% of the way`);

export const excessDamage = ({ damage, threshold }: { damage: number; threshold: number }): Term[] => [
  term(damage, 'Damage'),
  term(-threshold, 'Threshold'),
];

/** A failed save against massive damage that drops a creature to 0 hit points, and never raises it there. */
export function dropToZero({ table, creature }: TableContext): void {
  if (hitPoints(table, creature) <= 0) return;
  setHitPoints(table, creature, 0);
  table.log?.('harm', `${creature.name} drops to 0 hp.`);
  settleLife(table, creature);
}
