import { refuse } from '../../../engine/refusal';
import type { Table } from '../../../engine/table';
import type { Creature } from '../../../model/creature';
import type { Switches } from '../../points/attacks';
import { fullAttacks } from './routines';
import { attack } from './strike';
import { positions } from './circumstances';
import { switchesOn } from './switches';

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

/** `lit` says how the attacker stands to the new target. Without it, that is as it stood to the last. */
export function finishFullAttack(table: Table, creature: Creature, target: Creature, lit?: Switches): void {
  const left = blowsLeft(table, creature);
  if (!left) return;
  const switches = { ...left.switches };
  for (const { id, firstBlowOnly } of switchesOn(table.stats(creature), switches)) if (firstBlowOnly) switches[id] = 0;
  if (lit) for (const { id } of positions) switches[id] = lit[id] ?? 0;
  fullAttack(table, creature, target, left.routine, switches, left.made);
}
