import { sortBy } from 'es-toolkit';
import { list } from '../../engine/points';
import { refuse } from '../../engine/refusal';
import type { Setting } from '../../engine/settings';
import type { Table } from '../../engine/table';
import type { Creature } from '../../model/creature';
import { hindrance } from '../fight/acting';
import type { Stats } from '../statistics/stats';

/** Something that the DM can have a creature do. It asks for what it needs with questions, so it needs no screen. */
export interface Action {
  id: string;
  label: string;
  /** The heading that it is listed under. */
  group: string;
  summary?: string;
  /** Whether it is done to the selected creatures. */
  targets?: 'one' | 'many';
  /** Whether it is on offer now. It must change nothing. */
  when?(context: { table: Table; creature: Creature; stats: Stats }): boolean;
  run(context: { table: Table; creature: Creature; targets: Creature[] }): void;
}
export const actions = list<Action>('Actions');

/** What few creatures have would be lost below the manoeuvres that all of them have. */
const foremost = ['Held spell', 'Domain'];
const exertions = [...foremost, 'Attacks', 'Maneuvers', 'Grapple', 'Defense', 'Movement', 'Heal skill'];

/** What is on offer now. For one who cannot act, whatever takes a working body comes last. */
export function openActions(table: Table, creature: Creature) {
  const stats = table.stats(creature);
  const open = table.rules.list(actions, stats).filter(({ item }) => item.when?.({ table, creature, stats }) ?? true);
  const hindered = hindrance(stats, 'move');
  return sortBy(open, [
    ({ item: { group } }) => Number(hindered ? exertions.includes(group) : !foremost.includes(group)),
  ]);
}

/** A few words shown beside a creature, such as a counter, or null for none. */
export const badges = list<(stats: Stats) => string | null>('Badges');

/** A value that a rule reads and the DM enters on the roster. It is kept in the rule's `memory` under `key`. */
export interface RosterField {
  ruleId: string;
  key: string;
  setting: Setting;
  /** A built character has no need of it. */
  totalsOnly?: true;
}
export const rosterFields = list<RosterField>('Roster fields');

/** An action that is done to one other creature. */
export const actionOnOne = (
  about: Omit<Action, 'targets' | 'run'>,
  run: (table: Table, creature: Creature, target: Creature) => unknown,
): Action => ({
  ...about,
  targets: 'one',
  run({ table, creature, targets }) {
    const target = targets.find((each) => each !== creature) ?? refuse(`Select another creature for “${about.label}”.`);
    run(table, creature, target);
  },
});
