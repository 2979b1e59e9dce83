import type { Table } from '../../../engine/table';
import type { Treasure } from '../../../model/encounter';
import { gold } from '../../../model/words';
import { treasureTaken } from '../../points/gear';
import { markMilestone } from '../../creature/milestones';

export function takeTreasure(table: Table, { copper, items }: Treasure, from: string): void {
  const finds = [copper > 0 && gold(copper), ...items.split('\n').map((line) => line.trim())].filter(Boolean);
  if (finds.length === 0) return;
  table.state.purse += copper;
  table.log?.('plain', `Treasure (${from}): ${finds.join('; ').replace(/\.$/, '')}.`);
  markMilestone(table, 'award');
  table.rules.fire(treasureTaken, { table, creature: null, copper });
}
