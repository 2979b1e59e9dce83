import type { Table } from '../../engine/table';
import type { Creature } from '../../model/creature';

/** Undefined too while the master is retired or in the Memorial. */
export const masterOf = (table: Table, { bond }: Creature): Creature | undefined =>
  bond && table.state.creatures[bond.master];

/** Those that are still in play and in its service. */
export const companionsOf = (table: Table, { id, companions = [] }: Creature): Creature[] =>
  companions.flatMap((each) => {
    const companion = table.state.creatures[each];
    return companion?.bond?.master === id ? companion : [];
  });
