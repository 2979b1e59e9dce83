import { slot } from '../../../engine/points';
import { adjusted, stack, term } from '../../../engine/stacking';
import type { Table } from '../../../engine/table';
import type { Breakdown, Term } from '../../../model/breakdown';
import type { Creature } from '../../../model/creature';
import { figure } from '../../../model/words';
import { maxHp, cached } from '../statistics/numbers';
import type { StatsContext } from '../../points/statistics';
import type { Stats } from '../statistics/stats';

/** The hit points, below zero, at which a creature dies. Never asked of one with no Constitution score. */
export const deathThreshold = slot<StatsContext, Term[]>('death', 'Dead at', () => [term(-10, 'By the book')]);

/** What a creature is at its death threshold, in a word. */
export const fateAtThreshold = slot<StatsContext, string>('death', 'The word for it', () => 'dead');

/** The highest that the death threshold can be, whatever its sum. */
export const earliestDeath = slot<StatsContext, number>('death', 'The earliest death', () => -1);

/** The hit points at which dying starts. From 0 down to there a creature is disabled. */
export const dyingThreshold = slot<StatsContext, Term[]>('dying', 'Dying at', () => [term(-1, 'By the book')]);

/** The damage from one blow that calls for a save. */
export const massiveThreshold = slot<StatsContext, Term[]>('massive', 'Massive damage', () => [
  term(50, 'By the book'),
]);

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
  isLiving(stats) ? stats.total('dyingAt', capped(stats.rules.figure(dyingThreshold, stats), -1).terms) : null,
);

export const massiveDamageAt = cached((stats) =>
  isLiving(stats) ? stats.total('massiveDamage', stats.rules.figure(massiveThreshold, stats).terms) : null,
);

export const hitPoints = (table: Table, creature: Creature): number =>
  maxHp(table.stats(creature)).total - creature.wounds;

/** Sets hit points with none of the consequences of damage or healing. Follow it with `settleLife`. */
export function setHitPoints(table: Table, creature: Creature, hp: number): void {
  creature.wounds = Math.max(0, maxHp(table.stats(creature)).total - hp);
}
