import { isEqual, sumBy } from 'es-toolkit';
import Papa from 'papaparse';
import type { Attack } from '../model/sheet';
import { attackDraft, blankAttack, type AttackDraft } from './attack-draft';
import { readBonuses, writeBonuses } from './bonus-text';
import { misread, problemIn, readWhole, writeClasses } from './notation';
import type { SheetRules } from './proposals';
import { draftOf, readDraft } from './sheet-draft';
import { fieldKeys, fieldOf, type Details, type FieldKey } from './sheet-fields';

const BONUSES = 'Bonuses in the totals';

const attackColumns = {
  name: '', bonus: 'bonus', damage: 'damage', critical: 'critical', range: 'range', types: 'types', extra: 'extra dice', properties: 'properties',
  enhancement: 'enhancement', ability: 'ability', strength: 'Strength share', kind: 'kind', grip: 'grip', hand: 'hand', traits: 'traits', reach: 'reach',
} as const; // prettier-ignore
type AttackColumn = keyof typeof attackColumns;
const attackColumnKeys = Object.keys(attackColumns) as AttackColumn[];
const attackHeading = (index: number, key: AttackColumn) => `Attack ${index + 1} ${attackColumns[key]}`.trim();

/** What a spreadsheet would take for a formula, or for a date, and what would be mistaken for this guard. */
const needsGuard = /^(?![-+]\d+$)[-+=@\t\r']|^\d+\/\d+$/;
const unguarded = (cell: string) => (cell.startsWith("'") && needsGuard.test(cell.slice(1)) ? cell.slice(1) : cell);

const plainMinus = (text: string) => text.replace(/^−(?=\d+$)/, '-');

export function writeRoster(members: readonly Details[]): string {
  const mostAttacks = Math.max(1, ...members.map(({ sheet }) => sheet.attacks.length));
  const attackCells = (cell: (index: number, key: AttackColumn) => string) =>
    Array.from({ length: mostAttacks }, (_, index) => attackColumnKeys.map((key) => cell(index, key))).flat();
  const headings = [...fieldKeys.map((key) => fieldOf(key).label), BONUSES, ...attackCells(attackHeading)];
  const rows = members
    .map((member) => draftOf(member))
    .map(({ fields, included, attacks }) => [
      ...fieldKeys.map((key) => fields[key]),
      writeBonuses(included),
      ...attackCells((index, key) => attacks[index]?.[key] ?? ''),
    ])
    .map((row) => row.map(plainMinus));
  // The byte-order mark tells Excel that the file is UTF-8.
  return `${Papa.BYTE_ORDER_MARK}${Papa.unparse([headings, ...rows], { escapeFormulae: needsGuard })}\r\n`;
}

const squashed = (text: string) => text.toLowerCase().replace(/[^\p{L}\d]/gu, '');

// prettier-ignore
const otherHeadings: Partial<Record<FieldKey, string[]>> = {
  name: ['character', 'character name'], player: ['player name'], classes: ['class', 'class and level'], hp: ['max hp'],
  ac: ['armor class', 'armour class'], touch: ['touch ac'], flatFooted: ['flat-footed ac', 'ff'], fort: ['fortitude'], ref: ['reflex'],
  initiative: ['init'], bab: ['base attack bonus'], xp: ['experience'], reduction: ['dr'], spellResistance: ['sr'],
  str: ['strength'], dex: ['dexterity'], con: ['constitution'], int: ['intelligence'], wis: ['wisdom'], cha: ['charisma'],
};

type Column =
  { field: FieldKey } | { attack: number; key: AttackColumn } | { skill: string } | { other: 'level' | 'bonuses' };

function columnOf(heading: string): Column | undefined {
  const typed = squashed(heading);
  const field = fieldKeys.find((key) =>
    [key, fieldOf(key).label, ...(otherHeadings[key] ?? [])].some((name) => squashed(name) === typed),
  );
  if (field) return { field };
  if (typed === 'level') return { other: 'level' };
  if (typed === squashed(BONUSES)) return { other: 'bonuses' };
  const skill = ['spot', 'listen', 'sense motive'].find((name) => squashed(name) === typed);
  if (skill) return { skill };
  const [, number, part] = /^attack([1-9]\d?)?(\D*)$/.exec(typed) ?? [];
  const key = attackColumnKeys.find((each) => squashed(attackColumns[each]) === part);
  return key && { attack: Number(number ?? 1) - 1, key };
}

export interface RosterReading {
  /** `creature` is the member of that name, whom the row changes. */
  rows: (Details & { creature?: string })[];
  /** With any of these nothing should be imported. */
  problems: string[];
  /** Headings that mean nothing here. */
  ignored: string[];
}

type Member = Details & { id: string };

/** An attack that keeps its name keeps what the file has no column for, such as a rider. */
function attackFrom(typed: Partial<AttackDraft>, known: readonly Attack[], index: number): AttackDraft {
  const name = typed.name ?? known[index]?.name;
  const from = known[index]?.name === name ? index : known.findIndex((attack) => attack.name === name);
  const before = known[from];
  return { ...(before ? attackDraft(before, from) : blankAttack()), ...typed };
}

/** A Level column gives the level of a class that is typed without one, or of a member’s only class. */
function levelled(typed: string, level: number, known: Member['sheet']['classes'] = []): string {
  if (typed) return /\d/.test(typed) ? typed : `${typed} ${level}`;
  const [only, another] = known;
  if (only && !another) return `${only.name} ${level}`;
  if (sumBy(known, (each) => each.level) !== level) misread('Give the classes too, as in Fighter 3 / Rogue 2.');
  return writeClasses(known);
}

function readRow(cells: string[], columns: (Column | undefined)[], before: Member | undefined, rules: SheetRules) {
  const draft = draftOf(before);
  const attacks = new Map<number, Partial<AttackDraft>>();
  const skills: string[] = [];
  let level = '';
  let bonusProblem: string | undefined;
  for (const [index, column] of columns.entries()) {
    const cell = cells[index] ?? '';
    if (!column) continue;
    if ('attack' in column) attacks.set(column.attack, { ...attacks.get(column.attack), [column.key]: cell });
    else if (!cell) continue;
    else if ('field' in column) draft.fields[column.field] = cell;
    else if ('skill' in column) skills.push(`${column.skill} ${cell}`);
    else if (column.other === 'level') level = cell;
    else if (cell !== writeBonuses(draft.included))
      bonusProblem = problemIn(() => (draft.included = readBonuses(cell)));
  }
  const classes = cells[columns.findIndex((column) => isEqual(column, { field: 'classes' }))] ?? '';
  const levelProblem = problemIn(() => {
    if (level) draft.fields.classes = levelled(classes, readWhole(level, 1, 100), before?.sheet.classes);
  });
  if (levelProblem) return { details: readDraft(draft, before).details, problems: [`Level: ${levelProblem}`] };
  if (skills.length > 0) draft.fields.skills = [draft.fields.skills, ...skills].join(', ');
  for (const [index, typed] of [...attacks].sort(([one], [other]) => one - other)) {
    if (!Object.values(typed).some(Boolean)) continue;
    draft.attacks[Math.min(index, draft.attacks.length)] = attackFrom(typed, before?.sheet.attacks ?? [], index);
  }
  const reading = readDraft(draft, before, rules);
  const problems = [
    ...(bonusProblem ? [`${BONUSES}: ${bonusProblem}`] : []),
    ...fieldKeys.flatMap((key) => (reading.problems[key] ? `${fieldOf(key).label}: ${reading.problems[key]}` : [])),
    ...reading.attacks.flatMap((attack, index) =>
      Object.values(attack.problems).map((problem) => `Attack ${index + 1}: ${problem}`),
    ),
  ];
  return { details: reading.details, problems };
}

/** What closes a spreadsheet's list, or a pasted one. */
const FOOTER = /^(totals?|sum|average|```):?$/i;

/** A blank cell takes the usual proposal for a new character, and leaves a member's value as it is. */
export function readRoster(
  text: string,
  members: readonly Member[],
  rulesFor: (member?: Member) => SheetRules,
): RosterReading {
  const refused = (problem: string): RosterReading => ({ rows: [], problems: [problem], ignored: [] });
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
  const columns = headings.map(columnOf);
  const twice = headings.find(
    (_, index) => columns[index] && columns.findIndex((other) => isEqual(other, columns[index])) < index,
  );
  if (twice) return refused(`The column “${twice}” is there twice.`);

  const reading: RosterReading = {
    rows: [],
    problems: [],
    ignored: headings.filter((heading, index) => heading.trim() && !columns[index]),
  };
  const unmatched = [...members];
  for (const [index, row] of parsed.data.entries()) {
    const cells = row.map((cell) => unguarded(cell.trim()));
    if (index <= parsed.top || !cells.some(Boolean)) continue;
    const name = cells[headings.findIndex(isHeading)] ?? '';
    if (FOOTER.test(name)) continue;
    const place = `Row ${index + 1}${name && ` (${name})`}`;
    if (cells.slice(headings.length).some(Boolean)) {
      reading.problems.push(`${place} has more cells than there are headings.`);
      continue;
    }
    const match = unmatched.findIndex((member) => member.name.toLowerCase() === name.toLowerCase());
    const [before] = match < 0 ? [] : unmatched.splice(match, 1);
    const { details, problems } = readRow(cells, columns, before, rulesFor(before));
    reading.rows.push({ ...details, creature: before?.id });
    reading.problems.push(...problems.map((problem) => `${place}, ${problem}`));
  }
  return reading.rows.length + reading.problems.length > 0
    ? reading
    : refused('The file has headings but no characters.');
}
