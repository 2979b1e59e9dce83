import { refuse } from '../../engine/refusal';
import { stack } from '../../engine/stacking';
import type { Table } from '../../engine/table';
import { splitAtDice } from '../../formula/dice-in-text';
import type { Drawn, ReadTable, RowPart } from '../../model/own-table';
import { grouped } from '../../model/words';

/** Tables may lead to each other, or to themselves, so one roll sets off only so many. */
const MOST_ROLLS = 50;

/** The words with their dice rolled, and how many that makes of what they hold. */
function rollWords(table: Table, label: string, { text, holds }: RowPart): { text: string; amount?: number } {
  // The dice in a name, such as “d20 rumors”, are not rolled.
  if (!holds?.dice && (holds?.kind === 'table' || holds?.kind === 'encounter')) return { text };
  const pieces = splitAtDice(text);
  let amount: number | undefined;
  for (let at = 1; at < pieces.length; at += 2) {
    const after = pieces[at + 1] ?? '';
    const [times = '', factor = '1'] = /^×([\d,]*\d)/.exec(after) ?? [];
    const dice = (pieces[at] as string).toLowerCase().replace(/[−–]/g, '-').replace('%', '100');
    const total = Math.max(0, table.rollFormula(null, label, dice).total) * Number(factor.replaceAll(',', ''));
    if (pieces[at] + times === holds?.dice) amount ??= total;
    pieces.splice(at, 2, grouped(total), after.slice(times.length));
  }
  return { text: pieces.join(''), amount };
}

/** Rolls on the first of the tables, and on any of the others that its row leads to. */
export function draw(table: Table, tables: readonly ReadTable[]): Drawn {
  const first = tables[0] as ReadTable;
  const drawn: Drawn = { name: first.name, ...(first.ground && { ground: first.ground }), rolls: [], holdings: [] };
  const rollOn = ({ name, count, die, rows, ground }: ReadTable, depth: number) => {
    if (drawn.rolls.length >= MOST_ROLLS)
      refuse(`“${name}” keeps leading to more rolls, so nothing was rolled. Look for a loop among its rows.`);
    const roll = stack([table.roll({ by: null, label: name, count, sides: die })]);
    const row = rows.find(({ from, to }) => from <= roll.total && roll.total <= to);
    const parts = (row?.parts ?? []).map((part) => ({ ...part, ...rollWords(table, name, part) }));
    const text = parts.map((part) => part.text).join('') || 'Nothing happens.';
    drawn.rolls.push({ table: name, roll: roll.total, text, depth });
    if (ground) drawn.ground ??= ground;
    table.log?.('plain', `${name}, `, roll, `: ${text}`);
    for (const { holds, amount: rolled } of parts) {
      const amount = Math.min(1e9, rolled ?? holds?.amount ?? 0);
      if (!holds || amount === 0) continue;
      if (holds.kind !== 'table')
        drawn.holdings.push({
          kind: holds.kind,
          subject: holds.subject,
          name: holds.name.replace(holds.dice ?? /^$/, '').trim() || holds.name,
          amount,
        });
      else {
        const next = tables.find(({ id }) => id === holds.subject) ?? refuse(`There is no table “${holds.name}”.`);
        for (let made = 0; made < amount; made++) rollOn(next, depth + 1);
      }
    }
  };
  rollOn(first, 0);
  return drawn;
}
