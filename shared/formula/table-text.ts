import Papa from 'papaparse';
import type { RollTable, TableRow } from '../model/roll-table';

/** Roll tables as DMs write them: reading pasted rows, and finding the holes in them. */

export const rangeText = ({ from, to }: Pick<TableRow, 'from' | 'to'>): string =>
  from === to ? `${from}` : `${from}–${to}`;

/** The most rows that a table has, and the most sides of its die. */
export const LARGEST_TABLE = 1000;

const RANGE = /^(\d+)(?:\s*(?:[-–—−]|to)\s*(\d+)|\s*(\+|or (?:more|higher))|\s*(or (?:less|lower)))?(?![\p{L}\d])/iu;
const DIE = /^(\d?)d(\d+|%)(?![\p{L}\d])/iu;

/** Lines, each as its cells. Commas part cells only where one follows a row's number, since sentences have them too. */
function cellsOf(text: string): string[][] {
  const delimiter = text.includes('\t')
    ? '\t'
    : (/^[ \t]*"?\d+ *(?:[–—-] *\d+ *|\+ *)?"?([,;|])/m.exec(text)?.[1] ?? '|');
  return Papa.parse<string[]>(text, { delimiter })
    .data.map((cells) => cells.map((cell) => cell.trim()).filter((cell) => !/^[-:\s]*$/.test(cell)))
    .filter((cells) => cells.length > 0);
}

function wording([first = '', ...rest]: string[]): Pick<TableRow, 'title' | 'text'> {
  const [, title = first, more] =
    (rest.length === 0 && /^(.+?)(?:[:.!]\s+|(?<!\s)\s+[-–—]\s+)(.+)$/s.exec(first)) || [];
  const text = more ?? rest.join(' ');
  return text ? { title, text } : { title: title.replace(/\.$/, '') };
}

/**
 * Reads rows such as `3-4 Cracked ribs: it hurts to breathe`, from text, a spreadsheet or a Markdown table. Lines before
 * the first numbered one are a heading, and later ones with no number continue the row above. A list with no numbers at
 * all is numbered from 1.
 */
export function readTable(text: string): Pick<RollTable, 'count' | 'die' | 'rows'> {
  const lines = cellsOf(text.replace(/^[ \t]*\|/gm, ''));
  const numbered = lines.some(([first = '']) => RANGE.test(first));
  const face = (digits: string) => (digits === '00' ? 100 : Number(digits));
  const found: { from: number; to: number; open: boolean; cells: string[] }[] = [];
  let named: RegExpExecArray | null = null;
  // In a list with no numbers, “1d4 wolves” is a row.
  const namesDie = (cell: string) => DIE.test(cell) && (numbered || /^d|^\S+$/i.test(cell));
  for (const [first = '', ...rest] of lines) {
    const [range, low = '', high = low, upward, downward] = RANGE.exec(first) ?? [];
    const above = found.at(-1);
    if (range !== undefined) {
      const cells = [first.slice(range.length).replace(/^[\s.:)=–—-]+/, ''), ...rest].filter(Boolean);
      found.push({ from: downward ? Math.min(1, face(low)) : face(low), to: face(high), open: !!upward, cells });
    } else if (!above && namesDie(first)) named = DIE.exec(first);
    else if (!numbered)
      found.push({ from: found.length + 1, to: found.length + 1, open: false, cells: [first, ...rest] });
    else if (above) {
      const [before, more] = [above.cells.pop(), [first, ...rest].join(' ')];
      above.cells.push(before ? `${before} ${more}` : more);
    }
  }
  const highest = found.reduce((most, { to }) => Math.max(most, to), 2);
  const usual = numbered ? [2, 3, 4, 6, 8, 10, 12, 20, 100].find((sides) => sides >= highest) : highest;
  const lowest = found.reduce((least, { from }) => Math.min(least, from), highest);
  // Rows from 2 to 12 are for 2d6, and from 3 to 18 for 3d6.
  const sixes = (lowest === 2 || lowest === 3) && highest === 6 * lowest;
  const count = named ? Number(named[1]) || 1 : sixes ? lowest : 1;
  const die = named ? (named[2] === '%' ? 100 : Number(named[2])) : sixes ? 6 : (usual ?? highest);
  const rows = found.map(({ from, to, open, cells }) => ({
    from,
    to: open ? Math.max(to, count * die) : to,
    ...wording(cells),
  }));
  return { ...(count > 1 && { count }), die, rows };
}

/** The faces of the die that no row takes, and those that several do, as sentences. */
export function tableFlaws(die: number, rows: readonly Pick<TableRow, 'from' | 'to'>[], count = 1): string[] {
  const runs: { from: number; to: number; takers: number }[] = [];
  for (let face = count; face <= Math.min(count * die, LARGEST_TABLE); face++) {
    const takers = Math.min(2, rows.filter(({ from, to }) => from <= face && face <= to).length);
    const run = runs.at(-1);
    if (run?.takers === takers) run.to = face;
    else runs.push({ from: face, to: face, takers });
  }
  return runs.flatMap((run) => {
    if (run.takers === 0) return `Gap at ${rangeText(run)}: nothing happens on that roll.`;
    return run.takers > 1 ? `Overlap at ${rangeText(run)}: the first of those rows is used.` : [];
  });
}
