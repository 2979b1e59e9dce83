import type { Table } from '../../engine/table';
import type { Combatant, Fight } from '../../model/state';
import { currentFight } from './order';

const shownName = ({ alias, baseName }: Combatant) => alias ?? baseName;

/** How many creatures the players have seen under a name. */
export const seenAs = (fight: Fight, name: string): number =>
  fight.numbers.find((each) => each.name === name)?.last ?? 0;

function takeNumber(fight: Fight, name: string): number {
  const counter = fight.numbers.find((each) => each.name === name);
  if (counter) return ++counter.last;
  // One that was numbered under a plain label keeps its number when it is identified.
  const taken = Object.values(fight.combatants).map((other) => (shownName(other) === name && other.number) || 0);
  const last = Math.max(0, ...taken) + 1;
  fight.numbers.push({ name, last });
  return last;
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
    if (!table.state.party.includes(id)) combatant.number = takeNumber(fight, shownName(combatant));
  }
  for (const [id, combatant] of entries) {
    const creature = table.creature(id);
    if (table.state.party.includes(id)) continue;
    const kept = fight.started && creature.name !== combatant.baseName;
    const several = seenAs(fight, shownName(combatant)) > 1;
    creature.name =
      combatant.number && (several || kept) ? `${combatant.baseName} ${combatant.number}` : combatant.baseName;
  }
}

/** Moves the players' view of the turn on, unless it is a hidden creature's. */
export function publishTurn(table: Table): void {
  const fight = currentFight(table);
  if (fight.active === null || fight.combatants[fight.active]?.hidden) return;
  fight.publicTurn = { creature: fight.active, round: fight.round, at: table.state.now, place: fight.place };
}
