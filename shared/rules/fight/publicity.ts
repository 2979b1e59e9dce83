import { groupBy } from 'es-toolkit';
import type { Table } from '../../engine/table';
import type { Creature } from '../../model/creature';
import type { Combatant, Fight } from '../../model/state';
import { hitPoints } from '../creature/injury/thresholds';
import { currentFight } from './order';

const shownName = (table: Table, id: string, { baseName }: Combatant) => table.creature(id).alias ?? baseName;

/** One that fights on below 0 hp is still standing, and one beaten senseless is not. */
export const isDown = ({ life, nonlethal }: Creature, hp: number, unconscious: boolean): boolean =>
  life === 'dead' || (unconscious && (life !== 'up' || nonlethal > hp));

/** How many creatures the players have seen under a name. */
export const seenAs = (fight: Fight, name: string): number =>
  fight.numbers.find((each) => each.name === name)?.last ?? 0;

function takeNumber(table: Table, fight: Fight, name: string): number {
  const counter = fight.numbers.find((each) => each.name === name);
  if (counter) return ++counter.last;
  // One that was numbered under a plain label keeps its number when it is identified.
  const taken = Object.entries(fight.combatants).map(
    ([id, other]) => (shownName(table, id, other) === name && other.number) || 0,
  );
  const last = Math.max(0, ...taken) + 1;
  fight.numbers.push({ name, last });
  return last;
}

const letters = (index: number): string =>
  (index < 26 ? '' : letters(Math.floor(index / 26) - 1)) + String.fromCharCode(65 + (index % 26));

/** A number would show in a gap among those that the players see, so the unseen who share a name get letters. */
function giveLetters(combatants: Combatant[]): void {
  if (combatants.every(({ publicId }) => publicId !== null)) return;
  for (const namesakes of Object.values(groupBy(combatants, ({ baseName }) => `named ${baseName}`))) {
    if (namesakes.length < 2) continue;
    let last = Math.max(...namesakes.map(({ letter }) => letter ?? -1));
    for (const combatant of namesakes) if (combatant.publicId === null) combatant.letter ??= ++last;
  }
}

/**
 * Gives public ids and numbers to those whom the players can now see. They count only what has been seen, so no gap
 * betrays a hidden creature. Until the fight starts nothing has been seen, and they are dealt afresh.
 */
export function publish(table: Table): void {
  const fight = currentFight(table);
  if (!fight.started) {
    fight.seen = 0;
    fight.numbers = [];
    for (const combatant of Object.values(fight.combatants)) combatant.publicId = combatant.number = null;
  }
  // The party comes first, so that its ids do not depend on when the foes were added.
  const isFoe = (id: string) => Number(table.creature(id).side === 'foe');
  const entries = Object.entries(fight.combatants).sort(([one], [other]) => isFoe(one) - isFoe(other));
  for (const [id, combatant] of entries) {
    if (combatant.hidden || combatant.publicId !== null) continue;
    combatant.publicId = ++fight.seen;
    if (!table.state.party.includes(id)) combatant.number = takeNumber(table, fight, shownName(table, id, combatant));
  }
  const strangers = entries.filter(([id]) => !table.state.party.includes(id));
  giveLetters(strangers.map(([, combatant]) => combatant));
  for (const [id, combatant] of strangers) {
    const creature = table.creature(id);
    const { baseName, number, letter, publicId } = combatant;
    const numbered = `${baseName} ${number}`;
    const kept = fight.started && creature.name === numbered;
    if (number && (kept || seenAs(fight, shownName(table, id, combatant)) > 1)) creature.name = numbered;
    else creature.name = publicId === null && letter !== undefined ? `${baseName} ${letters(letter)}` : baseName;
  }
}

/** Moves the players' view of the turn on, unless that would betray a hidden creature, or that a fallen foe is alive. */
export function publishTurn(table: Table): void {
  const fight = currentFight(table);
  if (fight.active === null || fight.combatants[fight.active]?.hidden) return;
  const creature = table.creature(fight.active);
  const senseless = creature.side === 'foe' && table.stats(creature).is('unconscious');
  if (senseless && isDown(creature, hitPoints(table, creature), true)) return;
  fight.publicTurn = { creature: fight.active, round: fight.round, at: table.state.now, place: fight.place };
}
