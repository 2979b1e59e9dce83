import { refuse } from '../../engine/refusal';
import type { Table } from '../../engine/table';
import type { Creature } from '../../model/creature';
import { isGone } from '../creature/injury/life';
import { hindrance, takeAction } from './acting';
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
 * A waiting creature takes its turn now, and keeps this count. Unless `before` says otherwise, a delayed turn follows
 * the active creature's, which ends, and a readied action goes ahead of it. An interrupted turn carries on afterwards.
 */
export function stepIn(table: Table, creature: Creature, before?: boolean): void {
  const combatant = combatantOf(table, creature);
  const state = isGone(creature) ? creature.life : hindrance(table.stats(creature), 'free');
  if (state) refuse(`${creature.name} is ${state}, and cannot step in.`);
  const { kind } = combatant.waiting ?? refuse(`${creature.name} is not delaying and has nothing readied.`);
  const fight = currentFight(table);
  const active = activeCreature(table);
  delete combatant.group;
  if (before ?? kind === 'ready') {
    const interrupted = combatantOf(table, active);
    interrupted.resumes = fight.round;
    placeAhead(table, creature, interrupted.place);
    combatant.initiative = interrupted.initiative;
    beginTurn(table, creature);
  } else {
    placeBehind(table, [creature], active);
    combatant.resumes = fight.round;
    nextTurn(table);
  }
  if (kind === 'ready') combatant.spent = { moves: 1, standard: false };
}
