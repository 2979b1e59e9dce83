import type { Timers } from '../../engine/house-rule';
import type { Table } from '../../engine/table';
import type { Creature } from '../../model/creature';
import { figure } from '../../model/words';
import { rollInitiative, setInitiative } from './order';
import { endOfRound, runningFight, schedule } from '../creature/agenda';

type Shift = { to: number } | { by: number } | { reroll: true };

/** Changes a creature's count as a round ends, so that it neither gains nor loses a turn. */
export function shiftInitiative(table: Table, creature: Creature, kind: string, shift: Shift, roundsOn = 0): void {
  const fight = runningFight(table.state);
  if (!fight) return;
  schedule(table, creature, {
    kind,
    label: 'Its initiative changes',
    due: endOfRound(table, roundsOn),
    data: { fight: fight.id, ...shift },
  });
}

export const shiftTimers = (kind: string): Timers => ({
  [kind]({ table, creature, timer }) {
    const shift = timer.data as Shift & { fight: string };
    const { fight } = table.state;
    const combatant = fight?.id === shift.fight ? fight.combatants[creature.id] : undefined;
    if (!combatant) return;
    delete combatant.group;
    if ('reroll' in shift) return rollInitiative(table, [creature]);
    const count = 'to' in shift ? shift.to : (combatant.initiative ?? 0) + shift.by;
    setInitiative(table, creature, count);
    table.log?.('plain', `${creature.name} now acts on ${figure(count)}.`);
  },
});
