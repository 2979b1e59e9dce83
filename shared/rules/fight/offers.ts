import { sortBy, uniqBy } from 'es-toolkit';
import { refuse } from '../../engine/refusal';
import type { Table } from '../../engine/table';
import type { Creature } from '../../model/creature';
import type { Stats } from '../creature/statistics/stats';
import { hindrance } from './acting';
import { actions, rerolls, type Action, type Reroll } from '../points/offers';
import type { Switches } from '../points/attacks';

/** What few creatures have would be lost below the manoeuvres that all of them have. */
const foremost = ['Held spell', 'Domain', 'Class features', 'Bardic music'];
const exertions = [...foremost, 'Attacks', 'Maneuvers', 'Grapple', 'Defense', 'Movement', 'Heal skill'];

/** What is on offer now. For one who cannot act, whatever takes a working body comes last. */
export function openActions(table: Table, creature: Creature) {
  const stats = table.stats(creature);
  const open = table.rules.list(actions, stats).filter(({ item }) => item.when?.({ table, creature, stats }) ?? true);
  const hindered = hindrance(stats, 'move');
  // Two features may offer the same action.
  return sortBy(
    uniqBy(open, ({ item }) => item.id),
    [({ item: { group } }) => Number(hindered ? exertions.includes(group) : !foremost.includes(group))],
  );
}

export const openReroll = (stats: Stats, creature: Creature): Reroll | undefined =>
  stats.rules.list(rerolls, stats).find(({ item }) => item.isLeft(creature))?.item;

/** Pays for a die that the DM has had rolled again. With none left, it is the DM's call. */
export function spendReroll(table: Table, creature: Creature): void {
  const stats = table.stats(creature);
  const reroll = openReroll(stats, creature) ?? table.rules.list(rerolls, stats)[0]?.item;
  (reroll ?? refuse(`${creature.name} has no reroll.`)).spend(table, creature);
}

/** An action that is done to one other creature. */
export const actionOnOne = (
  about: Omit<Action, 'targets' | 'run'>,
  run: (table: Table, creature: Creature, target: Creature, switches?: Switches) => unknown,
): Action => ({
  ...about,
  targets: 'one',
  run({ table, creature, targets, switches }) {
    const target = targets.find((each) => each !== creature) ?? refuse(`Select another creature for “${about.label}”.`);
    run(table, creature, target, switches);
  },
});
