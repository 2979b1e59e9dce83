import { stack } from '../../engine/stacking';
import type { Table } from '../../engine/table';
import type { Term } from '../../model/breakdown';
import type { Creature } from '../../model/creature';
import type { RollTable, TableRow } from '../../model/roll-table';
import { usePower } from './powers/powers';

/** `tags` are the attack's and its damage's, such as `melee` and `slashing`. */
export const rowsFor = ({ rows, variants }: RollTable, tags: readonly string[] = []): TableRow[] =>
  variants?.find(({ when }) => tags.includes(when))?.rows ?? rows;

/** A result that a modifier carries off the die takes the nearest end of the table. One in a gap has no row. */
export function rowAt(chart: RollTable, result: number, tags?: readonly string[]): TableRow | undefined {
  const rows = rowsFor(chart, tags);
  const lowest = Math.min(chart.count ?? 1, ...rows.map(({ from }) => from));
  const highest = Math.max((chart.count ?? 1) * chart.die, ...rows.map(({ to }) => to));
  const at = Math.max(lowest, Math.min(highest, result));
  return rows.find(({ from, to }) => from <= at && at <= to);
}

/** Rolls and logs the roll. `applyRow` carries the row out. */
export function rollOnTable(
  table: Table,
  by: Creature,
  label: string,
  chart: RollTable,
  { tags, terms = [] }: { tags?: readonly string[]; terms?: Term[] } = {},
): { result: number; row: TableRow | undefined } {
  const roll = stack([
    table.roll({ by, label, count: chart.count, sides: chart.die, modifier: stack(terms).total }),
    ...terms,
  ]);
  const row = rowAt(chart, roll.total, tags);
  table.log?.('plain', `${label}: ${by.name} rolls `, roll, row ? '.' : ', and nothing comes of it.');
  return { result: roll.total, row };
}

/** Reads the row out and does its outcomes to `target`. Their formulas take the values of `source`. */
export function applyRow(table: Table, row: TableRow, target: Creature, source: Creature | null = target): void {
  const { title, text, outcomes, key = `row-${title.toLowerCase().slice(0, 90)}` } = row;
  table.log?.('cue', `${target.name}: ${title}.${text ? ` ${text}` : ''}`);
  if (outcomes?.length) usePower(table, source, { key, name: title, outcomes }, [target]);
}
