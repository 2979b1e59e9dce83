import type { Chapter } from '../../engine/house-rule';
import { on, pipeline, trigger } from '../../engine/points';
import { stack, term } from '../../engine/stacking';
import type { Table } from '../../engine/table';
import type { Breakdown } from '../../model/breakdown';
import type { Creature } from '../../model/creature';
import { figure } from '../../model/words';
import { turnStarted } from '../fight/points';
import { isGone, settleLife, type TableContext } from './life';
import { hitPoints } from './thresholds';

export interface Healing extends TableContext {
  amount: Breakdown;
  magical: boolean;
}

export const healingIncoming = pipeline<Healing>('Healing')('alter');
/** `restored` is the hit points that came back. */
export const healed = trigger<Healing & { restored: number }>('A creature was healed');

export function heal(table: Table, creature: Creature, offered: Breakdown, magical = true): void {
  if (creature.life === 'dead') {
    return table.log?.(
      'cue',
      `${creature.name} is dead, and healing cannot help: that takes raise dead or stronger magic.`,
    );
  }
  const healing = table.rules.pipe(healingIncoming, { table, creature, amount: offered, magical });
  const { total } = healing.amount;
  if (total <= 0) return;
  const restored = Math.min(creature.wounds, total);
  creature.wounds -= restored;
  if (magical) creature.nonlethal = Math.max(0, creature.nonlethal - total);
  const hp = hitPoints(table, creature);
  if (hp < 0) creature.stable = { tended: true, conscious: creature.life === 'disabled' };
  table.log?.('heal', `${creature.name} is healed for `, healing.amount, ` and is at ${figure(hp)} hp.`);
  settleLife(table, creature);
  table.rules.fire(healed, { ...healing, restored });
}

function mend(table: Table, creature: Creature): void {
  const { fastHealing, regeneration } = table.stats(creature).defenses;
  if ((!fastHealing && !regeneration) || isGone(creature)) return;
  // Both take nonlethal damage first, and regeneration takes nothing else.
  const bruises = Math.min(creature.nonlethal, fastHealing + (regeneration?.amount ?? 0));
  if (bruises > 0) {
    creature.nonlethal -= bruises;
    table.log?.('heal', `${creature.name} mends ${bruises} nonlethal damage, and has ${creature.nonlethal} left.`);
    settleLife(table, creature);
  }
  const left = fastHealing - Math.max(0, bruises - (regeneration?.amount ?? 0));
  if (left > 0 && creature.wounds > 0) heal(table, creature, stack([term(left, 'Fast healing')]), false);
}

export const healing: Chapter = {
  changes: [on(turnStarted, ({ table, creature }) => mend(table, creature))],
};
