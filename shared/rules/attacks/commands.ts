import { refuse } from '../../engine/refusal';
import { command } from '../../engine/step';
import type { Table } from '../../engine/table';
import type { Creature } from '../../model/creature';
import { count, id, z } from '../../model/zod';
import { singleBlow } from './blows';
import type { Switches } from './points';
import { fullAttacks } from './routines';
import { attack } from './strike';

const aim = { creature: id, target: id, switches: z.record(id, count).default({}) };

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
  if (combatant?.unfinished) delete combatant.unfinished;
  if (!combatant || made === null) return;
  combatant.unfinished = { routine, made, switches: { ...switches } };
  table.log?.('plain', `${creature.name} can finish the full attack on another target, from its actions.`);
}

export const attackCommands = {
  'attack.single': command({ ...aim, attack: count }, (table, input) => {
    const [creature, target] = [table.creature(input.creature), table.creature(input.target)];
    attack(table, creature, target, [singleBlow(table.stats(creature), input.attack)], input.switches);
    return `${creature.name} attacks ${target.name}`;
  }),
  'attack.full': command({ ...aim, routine: count }, (table, input) => {
    const [creature, target] = [table.creature(input.creature), table.creature(input.target)];
    fullAttack(table, creature, target, input.routine, input.switches);
    return `${creature.name}’s full attack on ${target.name}`;
  }),
};
