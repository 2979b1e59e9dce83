import type { Table } from '../engine/table';
import type { Creature } from '../model/creature';
import { rebuild } from '../rules/character/building/rebuild';
import { runningFight } from '../rules/creature/agenda';
import { countOf, COUNTERS, mostOf, spentKey, type Counters } from './values';

/** Changes a counter or a pool, within its bounds. Returns the change. */
export function changeCounter(
  table: Table,
  creature: Creature,
  key: string,
  counters: Counters,
  to: (held: number) => number,
): number {
  const part = counters.get(key);
  const stats = table.stats(creature);
  const held = countOf(stats, creature, key, counters);
  const most = mostOf(stats, key, counters);
  const count = Math.max(0, Math.min(most, to(held)));
  if (count === held) return 0;
  const kept = (creature.ruleData[COUNTERS] ??= {});
  if (part?.kind === 'pool') kept[spentKey(key)] = most - count;
  else kept[key] = count;
  // A built sheet may be made from it, but only what changes between fights is worth making it again for.
  if (part?.kind === 'counter' && !runningFight(table.state)) rebuild(table, creature);
  else table.changed(creature);
  if (part?.kind === 'table' || part?.shown !== 'nobody')
    table.log?.('plain', `${creature.name}: ${part?.name ?? key} ${held} → ${count}.`);
  return count - held;
}
