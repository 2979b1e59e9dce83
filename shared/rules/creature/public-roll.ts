import type { Table } from '../../engine/table';
import type { PublicRoll } from '../../model/state';

/** Keeps a roll for the players' screen, unless the DM rolled it in secret or a hidden creature had a part in it. */
export function showRoll(table: Table, roll: PublicRoll, opponent = roll.target): void {
  const { fight } = table.state;
  if (table.secret || !fight?.started) return;
  const isSeen = (id: string) => fight.combatants[id]?.hidden === false;
  const takingPart = [roll.creature, opponent ?? roll.creature, fight.active ?? roll.creature];
  if (takingPart.every(isSeen) && fight.publicTurn?.creature === fight.active) fight.lastRoll = roll;
}
