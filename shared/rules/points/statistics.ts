import type { FeatureSet } from '../../engine/feature-set';
import { pipeline, list, tally, type Tally } from '../../engine/points';
import type { Table } from '../../engine/table';
import type { Term, Breakdown } from '../../model/breakdown';
import type { Creature } from '../../model/creature';
import type { Flag } from '../../model/flags';
import type { Defenses } from '../../model/modifier';
import type { Power } from '../../model/power';
import { statNames, modifiable, type Modifiable, type Ability } from '../../model/vocabulary';
import type { Stats } from '../creature/statistics/stats';

export interface SkillAttempt {
  table: Table;
  creature: Creature;
  skill: string;
  /** The skill needs training that the creature lacks, so it fails with no roll. */
  untrained: boolean;
  /** Modifiers for this check alone. */
  circumstances: Term[];
}

/** The DM calls for a skill check. */
export const skillAttempted = pipeline<SkillAttempt>('skill-attempted', 'A skill is attempted')(
  'allow',
  'circumstances',
);

export interface D20Roll {
  table: Table;
  creature: Creature;
  kind: 'attack' | 'save' | 'check' | 'initiative';
  label: string;
  natural: number;
  result: Breakdown;
  /** The DC or Armor Class, where there is one. */
  needs: number | null;
  opponent?: Creature | null;
  /** What the dice showed, where a rule counts that as another `natural` roll. */
  face?: number;
  /** A rule's word on how it turns out: whatever its total, or by its total alone. */
  verdict?: 'succeeds' | 'fails' | 'total';
}

/** Every d20 roll, once the die is seen and before anything follows from it. */
export const d20Rolled = pipeline<D20Roll>('d20-rolled', 'A d20 was rolled')('reroll', 'bonus');

/** Tells whether a tag holds for the roll at hand: `melee`, `poison`, `vs undead`. */
export type Situation = (tag: string) => boolean;

export interface StatsContext {
  creature: Creature;
  stats: Stats;
}

interface Modified extends StatsContext {
  situation: Situation;
  /** The features of the weapon that the roll is made with. */
  weapon?: FeatureSet;
}

/** A weapon's modifiers to these count only for its own blows. */
export const OF_BLOWS: readonly Modifiable[] = ['attack', 'damage', 'confirm'];
const withWeapon = { weapon: ({ weapon }: Modified) => weapon };

/**
 * A tally for each statistic, beside the modifiers of effects. Results are cached until the creature has `changed`, so
 * a term may read the creature and its other statistics, but not the fight or the clock. One that reads wounds calls
 * `changed` itself when they change.
 */
export const statistic = Object.fromEntries(
  modifiable.map((stat) => [
    stat,
    tally(`statistic-${stat}`, statNames[stat], OF_BLOWS.includes(stat) ? withWeapon : {}),
  ]),
) as Record<Modifiable, Tally<Modified>>;

export const featureDefenses = list<Defenses | ((stats: Stats) => Defenses)>('feature-defenses', 'Defenses');
/** The modifier parts of features, which a creature's printed totals are taken to hold. Those in code are not held. */
export const featureModifiers = list<{ stat: Modifiable; when?: string[]; termFor(stats: Stats): Term }>(
  'feature-modifiers',
  'Modifiers',
);
export const featureFlags = list<Flag>('feature-flags', 'What a creature can and cannot do');
export const featurePowers = list<Power>('feature-powers', 'Powers');

export interface SkillChoice extends StatsContext {
  /** What was called for, in lower case. */
  skill: string;
  /** What the roll is called. */
  title: string;
  /** The skills that may serve, of which the best is used. `ability` is for one that the book lacks. */
  candidates: { skill: string; ability?: Ability }[];
}

/** Which skill answers a call for one. */
export const skillChosen = pipeline<SkillChoice>('skill-chosen', 'A skill is called for')('swap');

/** One of the speeds beside a creature's usual one, which modifiers to speed do not raise. */
export const otherSpeedFound = pipeline<StatsContext & { feet: number }>('other-speed-found', 'Another speed')('raise');

/** What a worn suit of armour and natural armour add to Armor Class, short of any enhancement. */
export const armorCounted = pipeline<StatsContext & { armor: number; natural: number }>(
  'armor-counted',
  'What armor adds to Armor Class',
)('alter');

/** Damage reduction that nothing overcomes, and that adds to any other of that kind. */
export const addedReduction = list<(stats: Stats) => number>('added-reduction', 'Damage reduction that adds up');
