import { list, tally, type Tally } from '../../engine/points';
import type { Creature } from '../../model/creature';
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
 * A tally for each statistic, beside the modifiers of effects. Results are cached until the creature has `changed`, and
 * the Rules lab shares them between fights. So a term may read the creature and its other statistics, but not its wounds,
 * what it has spent, when its effects end, the fight or the clock.
 */
export const statistic = Object.fromEntries(modifiable.map((stat) => [stat, tally(statNames[stat])])) as Record<
  Modifiable,
  Tally<StatsContext & { situation: Situation }>
>;

/** The titles of rules whose statistics read wounds after all. Each calls `changed` itself when they change. */
export const woundReaders = list<string>('Rules that read wounds');
