import { refuse } from '../../engine/refusal';
import type { Table } from '../../engine/table';
import type { Creature } from '../../model/creature';
import { takeAction } from './acting';
import { combatantOf, currentFight, placeAhead, placeBehind } from './order';
import { beginTurn, nextTurn } from './turns';

export const activeCreature = (table: Table): Creature =>
  table.creature(currentFight(table).active ?? refuse('It is nobody’s turn.'));

export function delay(table: Table, creature: Creature): void {
  combatantOf(table, creature).waiting = { kind: 'delay', trigger: '' };
  table.log?.('plain', `${creature.name} delays.`);
  nextTurn(table);
}

export function ready(table: Table, creature: Creature, trigger: string, counters?: string): void {
  takeAction(table, creature, 'standard', () => {
    combatantOf(table, creature).waiting = { kind: 'ready', trigger, ...(counters && { counters }) };
    table.log?.('plain', `${creature.name} readies an action${trigger && `: ${trigger}`}.`);
  });
  nextTurn(table);
}

/**
 * A waiting creature takes its turn now, and keeps this count. A readied action goes ahead of the active creature,
 * whose turn carries on afterwards. A delayed turn cannot interrupt, so it follows one that has begun to act.
 */
export function stepIn(table: Table, creature: Creature): void {
  const combatant = combatantOf(table, creature);
  const { kind } = combatant.waiting ?? refuse(`${creature.name} is not delaying and has nothing readied.`);
  const active = activeCreature(table);
  const { spent, place, initiative } = combatantOf(table, active);
  delete combatant.group;
  if (kind === 'delay' && spent) {
    placeBehind(table, [creature], active);
    return nextTurn(table);
  }
  placeAhead(table, creature, place);
  combatant.initiative = initiative;
  beginTurn(table, creature);
  if (kind === 'ready') combatant.spent = { moves: 1, standard: false };
}
