import type { Chapter } from '../../engine/house-rule';
import { on } from '../../engine/points';
import type { Table } from '../../engine/table';
import type { Creature } from '../../model/creature';
import { named } from '../creature/selection';
import { isGone } from '../creature/injury/life';
import { lifeChanged } from '../points/injury';
import { enter } from './lifecycle';
import { combatantOf, currentFight } from './order';
import { roundStarted } from '../points/fight';
import { publish } from './publicity';
import { comeLate } from './turns';

/** Keeps a creature out of sight and out of the order until a round starts. */
export function holdBack(table: Table, creature: Creature, round: number): void {
  if (round <= currentFight(table).round) return;
  const combatant = combatantOf(table, creature);
  combatant.arrival = { round, hidden: (combatant.arrival ?? combatant).hidden };
  combatant.hidden = true;
}

export function arrive(table: Table, creatures: Creature[]): void {
  for (const creature of creatures) {
    const combatant = combatantOf(table, creature);
    combatant.hidden = (combatant.arrival ?? combatant).hidden;
    delete combatant.arrival;
  }
  publish(table);
  if (!currentFight(table).started) return;
  const summoned = creatures.every((creature) => combatantOf(table, creature).summoned);
  table.log?.('cue', `${summoned ? 'Summoned' : 'Reinforcements'}: ${named(creatures)}.`);
  enter(table, creatures);
}

export const arrivals: Chapter = {
  changes: [
    on(lifeChanged, ({ table, creature, from }) => {
      const combatant = table.state.fight?.combatants[creature.id];
      if (combatant?.waiting && isGone(creature)) delete combatant.waiting;
      if (from === 'dead' || from === 'out') comeLate(table, creature);
    }),
    on(roundStarted, ({ table }) => {
      const { combatants, round } = table.snapshot(currentFight(table));
      const isDue = (id: string) => (combatants[id]?.arrival?.round ?? Infinity) <= round && !combatants[id]?.summoned;
      const due = Object.keys(combatants).filter(isDue);
      if (due.length > 0)
        arrive(
          table,
          due.map((id) => table.creature(id)),
        );
    }),
  ],
};
