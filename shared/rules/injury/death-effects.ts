import { pipeline } from '../../engine/points';
import type { Table } from '../../engine/table';
import type { Creature } from '../../model/creature';
import { die, type TableContext } from './life';

/** A death effect that has taken hold. A stage that deals with it otherwise clears `kills`. */
export const deathEffect = pipeline<TableContext & { cause: string; casterLevel: number; kills: boolean }>(
  'A death effect',
)('alter');

/** `casterLevel` is the Hit Dice for an effect that has none. */
export function slay(table: Table, creature: Creature, cause: string, casterLevel: number): void {
  if (creature.life === 'dead') return;
  if (table.stats(creature).immuneTo('death'))
    return table.log?.('plain', `${creature.name} is immune to death effects.`);
  const { kills } = table.rules.pipe(deathEffect, { table, creature, cause, casterLevel, kills: true as boolean });
  if (kills) die(table, creature, cause, true);
}
