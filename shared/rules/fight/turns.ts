import type { Table } from '../../engine/table';
import type { Creature } from '../../model/creature';
import type { Fight, State } from '../../model/state';
import { isGone } from '../injury/life';
import { reachEndOfRound, runDue } from '../time/agenda';
import { combatantOf, currentFight } from './order';
import { roundEnded, turnEnded, turnStarted } from './points';
import { publishTurn } from './publicity';

/** The first creature below a place that still takes turns. */
export function firstBelow(fight: Fight, creatures: State['creatures'], ceiling: number): string | null {
  let found: string | null = null;
  let highest = -Infinity;
  for (const id in fight.combatants) {
    const place = fight.combatants[id]?.place ?? Infinity;
    if (place >= ceiling || place <= highest || isGone(creatures[id] as Creature)) continue;
    found = id;
    highest = place;
  }
  return found;
}

function upcoming(table: Table): string | null {
  const fight = table.snapshot(currentFight(table));
  return firstBelow(fight, table.snapshot(table.state.creatures), fight.place ?? Infinity);
}

function endRound(table: Table, fight: Fight): void {
  fight.active = null;
  reachEndOfRound(fight);
  runDue(table);
  table.rules.fire(roundEnded, { table, creature: null });
  table.state.now++;
  fight.round++;
  fight.place = null;
  table.log?.('turn', `Round ${fight.round}`);
}

export function beginTurn(table: Table, creature: Creature): void {
  const fight = currentFight(table);
  const combatant = combatantOf(table, creature);
  const again = combatant.lastRound === fight.round;
  fight.active = creature.id;
  fight.place = combatant.place;
  combatant.lastRound = fight.round;
  publishTurn(table);
  table.log?.('turn', `${creature.name}’s turn`);
  runDue(table);
  if (!again && table.state.creatures[creature.id]) table.rules.fire(turnStarted, { table, creature });
}

export function nextTurn(table: Table): void {
  const fight = currentFight(table);
  const ending = fight.active === null ? undefined : table.state.creatures[fight.active];
  if (ending) table.rules.fire(turnEnded, { table, creature: ending });
  table.settle();
  let next = upcoming(table);
  if (next === null) {
    endRound(table, fight);
    next = upcoming(table);
  }
  if (next !== null) beginTurn(table, table.creature(next));
}

/** A creature that is not on the roster leaves the campaign too. If it was its turn, the next one starts. */
export function removeFromFight(table: Table, id: string): void {
  const { state } = table;
  const { fight } = state;
  if (!fight?.combatants[id]) return;
  delete fight.combatants[id];
  if (!state.party.includes(id)) delete state.creatures[id];
  if (fight.active !== id) return;
  fight.active = null;
  nextTurn(table);
}
