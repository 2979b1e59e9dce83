import { refuse } from '../../../engine/refusal';
import type { Table } from '../../../engine/table';
import type { Creature } from '../../../model/creature';
import type { Switches } from '../../points/attacks';
import { fullAttacks } from './routines';
import { attack } from './strike';

/** Blows left over when the target falls are kept for another, until the attacker's next turn. */
export function fullAttack(
  table: Table,
  creature: Creature,
  target: Creature,
  routine: number,
  switches: Switches,
  from = 0,
): void {
  const blows = fullAttacks(table.stats(creature))[routine] ?? refuse(`${creature.name} has no such full attack.`);
  const made = attack(table, creature, target, blows, switches, { full: true, from });
  const combatant = table.state.fight?.combatants[creature.id];
  if (combatant?.unfinished) combatant.unfinished = undefined;
  if (!combatant || made === null) return;
  combatant.unfinished = { routine, made, switches: { ...switches } };
  table.log?.('plain', `${creature.name} can finish the full attack on another target, from its actions.`);
}

export const blowsLeft = (table: Table, { id }: Creature) => table.state.fight?.combatants[id]?.unfinished;

export function finishFullAttack(table: Table, creature: Creature, target: Creature): void {
  const left = blowsLeft(table, creature);
  if (left) fullAttack(table, creature, target, left.routine, { ...left.switches, smite: 0 }, left.made);
}
