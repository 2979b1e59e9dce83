import { list, pipeline, trigger, type Participants } from '../../engine/points';
import type { Table } from '../../engine/table';
import type { Term } from '../../model/breakdown';
import type { Creature } from '../../model/creature';
import type { Stats } from '../creature/statistics/stats';
import type { ReadyBlow } from '../resolution/attacks/blows';
import type { Strike, Switches } from './attacks';
import type { ActionCost } from './fight';

interface Contest {
  table: Table;
  creature: Creature;
  target: Creature;
}

const againstTarget: Participants<Contest> = { other: ({ target }) => target };

/** One of the book's special attacks, which `creature` is about to try. */
export interface Manoeuvre extends Contest {
  kind: 'bull rush' | 'disarm' | 'feint' | 'grapple' | 'overrun' | 'sunder' | 'trip';
  switches: Switches;
  cost: ActionCost;
  /** The target gets an attack of opportunity first. */
  provokes: boolean;
  /** Added to the attacker's side of the opposed roll. */
  terms: Term[];
  /** The target may step aside from an overrun. */
  avoidable: boolean;
  /** If it fails, the target may try the same in return. */
  reversible: boolean;
}

export const manoeuvrePrepared = pipeline<Manoeuvre>(
  'maneuver-prepared',
  'A maneuver is prepared',
  againstTarget,
)('alter');

/** A trip or an overrun has left the target prone. `weapon` is what it was tripped with, if anything. */
export const knockedDown = trigger<Manoeuvre & { weapon?: ReadyBlow }>(
  'knocked-down',
  'A maneuver knocked a foe down',
  againstTarget,
);

/** `creature` has won a grapple check to take hold of the target, to hurt it or to pin it. */
export const grappleWon = trigger<Contest>('grapple-won', 'A grapple check was won', againstTarget);

/** A part of a body that a foe can sunder as though it were a weapon. */
export interface Limb {
  name: string;
  /** The kind of weapon that its owner defends it with. */
  weapon: string;
  isLeft(owner: Stats): boolean;
  /** The opposed roll is won, and the blow lands on it. */
  strike(manoeuvre: Manoeuvre, blow: ReadyBlow): void;
}
export const severableLimbs = list<Limb>('severable-limbs', 'Limbs that can be cut off');

/** `creature` is the rider. A stage that turns the blow aside clears the strike's `hit`. */
export const mountHit = pipeline<{ table: Table; creature: Creature; strike: Strike }>(
  'mount-hit',
  'A rider’s mount is hit',
)('negate');
