import { sumBy } from 'es-toolkit';
import type { Chapter } from '../../../engine/house-rule';
import { on } from '../../../engine/points';
import { stack, term } from '../../../engine/stacking';
import type { Table } from '../../../engine/table';
import type { Breakdown } from '../../../model/breakdown';
import type { Creature } from '../../../model/creature';
import { HOUR } from '../../../model/time';
import { figure } from '../../../model/words';
import { turnStarted } from '../../points/fight';
import { healingIncoming, healed, type TableContext } from '../../points/injury';
import { effectiveLevel } from '../statistics/numbers';
import { after, schedule } from '../agenda';
import { clockStarting, timePassed } from '../../points/time';
import { isGone, settleLife } from './life';
import { hitPoints, isLiving } from './thresholds';

/** The nonlethal damage that can heal for now, which that of hunger and the like cannot. */
const bruisesOf = ({ nonlethal, effects }: Creature): number =>
  nonlethal && Math.max(0, nonlethal - sumBy(effects, ({ unhealed = 0 }) => unhealed));

export function heal(table: Table, creature: Creature, offered: Breakdown, magical = true, fast = false): void {
  if (creature.life === 'dead') {
    return table.log?.(
      'cue',
      `${creature.name} is dead, and healing cannot help: that takes raise dead or stronger magic.`,
    );
  }
  const healing = table.rules.pipe(healingIncoming, { table, creature, amount: offered, magical, fast });
  const { total } = healing.amount;
  if (total <= 0) return;
  const restored = Math.min(creature.wounds, total);
  creature.wounds -= restored;
  if (magical) creature.nonlethal -= Math.min(bruisesOf(creature), total);
  const hp = hitPoints(table, creature);
  if (hp < 0) {
    creature.stable = { tended: true, conscious: creature.life === 'disabled' };
    table.changed(creature);
  }
  table.log?.('heal', `${creature.name} is healed for `, healing.amount, ` and is at ${figure(hp)} hp.`);
  settleLife(table, creature);
  table.rules.fire(healed, Object.assign(healing, { restored }));
}

export function healNonlethal(table: Table, creature: Creature, most: number): void {
  const bruises = Math.min(bruisesOf(creature), most);
  if (bruises === 0) return;
  creature.nonlethal -= bruises;
  // What lasts only as long as the damage does can now end.
  if (creature.nonlethal === 0 && creature.effects.length > 0) table.changed(creature);
  table.log?.('heal', `${creature.name} mends ${bruises} nonlethal damage, and has ${creature.nonlethal} left.`);
  settleLife(table, creature);
}

function isMending(table: Table, creature: Creature): boolean {
  if (creature.wounds + creature.nonlethal === 0 || isGone(creature)) return false;
  const stats = table.stats(creature);
  const { fastHealing, regeneration } = stats.defenses;
  // A vampire heals only while it has a hit point.
  if (creature.life === 'defeated' && !isLiving(stats)) return false;
  return fastHealing > 0 || (!!regeneration?.amount && creature.nonlethal > 0);
}

/** Fast healing and regeneration both take nonlethal damage first, and regeneration takes nothing else. */
function mend(table: Table, creature: Creature, rounds: number): void {
  if (!isMending(table, creature)) return;
  const { fastHealing, regeneration } = table.stats(creature).defenses;
  const rate = fastHealing + (regeneration?.amount ?? 0);
  const spent = Math.floor(creature.nonlethal / rate);
  const left =
    rounds > spent ? Math.min(fastHealing, rate - (creature.nonlethal % rate)) + (rounds - spent - 1) * fastHealing : 0;
  healNonlethal(table, creature, rate * rounds);
  const amount = Math.min(left, creature.wounds);
  if (amount > 0) heal(table, creature, stack([term(amount, 'Fast healing')]), false, true);
}

function awaitHealing({ table, creature }: TableContext): void {
  const awaitOnce = (kind: string, label: string, rounds: number) => {
    if (!creature.timers.some((timer) => timer.kind === kind))
      schedule(table, creature, { kind, label, due: after(table, rounds) });
  };
  if (isMending(table, creature)) {
    // While it is down the clock stops each round, so that it gets up at the right moment.
    if (bruisesOf(creature) >= hitPoints(table, creature)) awaitOnce('mending', 'Wounds knit', 1);
  } else if (bruisesOf(creature) > 0 && !isGone(creature)) awaitOnce('bruises', 'Nonlethal damage heals', HOUR);
}

export const healing: Chapter = {
  changes: [
    on(turnStarted, ({ table, creature }) => mend(table, creature, 1)),
    on(timePassed, ({ table, creature, rounds }) => mend(table, creature, rounds)),
    on(clockStarting, awaitHealing),
  ],
  timers: {
    bruises: ({ table, creature }) => healNonlethal(table, creature, effectiveLevel(table.stats(creature))),
  },
};
