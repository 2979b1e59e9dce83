import type { Table } from '../../engine/table';
import { agenda, type AgendaEntry } from '../../model/agenda';
import type { Creature, Moment, Timer } from '../../model/creature';
import type { Fight, State } from '../../model/state';
import { hasTurnLeft } from '../../model/turn-order';
import { endEffect } from './effects';

/** Below every place in the order. */
const END_OF_ROUND = -1e9;

export const runningFight = (state: State): Fight | null => (state.fight?.started ? state.fight : null);

/** So many rounds from this point in the order, whoever then stands there. */
export function after(table: Table, rounds: number): Moment {
  const place = runningFight(table.state)?.place ?? null;
  const at = table.state.now + Math.max(0, rounds);
  return place === null ? { at } : { at, place };
}

/** The start of a creature's next turn. Outside a fight, a round from now. */
export function nextTurnOf(table: Table, creature: Creature): Moment {
  const fight = runningFight(table.state);
  const own = fight?.combatants[creature.id];
  const stillToCome = fight && own && own.lastRound !== fight.round && hasTurnLeft(own, fight.round, fight.place);
  return { at: table.state.now + (stillToCome ? 0 : 1), turn: creature.id };
}

export const endOfRound = (table: Table, roundsOn = 0): Moment => ({
  at: table.state.now + roundsOn,
  place: END_OF_ROUND,
});

/** Marks the point after the round's last turn, where whatever waits for the round's end falls due. */
export function reachEndOfRound(fight: Fight): void {
  fight.place = END_OF_ROUND;
}

export function schedule(table: Table, creature: Creature, timer: Omit<Timer, 'id'>): void {
  creature.timers.push({ id: table.newId('t'), ...timer });
}

export function unschedule(creature: Creature, matches: (timer: Timer) => boolean): void {
  if (creature.timers.some(matches)) creature.timers = creature.timers.filter((timer) => !matches(timer));
}

export function hasCome(state: State, { at, place, turn }: Moment): boolean {
  const fight = runningFight(state);
  if (at !== state.now) return at < state.now;
  if (!fight) return place !== END_OF_ROUND;
  if (turn !== undefined && fight.combatants[turn]) return fight.active === turn || fight.place === END_OF_ROUND;
  return place === undefined || (fight.place ?? Infinity) <= place;
}

function runEntry(table: Table, { creature: id, kind, id: entry }: AgendaEntry): void {
  const creature = table.state.creatures[id];
  if (!creature) return;
  if (kind === 'effect') return endEffect(table, creature, entry);
  const timer = creature.timers.find((each) => each.id === entry);
  if (!timer || (creature.life === 'dead' && !timer.posthumous)) return;
  unschedule(creature, (each) => each.id === entry);
  table.rules.timers[timer.kind]?.({ table, creature, timer });
}

/** Runs whatever has fallen due. Different creatures are asked together; one creature's rolls depend on each other. */
export function runDue(table: Table): void {
  const { state } = table;
  const due = agenda(table.snapshot(state.creatures), state.now).filter((entry) => hasCome(state, entry.due));
  if (due.length === 0) return;
  const unanswered = new Set<string>();
  table.each(due, (entry) => {
    if (unanswered.has(entry.creature)) return;
    unanswered.add(entry.creature);
    runEntry(table, entry);
    unanswered.delete(entry.creature);
  });
  table.settle();
}
