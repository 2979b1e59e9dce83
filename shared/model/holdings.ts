import { foesText } from './challenge';
import type { Holding } from './own-table';
import type { RollTable, TableRow } from './roll-table';
import { grouped } from './words';

export const isMet = ({ kind }: Holding): boolean => ['monster', 'own monster', 'phrase', 'encounter'].includes(kind);
export const isTreasure = ({ kind }: Holding): boolean => ['hoard', 'coins', 'item'].includes(kind);

export function holdingText({ kind, name, amount }: Holding): string {
  if (kind === 'hoard') return `Treasure of level ${amount}`;
  return kind === 'coins' ? `${grouped(amount)} ${name}` : foesText([{ name, count: amount }]);
}

export const diceText = ({ count, die }: Pick<RollTable, 'count' | 'die'>): string => `${count ?? ''}d${die}`;

export const rowText = ({ title, text }: TableRow): string => (text ? `${title}: ${text}` : title);
export const tableText = ({ rows }: Pick<RollTable, 'rows'>): string => rows.map(rowText).join('\n');
