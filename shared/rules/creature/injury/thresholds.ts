import { adjusted, stack, term } from '../../../engine/stacking';
import type { Table } from '../../../engine/table';
import type { Breakdown } from '../../../model/breakdown';
import type { Creature } from '../../../model/creature';
import { figure } from '../../../model/words';
import { maxHp, cached } from '../statistics/numbers';
import type { Stats } from '../statistics/stats';
import {
  fateAtThreshold,
  deathThreshold,
  earliestDeath,
  earliestDying,
  dyingThreshold,
  lowestHitPoints,
  massiveApplies,
  massiveThreshold,
} from '../../points/injury';
import type { Chapter } from '../../../engine/house-rule';
import { byTheBook } from '../../../engine/points';

export const isLiving = ({ sheet }: Stats): boolean => sheet.abilities.con !== null && sheet.type !== 'Undead';

export const fateOf = (stats: Stats): string =>
  isLiving(stats) ? stats.rules.decide(fateAtThreshold, stats) : 'destroyed';

const capped = (threshold: Breakdown, most: number) =>
  adjusted(threshold, Math.min(most, threshold.total), `Never above ${figure(most)}`);

export const deadAt = cached((stats) =>
  isLiving(stats)
    ? stats.total(
        'deadAt',
        capped(stats.rules.figure(deathThreshold, stats), stats.rules.decide(earliestDeath, stats)).terms,
      )
    : stack([term(0, 'Destroyed at 0: no Constitution score')]),
);

export const dyingAt = cached((stats) =>
  isLiving(stats)
    ? stats.total(
        'dyingAt',
        capped(stats.rules.figure(dyingThreshold, stats), stats.rules.decide(earliestDying, stats)).terms,
      )
    : null,
);

export const massiveDamageAt = cached((stats) =>
  isLiving(stats) && stats.rules.decide(massiveApplies, stats)
    ? stats.total('massiveDamage', stats.rules.figure(massiveThreshold, stats).terms)
    : null,
);

export const lowestOf = cached((stats) => stats.rules.decide(lowestHitPoints, stats));

/** Null where hit points never go so low. */
export const reachableDeath = (stats: Stats): Breakdown | null =>
  lowestOf(stats) > deadAt(stats).total ? null : deadAt(stats);

export const hitPoints = (table: Table, creature: Creature): number =>
  maxHp(table.stats(creature)).total - creature.wounds;

/** Sets hit points with none of the consequences of damage or healing. Follow it with `settleLife`. */
export function setHitPoints(table: Table, creature: Creature, hp: number): void {
  creature.wounds = Math.max(0, maxHp(table.stats(creature)).total - hp);
}

/** Brings hit points up to the lowest that they can be, and returns them. */
export function boundHitPoints(table: Table, creature: Creature): number {
  const hp = hitPoints(table, creature);
  const lowest = hp < 0 ? lowestOf(table.stats(creature)) : hp;
  if (hp < lowest) setHitPoints(table, creature, lowest);
  return Math.max(hp, lowest);
}

export const thresholds: Chapter = {
  changes: [
    byTheBook(deathThreshold, () => [term(-10, 'By the book')]),
    byTheBook(fateAtThreshold, () => 'dead'),
    byTheBook(earliestDeath, () => -1),
    byTheBook(earliestDying, () => -1),
    byTheBook(lowestHitPoints, () => -Infinity),
    byTheBook(massiveApplies, () => true),
    byTheBook(dyingThreshold, () => [term(-1, 'By the book')]),
    byTheBook(massiveThreshold, () => [term(50, 'By the book')]),
  ],
};
