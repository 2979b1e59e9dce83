import { sentenceCase } from '../../model/words';
import { kindPattern } from './blocks';
import type { FieldName, Fields } from './fields';
import { flat, masked } from './text';

export interface Column {
  fields: Fields;
  /** Fields whose columns could not be told apart for certain. */
  doubtful: FieldName[];
}

/** Where a cell starts, for a table that has lost its tabs. Any other cell starts with a capital after no comma. */
const cellStarts: Partial<Record<FieldName, RegExp>> = {
  hitDice: /(?<=\)[a-z ]* )(?=[\d/]+ ?d\d)/g,
  initiative: / (?=[+-]\d)/g,
  armorClass: /(?<=[\d)]) (?=(?:AC )?\d+ ?[(,])/g,
  baseAttack: / (?=[+-]\d+\/)/g,
  speed: /(?<=[.)]) (?=\d|[A-Z])/g,
  space: /(?<=[.)]) (?=\d)/g,
  saves: / (?=fort )/gi,
  abilities: / (?=str )/gi,
  rating: /(?<!;|\bor) (?=\d)/g,
  levelAdjustment: / (?=[+-])/g,
};
const anyCellStart =
  /(?<![,;]|\bor|\band|\bplus|\b\d|Improved|Greater) (?=[A-Z]|-(?: |$))|(?<=\d) (?=[A-Z])(?!\w+ \()/g;
const attackStart =
  /(?<=\)|\bmelee|\branged|^-| -) (?!and\b|or\b|plus\b|melee\b|ranged\b|touch\b|\(|[+-]\d+[/ ](?:melee|ranged|[+-]))/g;

function cut(text: string, starts: RegExp): string[] {
  const cuts = [0, ...Array.from(masked(text).matchAll(starts), ({ index }) => index)];
  return cuts.map((from, index) => text.slice(from, cuts[index + 1]).trim());
}

function cellsOf(name: FieldName, value: string, count: number): string[] | null {
  const tabbed = value.split('\t');
  if (tabbed.length === count) return tabbed;
  const cells = cut(
    flat(value),
    cellStarts[name] ?? (name === 'attack' || name === 'fullAttack' ? attackStart : anyCellStart),
  );
  return cells.length === count ? cells : null;
}

/** Names side by side are alike: each has the word that they share, and about as many words. */
function splitNames(row: string, count: number): string[] {
  const words = row.split(' ');
  const stems = words.map((word) => word.toLowerCase().replace(/\W/g, ''));
  const repeats = (index: number) => stems.filter((stem) => stem === stems[index]).length;
  const depth = masked(row).split(' ');
  const cost = (from: number, to: number): number => {
    const own = stems.slice(from, to);
    const broken =
      words[to - 1]?.endsWith(',') ||
      /^[(a-z]/.test(words[from] ?? '') ||
      (depth.length !== words.length && /\([^)]*$/.test(words.slice(from, to).join(' ')));
    const doubled = own.length - new Set(own).size;
    const seam = to === words.length || repeats(to - 1) > 1 || stems[to] === stems[0];
    return Number(broken) * 100 + doubled * 20 + Number(!seam) * 10 + own.length ** 2 / 4;
  };
  let best = new Map<number, { cost: number; names: string[] }>([[0, { cost: 0, names: [] }]]);
  for (let placed = 0; placed < count; placed++) {
    const next: typeof best = new Map();
    for (const [from, sofar] of best) {
      for (let to = from + 1; to <= Math.min(words.length, from + 12); to++) {
        const total = sofar.cost + cost(from, to);
        if (total < (next.get(to)?.cost ?? Infinity))
          next.set(to, { cost: total, names: [...sofar.names, words.slice(from, to).join(' ')] });
      }
    }
    best = next;
  }
  return best.get(words.length)?.names ?? Array.from({ length: count }, (_, index) => `${row} ${index + 1}`);
}

function headerCells(header: string, count: number): { cells: string[]; guessed: boolean } {
  const rows = header
    .split('\n')
    .filter((row) => row.trim())
    .map((row) => row.trim().split('\t'));
  if (rows.every((row) => row.length === count)) {
    return {
      cells: Array.from({ length: count }, (_, column) => rows.map((row) => row[column]).join('\n')),
      guessed: false,
    };
  }
  const text = flat(header).slice(0, 1000);
  const kinds = [...text.matchAll(kindPattern)].slice(-count);
  const names = splitNames(text.slice(0, kinds[0]?.index).trim(), count);
  return { cells: names.map((name, column) => `${name}\n${kinds[column]?.[0] ?? ''}`), guessed: true };
}

/** Lines that decide nothing in a fight, and are kept in the notes if their cells cannot be told apart. */
const ASIDES: FieldName[] = ['organization', 'treasure', 'advancement', 'languages'];

const MOST_COLUMNS = 12;

/** Parts a table of several creatures side by side. A block of one creature is one column. */
export function columnsOf(fields: Fields): Column[] {
  const count = Math.min(MOST_COLUMNS, fields.hitDice?.match(/\(\d+\s+hp\)/gi)?.length ?? 1);
  if (count < 2) return [{ fields, doubtful: [] }];
  const header = headerCells(fields.header ?? '', count);
  const columns = header.cells.map((cell): Column => ({
    fields: { header: cell },
    doubtful: header.guessed ? ['header'] : [],
  }));
  for (const [name, value] of Object.entries(fields) as [FieldName, string][]) {
    if (name === 'header') continue;
    const cells =
      name === 'other' || name === 'spells' || name === 'spellLike'
        ? columns.map(() => value)
        : cellsOf(name, value, count);
    columns.forEach((column, index) => {
      if (cells) column.fields[name] = cells[index];
      else if (ASIDES.includes(name))
        column.fields.other = `${column.fields.other ?? ''}\n\n${sentenceCase(name)}: ${value}`;
      else column.doubtful.push(name);
    });
  }
  return columns;
}
