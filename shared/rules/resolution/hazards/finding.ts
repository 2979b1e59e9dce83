// Searching for a trap and disarming it, both in secret.
import type { Table } from '../../../engine/table';
import type { Creature } from '../../../model/creature';
import type { PlacedTrap } from '../../../model/trap';
import { listed, plural } from '../../../model/words';
import { skillBonus } from '../../creature/statistics/skills';
import type { Stats } from '../../creature/statistics/stats';
import { skillTotal, type Attempt } from '../rolls/attempts';
import { spring, stop } from './springing';

/** Anyone can find a mechanical trap of up to this DC. */
const SIMPLE = 20;
const STONE = ['stonework'];

/** Whatever gives a bonus on searching stonework lets its holder find the traps in it too. */
const knowsStone = (stats: Stats) => skillBonus(stats, 'search', STONE).total > skillBonus(stats, 'search').total;

export function search(
  table: Table,
  placed: PlacedTrap,
  searchers: Creature[],
  { stonework, take }: Pick<Attempt, 'take'> & { stonework: boolean },
): void {
  const { name, kind, search: dc } = placed.trap;
  table.secret = true;
  const finders = table
    .each(searchers, (creature) => {
      const stats = table.stats(creature);
      const simple = kind === 'mechanical' && dc <= SIMPLE;
      if (!simple && !stats.hasFlag('finds-traps') && !(stonework && knowsStone(stats))) {
        table.log?.('plain', `${creature.name} has no trapfinding, and cannot find it.`);
        return [];
      }
      const total = skillTotal(table, creature, 'search', dc, { take, tags: ['trap', ...(stonework ? STONE : [])] });
      return total !== null && total >= dc ? creature.name : [];
    })
    .flat();
  if (finders.length > 0) placed.found = true;
  table.log?.('cue', finders.length > 0 ? `${name} is found by ${listed(finders)}.` : 'Nobody finds a trap.');
}

export function disarm(table: Table, placed: PlacedTrap, creature: Creature, take: Attempt['take']): void {
  const { name, kind, disable: dc } = placed.trap;
  const skilled = table.stats(creature).hasFlag('disarms-magic-traps');
  if (kind !== 'mechanical' && !skilled)
    return table.log?.('cue', `${creature.name} has no trapfinding, and cannot disarm a magic trap.`);
  table.secret = true;
  const total = skillTotal(table, creature, 'disable device', dc, { take, tags: ['trap'] });
  table.secret = false;
  if (total === null) return;
  placed.found = true;
  if (total <= dc - 5) return spring(table, placed, [creature]);
  const time = plural(
    table.rollFormula(null, 'Rounds of work', dc < 15 ? '1' : dc < 20 ? '1d4' : '2d4').total,
    'round',
  );
  if (total < dc) return table.log?.('cue', `After ${time} the trap is still set, and ${creature.name} can try again.`);
  placed.state = 'disabled';
  stop(table, placed);
  const mastered = skilled && total >= dc + 10 ? ` ${creature.name} could lead the party past and leave it set.` : '';
  table.log?.('cue', `${name} is disabled after ${time}.${mastered}`);
}
