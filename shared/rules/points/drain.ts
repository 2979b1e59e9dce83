import { pipeline, trigger, slot } from '../../engine/points';
import type { Creature, NegativeLevel } from '../../model/creature';
import type { TableContext } from './injury';
import type { StatsContext } from './statistics';

/** The DC of the save against the negative levels that a creature is about to gain. */
export const drainDc = pipeline<TableContext & { dc: number }>('drain-dc', 'The DC against a negative level')('alter');

export const negativeLevelsGained = trigger<TableContext & { count: number }>(
  'negative-levels-gained',
  'A creature gained negative levels',
);

/** How many permanent negative levels one *restoration* lifts. */
export const restorationReach = pipeline<{ creature: Creature; levels: number }>(
  'restoration-reach',
  'Restoration',
)('alter');

export type Penalties = Partial<
  Record<'attack' | 'bab' | 'grapple' | 'saves' | 'skills' | 'checks' | 'casterLevel' | 'hp', number>
>;

/** What each negative level takes. */
export const drainPenalties = slot<StatsContext, Penalties>('drain-penalties', 'The penalties of a negative level', {
  group: 'drain',
});

export type DrainContext = TableContext & { level: NegativeLevel };

/** What happens when a negative level's day is up. */
export const drainFallsDue = slot<DrainContext, void>('drain-falls-due', 'A negative level falls due', {
  group: 'drain',
});
