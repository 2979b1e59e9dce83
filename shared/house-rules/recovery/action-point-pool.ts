import { memory } from '../../engine/house-rule';
import { offer, type Change } from '../../engine/points';
import { refuse } from '../../engine/refusal';
import { plural } from '../../model/words';
import { actions, type Action } from '../../rules/points/offers';
import type { TableContext } from '../../rules/points/injury';
import { cached } from '../../rules/creature/statistics/numbers';
import { poolSized } from '../../rules/points/costs';
import type { Stats } from '../../rules/creature/statistics/stats';
import { runningFight } from '../../rules/creature/agenda';

/** `uses` counts those made in `round`, and `winds` the second winds of this encounter. */
export const ledger = memory('action-points', { spent: 0, round: -1, uses: 0, winds: 0 });

export const poolOf = cached((stats) =>
  stats.rules.pipe(poolSized, { creature: stats.creature, stats, size: 0, usesPerRound: 0 }),
);

export const pointsLeft = (stats: Stats): number => Math.max(0, poolOf(stats).size - ledger.of(stats.creature).spent);

/** Outside a fight nobody counts rounds. */
function usesThisRound({ table, creature }: TableContext): number {
  const { round, uses } = ledger.of(creature);
  return runningFight(table.state) && round === table.state.now ? uses : 0;
}

export function canSpend(context: TableContext): boolean {
  const stats = context.table.stats(context.creature);
  if (poolOf(stats).size === 0 || context.creature.life === 'dead') return false;
  return pointsLeft(stats) > 0 && usesThisRound(context) < poolOf(stats).usesPerRound;
}

export const canSpendAwake = (context: TableContext): boolean =>
  canSpend(context) && !context.table.stats(context.creature).is('unconscious');

export function spend(context: TableContext, purpose: string, points = 1): void {
  const { table, creature } = context;
  const had = pointsLeft(table.stats(creature));
  const cost = plural(points, 'action point');
  if (points > had) refuse(`That takes ${cost}, and ${creature.name} has ${had}.`);
  const spent = ledger.of(creature).spent + points;
  ledger.set(table, creature, { spent, round: table.state.now, uses: usesThisRound(context) + 1 });
  table.log?.('plain', `${creature.name} spends ${cost} on ${purpose}, and has ${had - points} left.`);
}

/** Asks whether to spend points, where keeping them is the default. True if they were spent. */
export function offerPoint(context: TableContext, question: string, purpose: string, points = 1): boolean {
  const { table, creature } = context;
  const options = { no: 'No', yes: `Spend ${points} of ${pointsLeft(table.stats(creature))}` };
  if (table.choose(creature, question, options) === 'no') return false;
  spend(context, purpose, points);
  return true;
}

/** Puts a use on a creature's menu. Unless it says otherwise, it needs its user awake. */
export const offerUse = ({
  when,
  evenUnconscious,
  ...use
}: Omit<Action, 'group'> & { evenUnconscious?: true }): Change =>
  offer(actions, {
    ...use,
    group: 'Action points',
    when: (context) => (evenUnconscious ? canSpend : canSpendAwake)(context) && (when?.(context) ?? true),
  });
