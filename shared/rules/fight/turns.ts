import type { Table } from '../../engine/table';
import type { Creature, Effect } from '../../model/creature';
import type { Combatant, Fight, State } from '../../model/state';
import { goesBefore, hasTurnLeft } from '../../model/turn-order';
import { departureOf } from './encounters/opposition';
import { remainsOf } from './encounters/remains';
import { detach } from '../creature/effects';
import { isGone } from '../creature/injury/life';
import { reachEndOfRound, runDue } from '../creature/agenda';
import { combatantOf, currentFight } from './order';
import { leftFight, roundEnded, roundStarted, turnEnded, turnStarted } from '../points/fight';
import { publishTurn } from './publicity';

/** Who follows the active creature in this round, or with a later `round` who opens that one. */
export function nextUp(fight: Fight, creatures: State['creatures'], round = fight.round): string | null {
  const active = round === fight.round ? fight.active : null;
  let found: string | null = null;
  let first: Combatant | undefined;
  for (const id in fight.combatants) {
    const combatant = fight.combatants[id] as Combatant;
    if (id === active || !hasTurnLeft(combatant, round, fight.place)) continue;
    if ((first && !goesBefore(combatant, first, round)) || isGone(creatures[id] as Creature)) continue;
    found = id;
    first = combatant;
  }
  return found;
}

const upcoming = (table: Table): string | null =>
  nextUp(table.snapshot(currentFight(table)), table.snapshot(table.state.creatures));

/** For one that can take turns from now on, and could not as the round began. If its count has passed, it waits. */
export function comeLate(table: Table, creature: Creature): void {
  const { fight } = table.state;
  const combatant = fight?.combatants[creature.id];
  if (combatant && fight.place !== null && !combatant.summoned) combatant.cameLate = fight.round;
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

/** The fields are emptied and not deleted, which on every turn would make the combatant slow to read. */
function clearCounts(combatant: Combatant): void {
  combatant.spent &&= undefined;
  combatant.unfinished &&= undefined;
  combatant.grapples &&= undefined;
  combatant.opportunities &&= undefined;
  combatant.uses &&= undefined;
}

export function beginTurn(table: Table, creature: Creature): void {
  const fight = currentFight(table);
  const combatant = combatantOf(table, creature);
  const again = combatant.lastRound === fight.round;
  fight.active = creature.id;
  fight.place = combatant.place;
  combatant.lastRound = fight.round;
  if (combatant.waiting) delete combatant.waiting;
  if (combatant.resumes !== undefined) delete combatant.resumes;
  if (!again) clearCounts(combatant);
  table.log?.('turn', `${creature.name}’s turn`);
  runDue(table);
  if (!again && table.state.creatures[creature.id]) table.rules.fire(turnStarted, { table, creature });
  publishTurn(table);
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

/** A character can come back into the fight, but not to a second turn in one round. */
function strikeOff({ party }: State, fight: Fight, id: string): void {
  if (fight.combatants[id]?.lastRound === fight.round && party.includes(id)) (fight.lastTurns ??= {})[id] = fight.round;
  delete fight.combatants[id];
}

/** Ends its part in the fight, if it has one, and whatever it keeps up there. Returns whether it leaves the turn vacant. */
export function leaveOrder(table: Table, creature: Creature): boolean {
  const { fight } = table.state;
  const combatant = fight?.combatants[creature.id];
  if (combatant) {
    strikeOff(table.state, fight, creature.id);
    if (fight.started) (fight.departed ??= []).push(...departureOf(creature, combatant));
    if (fight.started && table.log && !table.state.party.includes(creature.id))
      (fight.remains ??= []).push(...remainsOf(table.snapshot(creature), table.snapshot(combatant), true));
  }
  table.rules.fire(leftFight, { table, creature });
  shedFightEffects(table, creature);
  if (fight?.active !== creature.id) return false;
  fight.active = null;
  return true;
}

/** A creature that is not on the roster leaves the campaign too. If it was its turn, the next one starts. */
export function removeFromFight(table: Table, id: string): void {
  const { state } = table;
  if (!state.fight?.combatants[id]) return;
  const hadTheTurn = leaveOrder(table, table.creature(id));
  if (!state.party.includes(id)) delete state.creatures[id];
  if (hadTheTurn) nextTurn(table);
}

/** Holds and the like that bind it to those who stay are broken. A vacant turn passes on when the fight is resumed. */
export function removeFromPausedFights(table: Table, id: string): void {
  const binds = ({ source, tags }: Effect) => source === id && tags?.includes('fight');
  for (const { fight, creatures } of Object.values(table.state.paused)) {
    strikeOff(table.state, fight, id);
    if (fight.active === id) fight.active = null;
    for (const other of Object.values(creatures))
      if (other.effects.some(binds)) other.effects = other.effects.filter((effect) => !binds(effect));
  }
}
