import { sum } from 'es-toolkit';
import type { Table } from '../../../engine/table';
import type { Creature } from '../../../model/creature';
import { gold } from '../../../model/words';
import { rebuild } from '../building/rebuild';
import { markMilestone } from '../../creature/milestones';

/** Pays whole coppers from the purse, in proportion to the shares. What will not divide stays in it. */
export function shareOut(table: Table, total: number, members: Creature[], shares = members.map(() => 1)): void {
  for (const [index, member] of members.entries()) {
    const copper = Math.floor((total * (shares[index] ?? 0)) / sum(shares));
    if (!copper) continue;
    table.state.purse -= copper;
    member.coins = (member.coins ?? 0) + copper;
    rebuild(table, member);
    table.log?.('plain', `${member.name} takes ${gold(copper)} from the purse.`);
    markMilestone(table, 'award');
  }
  table.log?.('plain', `The purse now holds ${gold(table.state.purse)}.`);
}
