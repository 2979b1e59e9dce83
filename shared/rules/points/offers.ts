import { list } from '../../engine/points';
import type { Setting } from '../../engine/settings';
import type { Table } from '../../engine/table';
import type { Creature } from '../../model/creature';
import type { Stats } from '../creature/statistics/stats';
import type { Switches } from './attacks';

/** Something that the DM can have a creature do. It asks for what it needs with questions, so it needs no screen. */
export interface Action {
  id: string;
  label: string;
  /** The heading that it is listed under. */
  group: string;
  summary?: string;
  /** Whether it is done to the selected creatures. */
  targets?: 'one' | 'many';
  /** It makes an attack, so it is given the switches that the DM has set for the creature's attacks. */
  attacks?: true;
  /** Whether it is on offer now. It must change nothing. */
  when?(context: { table: Table; creature: Creature; stats: Stats }): boolean;
  run(context: { table: Table; creature: Creature; targets: Creature[]; switches?: Switches }): void;
}
export const actions = list<Action>('actions', 'Actions');

/** A second try at any die that the creature rolled, which Amend offers. */
export interface Reroll {
  label: string;
  summary: string;
  isLeft(creature: Creature): boolean;
  spend(table: Table, creature: Creature): void;
}
export const rerolls = list<Reroll>('rerolls', 'Rerolls');

/** A few words shown beside a creature, such as a counter, or null for none. */
export const badges = list<(stats: Stats) => string | null>('badges', 'Badges');

/** Those that the players see too, on the party. */
export const publicBadges = list<(stats: Stats) => string | null>('public-badges', 'Badges for the players');

/** A pool that takes damage before hit points do, and so counts toward how hurt a creature looks. */
export const damagePools = list<(stats: Stats) => { left: number; most: number }>(
  'damage-pools',
  'Pools that take damage',
);

/** A value that a rule reads and the DM enters on the roster. It is kept in the rule's `memory` under `key`. */
export interface RosterField {
  ruleId: string;
  key: string;
  setting: Setting;
  /** A built character has no need of it. */
  totalsOnly?: true;
}
export const rosterFields = list<RosterField>('roster-fields', 'Roster fields');
