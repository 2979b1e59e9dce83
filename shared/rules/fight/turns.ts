import type { Table } from '../../engine/table';
import type { Creature } from '../../model/creature';
import type { Combatant, Fight, State } from '../../model/state';
import { opponentOf } from '../encounters/opposition';
import { detach } from '../effects/effects';
import { isGone } from '../injury/life';
import { reachEndOfRound, runDue } from '../time/agenda';
import { combatantOf, currentFight } from './order';
import { leftFight, roundEnded, roundStarted, turnEnded, turnStarted } from './points';
import { publishTurn } from './publicity';

/** The first creature below a place that still takes turns. */
export function firstBelow(
  fight: Fight,
  creatures: State['creatures'],
  ceiling: number,
  round = fight.round,
): string | null {
  let found: string | null = null;
  let highest = -Infinity;
  for (const id in fight.combatants) {
    const combatant = fight.combatants[id] as Combatant;
    const place = combatant.place ?? Infinity;
    if (place >= ceiling || place <= highest || isGone(creatures[id] as Creature)) continue;
    if (combatant.arrival || (round === 0 && combatant.unaware)) continue;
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
  beginRound(table);
}

export function beginRound(table: Table): void {
  const { round } = currentFight(table);
  table.log?.('turn', round === 0 ? 'Surprise round' : `Round ${round}`);
  table.rules.fire(roundStarted, { table, creature: null });
}

const countsOfATurn = ['spent', 'unfinished', 'grapples', 'opportunities', 'cleaved'] as const;

export function beginTurn(table: Table, creature: Creature): void {
  const fight = currentFight(table);
  const combatant = combatantOf(table, creature);
  const again = combatant.lastRound === fight.round;
  fight.active = creature.id;
  fight.place = combatant.place;
  combatant.lastRound = fight.round;
  if (combatant.waiting) delete combatant.waiting;
  // Deleting a field on every turn would make the combatant slow to read.
  if (!again) for (const count of countsOfATurn) if (combatant[count]) combatant[count] = undefined;
  publishTurn(table);
  table.log?.('turn', `${creature.name}’s turn`);
  runDue(table);
  if (!again && table.state.creatures[creature.id]) table.rules.fire(turnStarted, { table, creature });
}

export function nextTurn(table: Table): void {
  const fight = currentFight(table);
  const ending = fight.active === null ? undefined : table.state.creatures[fight.active];
  const combatant = ending && fight.combatants[ending.id];
  if (combatant && combatant.endedRound !== fight.round) {
    combatant.endedRound = fight.round;
    table.rules.fire(turnEnded, { table, creature: ending });
    // Whatever took it out of the fight has passed the turn on already.
    if (fight.active !== ending.id) return;
  }
  table.settle();
  let next = upcoming(table);
  if (next === null) {
    endRound(table, fight);
    next = upcoming(table);
  }
  if (next !== null) beginTurn(table, table.creature(next));
}

/** Effects with the tag `fight`, such as a hold or a stance, mean nothing outside one. */
export const shedFightEffects = (table: Table, creature: Creature): void =>
  detach(table, creature, ({ tags }) => tags?.includes('fight') ?? false);

/** A creature that is not on the roster leaves the campaign too. If it was its turn, the next one starts. */
export function removeFromFight(table: Table, id: string): void {
  const { state } = table;
  const { fight } = state;
  const combatant = fight?.combatants[id];
  if (!combatant) return;
  delete fight.combatants[id];
  const creature = state.creatures[id];
  if (creature && fight.started) (fight.departed ??= []).push(...opponentOf(creature, combatant));
  if (creature) table.rules.fire(leftFight, { table, creature });
  if (!state.party.includes(id)) delete state.creatures[id];
  else if (creature) shedFightEffects(table, creature);
  if (fight.active !== id) return;
  fight.active = null;
  nextTurn(table);
}

/** A paused fight passes the turn on when it is resumed. */
export function removeFromEveryFight(table: Table, id: string): void {
  removeFromFight(table, id);
  for (const { fight } of Object.values(table.state.paused)) {
    delete fight.combatants[id];
    if (fight.active === id) fight.active = null;
  }
}
