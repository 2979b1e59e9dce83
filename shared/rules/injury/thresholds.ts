import { slot } from '../../engine/points';
import { adjusted, stack, term } from '../../engine/stacking';
import type { Table } from '../../engine/table';
import type { Breakdown, Term } from '../../model/breakdown';
import type { Creature } from '../../model/creature';
import { maxHp, remembered } from '../statistics/numbers';
import type { StatsContext } from '../statistics/points';
import type { Stats } from '../statistics/stats';

/** The hit points, below zero, at which a creature dies. Never asked of one with no Constitution score. */
export const deathThreshold = slot<StatsContext, Term[]>('death', 'Dead at', () => [term(-10, 'By the book')]);

/** The hit points at which dying starts. From 0 down to there a creature is disabled. */
export const dyingThreshold = slot<StatsContext, Term[]>('dying', 'Dying at', () => [term(-1, 'By the book')]);

/** The damage from one blow that calls for a save. */
export const massiveThreshold = slot<StatsContext, Term[]>('massive', 'Massive damage', () => [
  term(50, 'By the book'),
]);

export const isLiving = (stats: Stats): boolean => stats.sheet.abilities.con !== null;

const belowZero = (threshold: Breakdown) => adjusted(threshold, Math.min(-1, threshold.total), 'Never above −1');

export const deadAt = remembered((stats) =>
  isLiving(stats)
    ? stats.total('deadAt', belowZero(stats.rules.figure(deathThreshold, stats)).terms)
    : stack([term(0, 'Destroyed at 0: no Constitution score')]),
);

export const dyingAt = remembered((stats) =>
  isLiving(stats) ? stats.total('dyingAt', belowZero(stats.rules.figure(dyingThreshold, stats)).terms) : null,
);

export const massiveDamageAt = remembered((stats) =>
  isLiving(stats) ? stats.total('massiveDamage', stats.rules.figure(massiveThreshold, stats).terms) : null,
);

export const hitPoints = (table: Table, creature: Creature): number =>
  maxHp(table.stats(creature)).total - creature.wounds;

/** Sets hit points with none of the consequences of damage or healing. Follow it with `settleLife`. */
export function setHitPoints(table: Table, creature: Creature, hp: number): void {
  creature.wounds = Math.max(0, maxHp(table.stats(creature)).total - hp);
}
