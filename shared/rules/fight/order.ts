import { clamp, uniqBy } from 'es-toolkit';
import { refuse } from '../../engine/refusal';
import type { Table } from '../../engine/table';
import type { Creature } from '../../model/creature';
import type { Combatant, Fight } from '../../model/state';
import { rollD20 } from '../creature/statistics/checks';
import { initiativeBonus } from '../creature/statistics/numbers';
import { tieRanked } from '../points/fight';

export const currentFight = (table: Table): Fight =>
  table.state.fight ?? refuse('There is no fight. Add someone to start one.');

export const combatantOf = (table: Table, creature: Creature): Combatant =>
  currentFight(table).combatants[creature.id] ?? refuse(`${creature.name} is not in the fight.`);

/** Ids from the first to act to the last, then those with no initiative yet. */
export function orderOf({ combatants }: Fight): string[] {
  return Object.keys(combatants)
    .map((id) => ({ id, place: combatants[id]?.place ?? -1e6 }))
    .sort((one, other) => other.place - one.place)
    .map(({ id }) => id);
}

/** Everyone who shares a creature's initiative, itself first. */
function groupOf(table: Table, creature: Creature): string[] {
  const { group } = combatantOf(table, creature);
  if (!group) return [creature.id];
  const fight = table.snapshot(currentFight(table));
  return [creature.id, ...orderOf(fight).filter((id) => id !== creature.id && fight.combatants[id]?.group === group)];
}

function placesApartFrom(table: Table, ids: string[]) {
  const combatants = table.snapshot(currentFight(table).combatants);
  const places: { place: number; group?: string }[] = [];
  for (const id in combatants) {
    const { place, group } = combatants[id] as Combatant;
    if (place !== null && !ids.includes(id)) places.push({ place, group });
  }
  return places.sort((one, other) => other.place - one.place);
}

/** Spreads creatures evenly between two places. */
function seat(table: Table, ids: string[], above: number, below: number, initiative?: number | null): void {
  ids.forEach((id, index) => {
    const combatant = combatantOf(table, table.creature(id));
    combatant.place = above - ((above - below) * (index + 1)) / (ids.length + 1);
    if (initiative !== undefined) combatant.initiative = initiative;
  });
}

/** Each initiative count is cut into bands, one for each modifier, so that the higher modifier wins a tie. */
const BAND = 0.01;

/** A tie of count and modifier is settled once, by a die, and lives on in the creature's place. Its group goes with it. */
export function setInitiative(table: Table, creature: Creature, initiative: number): void {
  const { rank } = table.rules.pipe(tieRanked, { table, creature, rank: initiativeBonus(table.stats(creature)).total });
  const low = initiative + (clamp(rank, -20, 79) + 20) * BAND;
  const group = groupOf(table, creature);
  const tied = placesApartFrom(table, group).filter(({ place }) => place > low && place < low + BAND);
  const gaps = [...tied.keys(), tied.length].filter(
    (gap) => !tied[gap]?.group || tied[gap].group !== tied[gap - 1]?.group,
  );
  const drawn =
    gaps.length > 1
      ? table.roll({ by: creature, label: 'Breaking a tie', sides: gaps.length, automatic: true }).amount
      : 1;
  const gap = gaps[drawn - 1] ?? 0;
  seat(table, group, tied[gap - 1]?.place ?? low + BAND, tied[gap]?.place ?? low, initiative);
}

/** The first of a group rolls for all of it. */
export function rollInitiative(table: Table, creatures: Creature[]): void {
  const rollers = uniqBy(creatures, (creature) => combatantOf(table, creature).group ?? creature.id);
  const rolls = table.each(rollers, (creature) =>
    rollD20(table, creature, 'initiative', 'Initiative', initiativeBonus(table.stats(creature))),
  );
  for (const { creature, result } of rolls) {
    const whose = combatantOf(table, creature).group ? 'the group’s ' : '';
    table.log?.('plain', `${creature.name} rolls `, result, ` for ${whose}initiative.`);
    setInitiative(table, creature, result.total);
  }
}

/** Puts a creature and its group just ahead of a place, or with null last, and leaves the initiative count as it is. */
export function placeAhead(table: Table, creature: Creature, of: number | null): void {
  const group = groupOf(table, creature);
  const above = placesApartFrom(table, group).findLast(({ place }) => of === null || place > of)?.place;
  const below = of ?? (above ?? 1) - BAND;
  seat(table, group, Math.min(above ?? Infinity, below + BAND), below);
}

/** Puts creatures just behind another, on its initiative count. */
export function placeBehind(table: Table, creatures: Creature[], leader: Creature): void {
  const { place, initiative } = combatantOf(table, leader);
  if (place === null) return;
  const ids = creatures.map(({ id }) => id);
  const below = placesApartFrom(table, ids).find((other) => other.place < place)?.place;
  seat(table, ids, place, Math.max(below ?? -Infinity, place - BAND / 2), initiative);
}

/** Has creatures act together, on the count of the first that has one. */
export function formGroup(table: Table, creatures: Creature[]): void {
  const group = table.newId('g');
  for (const creature of creatures) combatantOf(table, creature).group = group;
  const placed = creatures.filter((creature) => combatantOf(table, creature).place !== null);
  const leader = placed.find(({ id }) => id === currentFight(table).active) ?? placed[0];
  if (leader)
    placeBehind(
      table,
      creatures.filter((creature) => creature !== leader),
      leader,
    );
}
