import type { Table } from '../../../engine/table';
import type { Creature, Death } from '../../../model/creature';
import { deathRecorded, instantDeath } from '../../points/death';
import { deathEffect } from '../../points/injury';
import { die } from './life';

/** Kills whatever the hit points, unless a feature of the creature's averts it. */
export function killOutright(table: Table, creature: Creature, cause: string, byDeathEffect = false): void {
  if (creature.life === 'dead') return;
  const { averted } = table.rules.pipe(instantDeath, { table, creature, cause, averted: false as boolean });
  if (!averted) die(table, creature, cause, byDeathEffect);
}

/** Adds to the record of a death that has just come about. */
export function recordDeath(table: Table, creature: Creature, details: Pick<Death, 'provenance' | 'body'>): void {
  if (!creature.death) return;
  Object.assign(creature.death, details);
  if (!details.body) return;
  table.log?.('death', `${details.body === 'remains' ? 'Only dust' : 'Nothing'} is left of ${creature.name}’s body.`);
  table.rules.fire(deathRecorded, { table, creature });
}

/** `casterLevel` is the Hit Dice for an effect that has none. */
export function slay(table: Table, creature: Creature, cause: string, casterLevel: number): void {
  if (creature.life === 'dead') return;
  if (table.stats(creature).immuneTo('death'))
    return table.log?.('plain', `${creature.name} is immune to death effects.`);
  const { kills } = table.rules.pipe(deathEffect, { table, creature, cause, casterLevel, kills: true as boolean });
  if (kills) killOutright(table, creature, cause, true);
}
