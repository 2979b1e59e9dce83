import { refuse } from '../../engine/refusal';
import type { Table } from '../../engine/table';
import type { Creature } from '../../model/creature';
import type { Combatant, Fight } from '../../model/state';
import { rollD20 } from '../statistics/checks';
import { initiativeBonus } from '../statistics/numbers';

export const currentFight = (table: Table): Fight =>
  table.state.fight ?? refuse('There is no fight. Add someone to start one.');

export const combatantOf = (table: Table, creature: Creature): Combatant =>
  currentFight(table).combatants[creature.id] ?? refuse(`${creature.name} is not in the fight.`);

/** Ids from the first to act to the last, then those with no initiative yet. */
export function orderOf({ combatants }: Fight): string[] {
  const place = (id: string) => combatants[id]?.place ?? -1e6;
  return Object.keys(combatants).sort((one, other) => place(other) - place(one));
}

const placesOfOthers = (table: Table, creature: Creature): number[] =>
  Object.entries(table.snapshot(currentFight(table).combatants))
    .flatMap(([id, { place }]) => (id === creature.id || place === null ? [] : place))
    .sort((one, other) => other - one);

/** Each initiative count is cut into bands, one for each modifier, so that the higher modifier wins a tie. */
const BAND = 0.01;

/** A tie of count and modifier is settled once, by a die, and lives on in the creature's place. */
export function setInitiative(table: Table, creature: Creature, initiative: number): void {
  const modifier = Math.max(-20, Math.min(79, initiativeBonus(table.stats(creature)).total));
  const low = initiative + (modifier + 20) * BAND;
  const tied = placesOfOthers(table, creature).filter((place) => place > low && place < low + BAND);
  const rank =
    tied.length > 0
      ? table.roll({ by: creature, label: 'Breaking a tie', sides: tied.length + 1, automatic: true }).amount - 1
      : 0;
  const combatant = combatantOf(table, creature);
  combatant.initiative = initiative;
  combatant.place = ((tied[rank - 1] ?? low + BAND) + (tied[rank] ?? low)) / 2;
}

export function rollInitiative(table: Table, creatures: Creature[]): void {
  const rolls = table.each(creatures, (creature) =>
    rollD20(table, creature, 'initiative', 'Initiative', initiativeBonus(table.stats(creature))),
  );
  for (const { creature, result } of rolls) {
    table.log?.('plain', `${creature.name} rolls `, result, ' for initiative.');
    setInitiative(table, creature, result.total);
  }
}

/** Puts a creature just ahead of a place, or with null last, and leaves its initiative count as it is. */
export function placeAhead(table: Table, creature: Creature, of: number | null): void {
  const places = placesOfOthers(table, creature);
  const above = places.findLast((place) => of === null || place > of);
  const below = of ?? (above ?? 1) - BAND;
  combatantOf(table, creature).place = (below + Math.min(above ?? Infinity, below + BAND)) / 2;
}
