import { refuse } from '../../../engine/refusal';
import type { Table } from '../../../engine/table';
import { MOST_TRAPS, type Trap } from '../../../model/trap';

export function placeTrap(table: Table, trap: Trap): void {
  const traps = (table.state.traps ??= []);
  if (traps.length >= MOST_TRAPS) refuse(`The table holds at most ${MOST_TRAPS} traps.`);
  traps.push({ id: table.newId('p'), trap: structuredClone(trap), found: false, state: 'armed' });
}
