import { list, tally, type Tally } from '../../engine/points';
import type { Creature } from '../../model/creature';
import type { Flag } from '../../model/flags';
import type { Defenses } from '../../model/modifier';
import type { Power } from '../../model/power';
import { modifiable, statNames, type Modifiable } from '../../model/vocabulary';
import type { Stats } from './stats';

/** Tells whether a tag holds for the roll at hand: `melee`, `poison`, `vs undead`. */
export type Situation = (tag: string) => boolean;
export const plainly: Situation = () => false;
export const tagged =
  (tags: readonly string[] = []): Situation =>
  (tag) =>
    tags.includes(tag);

export interface StatsContext {
  creature: Creature;
  stats: Stats;
}

/**
 * A tally for each statistic, beside the modifiers of effects. Results are cached until the creature has `changed`, so
 * a term may read the creature and its other statistics, but not the fight or the clock. One that reads wounds calls
 * `changed` itself when they change.
 */
export const statistic = Object.fromEntries(modifiable.map((stat) => [stat, tally(statNames[stat])])) as Record<
  Modifiable,
  Tally<StatsContext & { situation: Situation }>
>;

export const featureDefenses = list<Defenses>('Defenses');
export const featureFlags = list<Flag>('What a creature can and cannot do');
export const featurePowers = list<Power>('Powers');
