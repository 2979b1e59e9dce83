import type { Table } from '../../../engine/table';
import type { Creature } from '../../../model/creature';
import { deathEffect } from '../../points/injury';
import { die } from './life';

/** `casterLevel` is the Hit Dice for an effect that has none. */
export function slay(table: Table, creature: Creature, cause: string, casterLevel: number): void {
  if (creature.life === 'dead') return;
  if (table.stats(creature).immuneTo('death'))
    return table.log?.('plain', `${creature.name} is immune to death effects.`);
  const { kills } = table.rules.pipe(deathEffect, { table, creature, cause, casterLevel, kills: true as boolean });
  if (kills) die(table, creature, cause, true);
}
