import type { Table } from '../../engine/table';
import type { Combatant, Fight } from '../../model/state';
import { currentFight } from './order';

const shownName = ({ alias, baseName }: Combatant) => alias ?? baseName;

function takeNumber(fight: Fight, name: string): number {
  const counter = fight.numbers.find((each) => each.name === name);
  if (counter) return ++counter.last;
  fight.numbers.push({ name, last: 1 });
  return 1;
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
  }
  // The party comes first, so that its ids do not depend on when the foes were added.
  const isFoe = (id: string) => Number(table.creature(id).side === 'foe');
  const entries = Object.entries(fight.combatants).sort(([one], [other]) => isFoe(one) - isFoe(other));
  for (const [id, combatant] of entries) {
    if (!fight.started) combatant.publicId = combatant.number = null;
    if (combatant.hidden || combatant.publicId !== null) continue;
    combatant.publicId = ++fight.seen;
    if (!table.state.party.includes(id)) combatant.number = takeNumber(fight, shownName(combatant));
  }
  for (const [id, combatant] of entries) {
    const creature = table.creature(id);
    if (table.state.party.includes(id)) continue;
    const kept = fight.started && creature.name !== combatant.baseName;
    const several = (fight.numbers.find(({ name }) => name === shownName(combatant))?.last ?? 0) > 1;
    creature.name =
      combatant.number && (several || kept) ? `${combatant.baseName} ${combatant.number}` : combatant.baseName;
  }
}

/** Moves the players' view of the turn on, unless it is a hidden creature's. */
export function publishTurn(table: Table): void {
  const fight = currentFight(table);
  if (fight.active === null || fight.combatants[fight.active]?.hidden) return;
  fight.publicTurn = { creature: fight.active, round: fight.round, at: table.state.now };
}
