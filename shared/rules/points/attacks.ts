import { list, pipeline, tally, trigger, slot, type Change, type Participants } from '../../engine/points';
import type { Table } from '../../engine/table';
import type { Breakdown } from '../../model/breakdown';
import type { Creature } from '../../model/creature';
import type { LogLine } from '../../model/log';
import type { Attack } from '../../model/sheet';
import type { Stats } from '../creature/statistics/stats';
import type { ReadyBlow } from '../resolution/attacks/blows';
import type { ActionCost } from './fight';
import type { D20Roll, Situation, StatsContext } from './statistics';
import type { FeatureSet } from '../../engine/feature-set';
import type { Power } from '../../model/power';

/** The circumstances that the DM set for an attack, by the switch's id. A switch that is on is 1 or more. */
export type Switches = Readonly<Record<string, number>>;

export type ExtraDice = Attack['extra'][number];

/** One blow at one target, before any die is rolled. `creature` is the attacker. */
export interface Swing {
  table: Table;
  creature: Creature;
  target: Creature;
  blow: ReadyBlow;
  switches: Switches;
  switched: FeatureSet | undefined;
  /** The attacker's side of it: the blow's tags, the switches, and `vs …` the target. */
  situation: Situation;
  /** More tags that hold for both sides, such as `outside the grapple`. */
  tags: string[];
  touch: boolean;
  /** It hits without a roll, as a swarm or a coup de grace does. */
  automatic: boolean;
  /** Why the target has no Dexterity bonus against it, or an empty string. */
  denied: string;
  /** The lowest natural roll that threatens. */
  threat: number;
  criticalMultiplier: number;
  /** How many times a critical hit rolls its damage, if not as often as its multiplier says. */
  criticalRolls?: number;
  /** A critical hit does not multiply the damage to this target. */
  criticalProof: boolean;
  /** A natural 20 that is confirmed takes the target's head. */
  beheads: boolean;
  /** What the damage is multiplied by on any hit, as for a lance. */
  damageMultiplier: number;
  /** Dice that are never multiplied. */
  extra: readonly ExtraDice[];
  /** What it counts as against damage reduction, beyond the weapon's own properties. */
  countsAs: string[];
  nonlethal: boolean;
  missChance: number;
  /** The target's bonus to Armor Class for its cover. */
  cover: number;
  /** How many missiles fly on the one roll. */
  missiles: number;
  /** The manoeuvres that a hit lets the attacker try for free. */
  leadsTo: readonly ('grapple' | 'trip')[];
}

/** A swing that has been rolled. */
export interface Strike extends Swing {
  bonus: Breakdown;
  armorClass: Breakdown;
  roll: D20Roll;
  hit: boolean;
  /** A threat was confirmed, even if the target is proof against it. */
  critical: boolean;
  /** 1 unless it is a critical hit. */
  multiplier: number;
  /** The damage that got through. */
  dealt: number;
  /** What the log says of the blow itself, apart from whatever it sets off. Absent if it felled the target. */
  lines?: LogLine[];
  /** Set it to stop the rest of a full attack. */
  endsRoutine: boolean;
}

/** An attack action about to be made: one blow, or the several of a full attack. */
export interface Declaration {
  table: Table;
  creature: Creature;
  target: Creature;
  blows: readonly ReadyBlow[];
  switches: Switches;
  switched: FeatureSet | undefined;
  full: boolean;
  cost: ActionCost;
  /** The blows made so far. */
  strikes: Strike[];
}

export const inBlow: Participants<Swing> = { other: ({ target }) => target, weapon: ({ blow }) => blow.features };

export const attackDeclared = pipeline<Declaration>('attack-declared', 'An attack is declared', {
  other: ({ target }) => target,
})('permission', 'stance', 'blows');
export const attackEnded = trigger<Declaration>('attack-ended', 'An attack action ended', {
  other: ({ target }) => target,
});

/** Before an attack action with a switch on, or any other attack roll that takes the switches, such as a trip's. */
export const stanceChosen = trigger<Declaration>('stance-chosen', 'A creature sets itself to attack', {
  other: ({ target }) => target,
});

/** The `blows` that end a charge. By the book that is only the first of the `routine` that was asked for. */
export const chargeMade = pipeline<
  Pick<Declaration, 'table' | 'creature' | 'full' | 'blows'> & { routine: readonly ReadyBlow[] }
>('charge-made', 'A charge is made')('blows', 'damage');

/** How many attacks of opportunity a creature has in a round. */
export const opportunityAllowance = pipeline<StatsContext & { count: number; whileFlatFooted: boolean }>(
  'opportunity-allowance',
  'Attacks of opportunity in a round',
)('alter');

