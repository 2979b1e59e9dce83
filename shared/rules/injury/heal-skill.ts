import type { Table } from '../../engine/table';
import type { Creature } from '../../model/creature';
import { hindrance } from '../fight/acting';
import { rollD20 } from '../statistics/checks';
import { fromPrinted } from '../statistics/numbers';
import { tagged } from '../statistics/points';

export const canTend = (table: Table, healer: Creature): boolean => !hindrance(table.stats(healer), 'standard');

/** Heal can be tried untrained, and like any skill check knows no automatic success or failure. */
export function healCheck(table: Table, healer: Creature, purpose: string, dc = 15): boolean {
  const stats = table.stats(healer);
  const printed = stats.sheet.skills.heal ?? stats.printedModifier('wis');
  const bonus = stats.total('heal', fromPrinted(stats, printed, 'wis', ['skills'], tagged(['heal'])));
  const { result } = rollD20(table, healer, 'check', `Heal check ${purpose}`, bonus, dc);
  const made = result.total >= dc;
  table.log?.(
    'plain',
    `${healer.name} ${made ? 'makes' : 'fails'} the Heal check ${purpose}: `,
    result,
    ` against DC ${dc}.`,
  );
  return made;
}
