import { groupBy, partition } from 'es-toolkit';
import { refuse } from '../../engine/refusal';
import type { Table } from '../../engine/table';
import { foesText } from '../../model/challenge';
import type { Creature } from '../../model/creature';
import type { Fight, State } from '../../model/state';
import { listed, plural } from '../../model/words';
import { markMilestone } from '../creature/milestones';
import { leaveSpoils } from './encounters/remains';
import { opposition } from './encounters/opposition';
import { MOST_COMBATANTS } from '../creature/selection';
import { currentFight, rollInitiative } from './order';
import { enteredFight, fightEnding } from '../points/fight';
import { publish } from './publicity';
import { catchFlatFooted, findFooting, isNeverSurprised } from './surprise';
import { beginRound, comeLate, nextTurn, shedFightEffects } from './turns';

/** The current fight, or a new one that has not started. */
export function openFight(table: Table, name = 'Fight'): Fight {
  table.state.fight ??= {
    id: table.newId('f'),
    name,
    started: false,
    round: 0,
    active: null,
    place: null,
    publicTurn: null,
    combatants: {},
    seen: 0,
    numbers: [],
    switches: [],
  };
  return table.state.fight;
}

/** Brings creatures into the order, but for those still on their way. */
export function enter(table: Table, all: Creature[]): void {
  const { combatants } = currentFight(table);
  const creatures = all.filter(({ id }) => !combatants[id]?.arrival);
  rollInitiative(
    table,
    creatures.filter(({ id }) => combatants[id]?.place === null),
  );
  for (const creature of creatures) {
    comeLate(table, creature);
    table.rules.fire(enteredFight, { table, creature });
  }
}

/** Each by name, or a crowd by its kinds, as the subject of a verb that is given in the plural. */
export function rollCall({ combatants }: Fight, creatures: Creature[], verb: string): string {
  const kinds = groupBy(creatures, ({ id, name }) => `× ${combatants[id]?.baseName ?? name}`);
  const names =
    creatures.length > 8
      ? Object.entries(kinds).map(([kind, { length }]) => `${length} ${kind}`)
      : creatures.map(({ name }) => name);
  return `${listed(names)} ${verb}${creatures.length === 1 ? 's' : ''}`;
}

/** `arrange` may group or place the newcomers before they are seen and roll for initiative. */
export function joinFight(table: Table, creatures: Creature[], hidden = false, arrange?: () => void): void {
  const fight = openFight(table);
  if (Object.keys(fight.combatants).length + creatures.length > MOST_COMBATANTS) {
    refuse(`A fight holds at most ${MOST_COMBATANTS.toLocaleString('en')} creatures.`);
  }
  for (const creature of creatures) {
    const { id, name, side, sheet } = creature;
    if (side === 'foe' && table.state.options.plainLabels)
      creature.alias ??= `${sheet.size} ${sheet.type.toLowerCase()}`;
    fight.combatants[id] = {
      initiative: null,
      place: null,
      lastRound: null,
      hidden,
      publicId: null,
      number: null,
      baseName: name,
    };
    const endedRound = fight.lastTurns?.[id];
    if (endedRound !== undefined) fight.combatants[id].endedRound = endedRound;
  }
  arrange?.();
  publish(table);
  if (table.log && creatures.length > 0) {
    const due = fight.combatants[(creatures[0] as Creature).id]?.arrival?.round;
    table.log('plain', `${rollCall(fight, creatures, 'join')} the fight${due ? ` in round ${due}` : ''}.`);
  }
  if (fight.started) enter(table, creatures);
}

export function startFight(table: Table): void {
  const fight = currentFight(table);
  const creatures = Object.keys(fight.combatants).map((id) => table.creature(id));
  if (fight.started) refuse('The fight has already started.');
  if (creatures.length === 0) refuse('Add someone to the fight first.');
  publish(table);
  fight.started = true;
  for (const creature of creatures)
    if (isNeverSurprised(table, creature)) delete fight.combatants[creature.id]?.unaware;
  const present = Object.values(fight.combatants).filter(({ arrival }) => !arrival);
  fight.round = present.some(({ unaware }) => unaware) && present.some(({ unaware }) => !unaware) ? 0 : 1;
  enter(table, creatures);
  beginRound(table);
  nextTurn(table);
}