type Aim = Pick<Swing, 'table' | 'creature' | 'target'>;

/** A hit that may yet miss for concealment. It stands if any of its `tries` is above `percent`. */
export const missChanceRolled = pipeline<Aim & { blow: ReadyBlow; percent: number; tries: number }>(
  'miss-chance-rolled',
  'A miss chance is rolled',
  { other: ({ target }) => target },
)('alter');

/** A spell that needs no attack roll, at one of its targets. One that goes `astray` does nothing to it. */
export const spellAimed = pipeline<Aim & { power: Power; astray: boolean }>('spell-aimed', 'A spell is aimed', {
  other: ({ target }) => target,
})('divert');

export type Shooting = Pick<Swing, 'table' | 'creature' | 'blow'>;

/** A ranged blow, before anything is made of it. A stage puts a changed copy in place of `blow`. */
export const weaponLoaded = pipeline<Shooting>('weapon-loaded', 'A ranged weapon is loaded')('load');

/** Settles how a swing stands before it is rolled. */
export const swingPrepared = pipeline<Swing>(
  'swing-prepared',
  'An attack is prepared',
  inBlow,
)('circumstances', 'critical range');
export const attackTerms = tally<Swing>('attack-terms', 'An attack roll', inBlow);
/** Terms for the target's Armor Class. Its scope is the attacker's. */
export const defenseTerms = tally<Swing>('defense-terms', 'Armor Class against an attack', inBlow);
/** Multiplied by a critical hit. */
export const damageTerms = tally<Swing>('damage-terms', 'Weapon damage', inBlow);
/** A hit, before its threat and its damage. A stage may turn it into a miss, or add to its extra dice. */
export const hitScored = pipeline<Strike>('hit-scored', 'A hit was scored', inBlow)('negate', 'critical', 'damage');
/** After any damage and riders, hit or miss. */
export const strikeResolved = trigger<Strike>('strike-resolved', 'An attack was resolved', inBlow);

/** The dice of an unarmed strike at Medium size, in place of the usual ones. */
export const unarmedDice = list<string>('unarmed-dice', 'Unarmed damage');

/** Weapons that a creature has for a while, and that its sheet does not list. An effect can be put on one. */
export const grownWeapons = list<(stats: Stats) => ReadyBlow>('grown-weapons', 'Weapons that are not on the sheet');

export interface AttackSwitch {
  id: string;
  label: string;
  range?: 'melee' | 'ranged';
  /** Present on a switch that takes a number up to this. */
  most?: number;
  /** Whether a creature has any use for it. */
  when?: (stats: Stats) => boolean;
  /** What it does. These run only while it is on, after the book's changes and ahead of features'. */
  changes?: Change[];
  /** It is shown without asking for more. */
  common?: true;
  /** It makes a full attack of a single blow. */
  addsBlow?: true;
  /** It is spent on the first blow, and so is off for the rest of a full attack on another target. */
  firstBlowOnly?: true;
}
export const attackSwitches = list<AttackSwitch>('attack-switches', 'Switches on an attack');

/** What magic does for a weapon or shield that is struck. `creature` holds it. */
export const itemStruck = pipeline<{
  creature: Creature;
  hardnessPerPlus: number;
  hpPerPlus: number;
  /** Only a weapon with as great an enhancement bonus can harm it. */
  needsEqualMagic: boolean;
}>(
  'item-struck',
  'A magic weapon or shield is struck',
)('magic');

/** The damage multiplier of a hit that threatens a critical: 1 if it is not confirmed. */
export const criticalHit = slot<Strike, number>('critical-hit', 'Confirming a critical hit', { group: 'critical' });

/** How many faces of the d20 threaten. */
export interface ThreatRange {
  /** With the weapon alone. */
  own: number;
  /** With Improved Critical, if the wielder has it. */
  trained: number;
}

/** How many faces threaten with a keen weapon. By the book it does not add to Improved Critical. */
export const keenRange = slot<StatsContext & ThreatRange, number>('keen-range', 'A keen weapon', { group: 'keen' });

/** The lowest natural roll with which a weapon threatens, whoever its target is. */
export const threatFigured = pipeline<StatsContext & { blow: ReadyBlow; threat: number }>(
  'threat-figured',
  'A weapon’s threat range',
)('alter');

/** What a natural 1 does beyond missing. */
export const naturalOne = slot<Strike, void>('natural-one', 'A natural 1 on an attack', { group: 'fumble', ...inBlow });
