import { list, pipeline, tally, trigger } from '../../engine/points';
import type { Table } from '../../engine/table';
import type { Breakdown } from '../../model/breakdown';
import type { Creature } from '../../model/creature';
import type { D20Roll } from '../statistics/checks';
import type { Situation } from '../statistics/points';
import type { ReadyBlow } from './blows';

/** The circumstances that the DM set for an attack, by the switch's id. A switch that is on is 1 or more. */
export type Switches = Readonly<Record<string, number>>;

/** One blow at one target, before any die is rolled. `creature` is the attacker. */
export interface Swing {
  table: Table;
  creature: Creature;
  target: Creature;
  blow: ReadyBlow;
  switches: Switches;
  /** The attacker's side of it: the blow's tags, the switches, and `vs …` the target. */
  situation: Situation;
  touch: boolean;
  /** Why the target has no Dexterity bonus against it, or an empty string. */
  denied: string;
  /** The lowest natural roll that threatens. */
  threat: number;
  criticalMultiplier: number;
  missChance: number;
}

/** A swing that has been rolled. */
export interface Strike extends Swing {
  bonus: Breakdown;
  armorClass: Breakdown;
  roll: D20Roll;
  hit: boolean;
  /** 1 unless it is a critical hit. */
  multiplier: number;
  /** The damage that got through. */
  dealt: number;
  /** Set it to stop the rest of a full attack. */
  endsRoutine: boolean;
}

/** Settles how a swing stands before it is rolled. */
export const swingPrepared = pipeline<Swing>('An attack is prepared')('circumstances', 'critical range');
export const attackTerms = tally<Swing>('An attack roll');
/** Terms for the target's Armor Class. Its scope is the attacker's. */
export const defenseTerms = tally<Swing>('Armor Class against an attack');
/** Multiplied by a critical hit. */
export const damageTerms = tally<Swing>('Weapon damage');
/** After any damage and riders, hit or miss. */
export const strikeResolved = trigger<Strike>('An attack was resolved');

export interface AttackSwitch {
  id: string;
  label: string;
  range?: 'melee' | 'ranged';
  /** Present on a switch that takes a number up to this. */
  most?: number;
}
export const attackSwitches = list<AttackSwitch>('Switches on an attack');
