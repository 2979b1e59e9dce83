import { isEqual } from 'es-toolkit';
import Papa from 'papaparse';
import { writeBonuses } from './bonus-text';
import type { SheetRules } from './proposals';
import { attackColumnKeys, attackHeading, BONUSES, columnsOf, squashed, type AttackColumn } from './roster-columns';
import { readRow, shown, type Member, type RowPreview } from './roster-row';
import { draftOf } from './sheet-draft';
import { rosterKeys, fieldOf, type Details } from './sheet-fields';

/** What a spreadsheet would take for a formula, or for a date, and what would be mistaken for this guard. */
const needsGuard = /^(?![-+]\d+$)[-+=@\t\r']|^\d+\/\d+$/;
const unguarded = (cell: string) => (cell.startsWith("'") && needsGuard.test(cell.slice(1)) ? cell.slice(1) : cell);

const plainMinus = (text: string) => text.replace(/^−(?=\d+$)/, '-');

export function writeRoster(members: readonly Member[]): string {
  const mostAttacks = Math.max(1, ...members.map(({ sheet }) => sheet.attacks.length));
  const attackCells = (cell: (index: number, key: AttackColumn) => string) =>
    Array.from({ length: mostAttacks }, (_, index) => attackColumnKeys.map((key) => cell(index, key))).flat();
  const headings = [...rosterKeys.map((key) => fieldOf(key).label), BONUSES, ...attackCells(attackHeading)];
  const rows = members
    .map((member) => draftOf(shown(member)))
    .map(({ fields, included, attacks }) => [
      ...rosterKeys.map((key) => fields[key]),
      writeBonuses(included),
      ...attackCells((index, key) => attacks[index]?.[key] ?? ''),
    ])
    .map((row) => row.map(plainMinus));
  // The byte-order mark tells Excel that the file is UTF-8.
  return `${Papa.BYTE_ORDER_MARK}${Papa.unparse([headings, ...rows], { escapeFormulae: needsGuard })}\r\n`;
}

export interface RosterReading {
  /** `creature` is the member of that name, whom the row changes. */
  rows: (Details & { creature?: string; coins?: number })[];
  /** One for each row. */
  previews: RowPreview[];
  /** With any of these nothing should be imported. */
  problems: string[];
  /** Headings that mean nothing here. */
  ignored: string[];
}

/** A cell that is blank, or part of a line drawn across the sheet. */
const RULE = /^[-–—=]*$/;

/** What closes a spreadsheet's list, or a pasted one. */
const FOOTER = /^(totals?|sum|average|```):?$/i;

/** A blank cell takes the usual proposal for a new character, and leaves a member's value as it is. */
export function readRoster(
  text: string,
  members: readonly Member[],
  rulesFor: (member?: Member) => SheetRules,
): RosterReading {
  const refused = (problem: string): RosterReading => ({ rows: [], previews: [], problems: [problem], ignored: [] });
  if (text.trim() === '') return refused('There is nothing to read: the file is empty.');
  if (/[\0\uFFFD]/.test(text))
    return refused('The file is not UTF-8 text. Save it from the spreadsheet as “CSV UTF-8”.');

  const isHeading = (cell: string) => ['name', 'character', 'charactername'].includes(squashed(cell));
  // The separator is the one that sets the Name heading apart: decimal commas and title rows mislead a count.
  const parsed = [',', ';', '\t']
    .map((delimiter) => Papa.parse<string[]>(text.replace(/\r\n?/g, '\n'), { delimiter }))
    .map((result) => ({ ...result, top: result.data.findIndex((row) => row.some(isHeading)) }))
    .filter(({ top }) => top >= 0)
    .sort((one, other) => one.top - other.top)[0];
  if (!parsed) return refused('No column is headed “Name”. Export the roster to see the headings.');
  const [broken] = parsed.errors;
  if (broken) return refused(`Row ${(broken.row ?? 0) + 1} has a quotation mark that is not closed.`);

  const headings = parsed.data[parsed.top] ?? [];
  const columns = columnsOf(headings, parsed.data.slice(parsed.top + 1));
  const twice = headings.find(
    (_, index) => columns[index] && columns.findIndex((other) => isEqual(other, columns[index])) < index,
  );
  if (twice) return refused(`The column “${twice}” is there twice.`);

  const reading: RosterReading = {
    rows: [],
    previews: [],
    problems: [],
    ignored: headings.filter((heading, index) => heading.trim() && !columns[index]),
  };
  const named = new Set<string>();
  const unmatched = [...members];
  for (const [index, row] of parsed.data.entries()) {
    const cells = row.map((cell) => unguarded(cell.trim()));
    if (index <= parsed.top || cells.every((cell) => RULE.test(cell))) continue;
    const name = cells[headings.findIndex(isHeading)] ?? '';
    if (FOOTER.test(name)) continue;
    const place = `Row ${index + 1}${name && ` (${name})`}`;
    if (cells.slice(headings.length).some(Boolean)) {
      reading.problems.push(`${place} has more cells than there are headings.`);
      continue;
    }
    const match = unmatched.findIndex((member) => member.name.toLowerCase() === name.toLowerCase());
    const [before] = match < 0 ? [] : unmatched.splice(match, 1);
    const { details, problems, preview } = readRow(cells, columns, before, rulesFor(before));
    if (!before && named.has(name.toLowerCase()))
      preview.remarks.push('An earlier row has this name too, so there will be two.');
    named.add(name.toLowerCase());
    reading.previews.push(preview);
    reading.rows.push({ ...details, creature: before?.id });
    reading.problems.push(...problems.map((problem) => `${place}, ${problem}`));
  }
  return reading.rows.length + reading.problems.length > 0
    ? reading
    : refused('The file has headings but no characters.');
}
