import { conditions } from '../../model/tables/conditions';
import type { Table } from '../../engine/table';
import type { Creature } from '../../model/creature';
import type { Fight } from '../../model/state';
import { loseHitPoints } from '../creature/injury/dying';
import { hitPoints } from '../creature/injury/thresholds';
import { strain, actionBegun, actionTaken, type ActionCost } from '../points/fight';
import { cached } from '../creature/statistics/cached';
import type { Stats } from '../creature/statistics/stats';
import type { Power } from '../../model/power';
import { actionPriced } from '../points/costs';

const barred = {
  nothing: ['free', 'move', 'standard', 'full-round'],
  move: ['standard', 'full-round'],
  single: ['full-round'],
};

function findHindrance(stats: Stats, cost: ActionCost): string | null {
  const { life } = stats.creature;
  for (const id of stats.conditions) {
    const { limit, name } = conditions[id];
    if (limit && barred[limit].includes(cost)) return life === 'up' || life === 'disabled' ? name.toLowerCase() : life;
  }
  return cost === 'full-round' && stats.hasFlag('single-actions') ? 'slow' : null;
}

const hindrances = cached((stats) => ({
  free: findHindrance(stats, 'free'),
  move: findHindrance(stats, 'move'),
  standard: findHindrance(stats, 'standard'),
  'full-round': findHindrance(stats, 'full-round'),
}));

/** The state that keeps a creature from such an action, in a word, or null. */
export const hindrance = (stats: Stats, cost: ActionCost): string | null => hindrances(stats)[cost];

/** Tells the DM what the book holds against something, and goes on unless they cancel. */
export function overrule(table: Table, creature: Creature | null, objection: string): void {
  table.choose(creature, objection, { anyway: 'Go ahead anyway' });
}

export interface ActionsLeft {
  standard: boolean;
  moves: number;
  fullRound: boolean;
}

/** What a creature can still do in its turn. The surprise round, like some conditions, allows a single action. */
export function actionsLeft(fight: Fight, stats: Stats): ActionsLeft {
  const { moves = 0, standard = false } = fight.combatants[stats.creature.id]?.spent ?? {};
  const allowed = hindrance(stats, 'move') ? 0 : fight.round === 0 || hindrance(stats, 'full-round') ? 1 : 2;
  const left = Math.max(0, allowed - moves - Number(standard));
  return { standard: left > 0 && !standard && !hindrance(stats, 'standard'), moves: left, fullRound: left === 2 };
}

/** Only the turn's own actions are counted, and the book's rules never stop one for being too many. */
export function spendAction(table: Table, creature: Creature, cost: ActionCost): void {
  table.rules.fire(actionBegun, { table, creature, cost });
  const { fight } = table.state;
  const combatant = fight?.active === creature.id && fight.combatants[creature.id];
  if (!combatant || cost === 'free') return;
  const spent = (combatant.spent ??= { moves: 0, standard: false });
  if (cost !== 'standard') spent.moves++;
  if (cost !== 'move') spent.standard = true;
}

/** Counts a use of something that is limited by the round. Returns which use it is since the creature's turn began. */
export function countUse(table: Table, { id }: Creature, what: string): number {
  const combatant = table.state.fight?.combatants[id];
  if (!combatant) return 1;
  const uses = (combatant.uses ??= {});
  return (uses[what] = (uses[what] ?? 0) + 1);
}

/** The entry of its menu that each creature has begun, until that has taken its action. */
const begun = new WeakMap<Creature, string>();

/** Runs an entry of a creature's menu, so that a rule can tell which one is taking an action. */
export function underAction(creature: Creature, id: string, run: () => void): void {
  begun.set(creature, id);
  try {
    run();
  } finally {
    begun.delete(creature);
  }
}

function priceOf(table: Table, creature: Creature, cost: ActionCost, power?: Power): ActionCost {
  if (!table.rules.reaches(actionPriced, table.stats(creature))) return cost;
  const action = begun.get(creature);
  begun.delete(creature);
  return table.rules.pipe(actionPriced, { table, creature, cost, power, action }).cost;
}

/** `usual` is what it takes by the book, and `power` what is used with it. */
export function takeAction(table: Table, creature: Creature, usual: ActionCost, act: () => void, power?: Power): void {
  const cost = priceOf(table, creature, usual, power);
  const state = hindrance(table.stats(creature), cost);
  if (state) overrule(table, creature, `${creature.name} is ${state}, and cannot take a ${cost} action.`);
  const strenuous = (cost === 'standard' || cost === 'full-round') && table.stats(creature).is('disabled');
  const before = strenuous ? hitPoints(table, creature) : 0;
  spendAction(table, creature, cost);
  act();
  table.rules.fire(actionTaken, { table, creature, cost });
  if (!strenuous || creature.life !== 'disabled' || hitPoints(table, creature) > before) return;
  const { loss } = table.rules.pipe(strain, { table, creature, loss: '1' });
  const { total } = table.rollFormula(creature, 'Exertion', loss);
  if (total > 0) creature.stable = null;
  loseHitPoints(table, creature, total, 'exertion');
}