/** Takes the fight, and its creatures that are not on the roster, out of play. */
function setAside(state: State, fight: Fight): State['creatures'] {
  const taken: State['creatures'] = {};
  for (const id of Object.keys(fight.combatants)) {
    if (state.party.includes(id)) continue;
    taken[id] = state.creatures[id] as Creature;
    delete state.creatures[id];
  }
  state.fight = null;
  return taken;
}

function logEnding(table: Table, fight: Fight, creatures: State['creatures']): void {
  table.log?.('turn', `${fight.name} ends`);
  if (!fight.started || !table.log) return;
  const met = opposition(table.snapshot(fight), creatures, false);
  table.log(
    'plain',
    `${fight.name}: ${plural(Math.max(1, fight.round), 'round')}${met.length > 0 ? ` against ${foesText(met)}` : ''}.`,
  );
  markMilestone(table, 'fight');
  leaveSpoils(table, fight, creatures);
}

export function endFight(table: Table): void {
  const fight = currentFight(table);
  if (fight.started) table.rules.fire(fightEnding, { table, creature: null });
  for (const id in fight.combatants) shedFightEffects(table, table.creature(id));
  table.settle();
  logEnding(table, fight, table.state.creatures);
  setAside(table.state, fight);
}

export function pauseFight(table: Table, frozen = false): void {
  const { state } = table;
  const fight = currentFight(table);
  for (const id of state.party) findFooting(table, table.creature(id));
  table.settle();
  table.log?.('turn', `${fight.name} is paused`);
  const [carried, areas] = partition(state.areas ?? [], ({ follows = '' }) => state.party.includes(follows));
  if (areas.length > 0) state.areas = carried;
  const creatures = setAside(state, fight);
  state.paused[fight.id] = { fight, creatures, ...(areas.length > 0 && { areas }), pausedAt: state.now, frozen };
}

const pausedFight = (table: Table, id: string) => table.state.paused[id] ?? refuse('That fight is no longer paused.');

export function dropPausedFight(table: Table, id: string): void {
  const paused = pausedFight(table, id);
  logEnding(table, paused.fight, paused.creatures);
  delete table.state.paused[id];
  const { party, fight } = table.state;
  for (const member of party) if (!fight?.combatants[member]) shedFightEffects(table, table.creature(member));
}

/** The fight that is on, or with another's id a paused one, with the creatures that it holds. */
export const fightById = (table: Table, id?: string): { fight: Fight; creatures: State['creatures'] } =>
  id === undefined || id === table.state.fight?.id
    ? { fight: currentFight(table), creatures: table.state.creatures }
    : pausedFight(table, id);

/** Whatever fight is on is paused in its turn. The monsters' timers have as long to run as they had. */
export function resumeFight(table: Table, id: string): void {
  const { state } = table;
  const { fight, creatures, areas, pausedAt } = pausedFight(table, id);
  if (state.fight) pauseFight(table);
  delete state.paused[id];
  state.fight = fight;
  const frozenFor = state.now - pausedAt;
  if (fight.publicTurn) fight.publicTurn.at += frozenFor;
  for (const { next, ends } of areas ?? []) for (const moment of [next, ends]) if (moment) moment.at += frozenFor;
  if (areas) (state.areas ??= []).push(...areas);
  for (const creature of Object.values(creatures)) {
    for (const moment of [...creature.effects.map(({ ends }) => ends), ...creature.timers.map(({ due }) => due)]) {
      if (moment) moment.at += frozenFor;
    }
    state.creatures[creature.id] = creature;
    table.changed(creature);
  }
  for (const member of state.party) {
    if (fight.started && fight.combatants[member]?.lastRound === null) catchFlatFooted(table, table.creature(member));
  }
  table.log?.('turn', `${fight.name} goes on`);
  if (fight.started && fight.active === null) nextTurn(table);
}
