// One row of a roster's CSV, read as people fill in a spreadsheet.
import { isEqual, sumBy } from 'es-toolkit';
import type { Creature } from '../model/creature';
import type { Attack } from '../model/sheet';
import { abilities } from '../model/vocabulary';
import { listed } from '../model/words';
import { attackDraft, blankAttack, type AttackDraft } from './attack-draft';
import { readBonuses, writeBonuses } from './bonus-text';
import { isNone, misread, NONE, problemIn, readWhole, writeClasses } from './notation';
import { withOverrides, type Overrides } from './overrides';
import type { SheetRules } from './proposals';
import { BONUSES, type Column } from './roster-columns';
import { draftOf, readDraft, type SheetDraft } from './sheet-draft';
import { fieldKeys, fieldOf, type Details, type FieldKey } from './sheet-fields';

export type Member = Details & Pick<Creature, 'id' | 'build' | 'gear' | 'coins'> & { overrides?: Overrides };

export interface RowPreview {
  /** The labels of what it changes in a member. */
  changes: string[];
  /** What the DM should look over. */
  remarks: string[];
}

/** A member as the file shows it. */
export const shown = <Held extends Details & Pick<Member, 'overrides'>>(member: Held): Held => ({
  ...member,
  sheet: withOverrides(member.sheet, member.overrides),
});

/** Everywhere else a dash is a blank. */
const DASH_COUNTS: FieldKey[] = [...abilities, 'grapple', 'name', 'notes'];
const NOT_DERIVED: FieldKey[] = ['name', 'player', 'role', 'xp'];

/** A score without its modifier, and of “45/66” hit points the maximum. */
function tidied(field: FieldKey, cell: string): string {
  if (field === 'hp') return cell.replace(/^[-−]?\d+\s*\/\s*(?=\d+$)/, '');
  return abilities.some((ability) => ability === field) ? cell.replace(/(?<=\d)\s*\([-+−–]?\d+\)$/, '') : cell;
}

const TYPED_FREELY: FieldKey[] = ['name', 'player', 'notes'];

/** Figures as a spreadsheet or another keyboard may write them: in wide digits, with an exponent, or as “n/a”. */
function plainCell(cell: string, column: Column): string {
  if ('field' in column && TYPED_FREELY.includes(column.field)) return cell;
  const plain = cell.replace(/[\uFF01-\uFF5E]/g, (wide) => wide.normalize('NFKC'));
  if (/^#?n\/a$/i.test(plain)) return '';
  return /^\d([.,]\d+)?e\+?\d+$/i.test(plain) ? `${Number(plain.replace(',', '.'))}` : plain;
}

/** An attack that keeps its name keeps what the file has no column for, such as a rider. */
function attackFrom(typed: Partial<AttackDraft>, known: readonly Attack[], index: number): AttackDraft {
  const name = typed.name ?? known[index]?.name ?? 'Weapon';
  const from = known[index]?.name === name ? index : known.findIndex((attack) => attack.name === name);
  const before = known[from];
  return { ...(before ? attackDraft(before, from) : { ...blankAttack(), name, damage: NONE }), ...typed };
}

const levelsIn = (cell: string) =>
  cell.split('/').map((each) => readWhole(each.trim().replace(/(?<=\d)(st|nd|rd|th)$/i, ''), 1, 100));

/** A Level column gives the levels of classes that are typed without any, or of a member’s own. */
function levelled(typed: string, levels: number[], known: Member['sheet']['classes'] = []): string {
  if (/\d/.test(typed)) return typed;
  const names = typed ? typed.split(/[/,]/) : known.map(({ name }) => name);
  if (names.length === levels.length) return names.map((name, index) => `${name.trim()} ${levels[index]}`).join(' / ');
  if (typed || sumBy(known, ({ level }) => level) !== levels[0])
    misread('Give the classes too, each with its level, as in Fighter 3 / Rogue 2.');
  return writeClasses(known);
}

/** “Dwarf Fighter 3” names the race too. */
function moveRace({ fields }: SheetDraft, rules: SheetRules): void {
  const [first = ''] = fields.classes.split(/\s*\d/);
  if (rules.classes.some(({ name }) => name.toLowerCase() === first.toLowerCase())) return;
  for (const { index } of [...first.matchAll(/ /g)].reverse()) {
    const race = rules.race(first.slice(0, index));
    if (race)
      return void Object.assign(fields, { race: fields.race || race.name, classes: fields.classes.slice(index + 1) });
  }
}

function copperIn(cell: string): number {
  const gold = cell.replace(/\s*gp$/i, '');
  if (/[^-\d.,\s]/.test(gold)) misread(`“${cell}” is not a number of gold pieces.`);
  const [, whole = gold, part = ''] = /^(.*\d)[.,](\d\d?)$/.exec(gold) ?? [];
  return 100 * readWhole(whole, 0, 1e7) + Number(part.padEnd(2, '0'));
}

function changesBetween(before: Details, after: Details): string[] {
  const differs = (key: 'attacks' | 'included') => !isEqual(before.sheet[key], after.sheet[key]);
  return [
    ...fieldKeys.map(fieldOf).flatMap(({ label, write }) => (write(before) === write(after) ? [] : label)),
    ...(differs('included') ? [BONUSES] : []),
    ...(differs('attacks') ? ['Attacks'] : []),
  ];
}

function remarksOn({ sheet }: Details, level: number, rules: SheetRules): string[] {
  const isKnown = (name: string) => rules.classes.some((each) => each.name.toLowerCase() === name.toLowerCase());
  const total = sumBy(sheet.classes, (each) => each.level);
  const agrees = [total, total + sheet.racialHitDice, total + sheet.racialHitDice + sheet.levelAdjustment].includes(
    level,
  );
  return [
    ...sheet.classes.flatMap(({ name }) =>
      isKnown(name)
        ? []
        : `“${name}” is not a class here, so it gives no features. Check the totals that were left blank.`,
    ),
    ...(level > 0 && !agrees ? [`Its classes add up to level ${total}, and not ${level}. The classes are taken.`] : []),
  ];
}

export function readRow(
  cells: string[],
  columns: (Column | undefined)[],
  member: Member | undefined,
  rules: SheetRules,
) {
  const before = member && shown(member);
  const draft = draftOf(before);
  const attacks = new Map<number, Partial<AttackDraft>>();
  const skills: string[] = [];
  const problems: string[] = [];
  const attempt = (label: string, read: () => unknown) => {
    const problem = problemIn(read);
    if (problem) problems.push(`${label}: ${problem}`);
    return !problem;
  };
  let levels: number[] = [];
  let classes = '';
  let coins: number | undefined;
  let hasLevel = true;
  for (const [index, column] of columns.entries()) {
    if (!column) continue;
    const cell = plainCell(cells[index] ?? '', column);
    if ('attack' in column) {
      const isBlank = isNone(cell) && !['damage', 'traits', 'properties'].includes(column.key);
      attacks.set(column.attack, { ...attacks.get(column.attack), [column.key]: isBlank ? '' : cell });
    } else if (!cell || (isNone(cell) && !('field' in column && DASH_COUNTS.includes(column.field)))) continue;
    else if ('field' in column) {
      draft.fields[column.field] = tidied(column.field, cell);
      if (column.field === 'classes') classes = cell;
    } else if ('skill' in column) skills.push(`${column.skill} ${cell}`);
    else if (column.other === 'level') hasLevel = attempt('Level', () => (levels = levelsIn(cell)));
    else if (column.other === 'gold') attempt('Gold', () => (coins = copperIn(cell)));
    else if (cell !== writeBonuses(draft.included)) attempt(BONUSES, () => (draft.included = readBonuses(cell)));
  }
  if (levels.length > 0)
    hasLevel = attempt('Level', () => (draft.fields.classes = levelled(classes, levels, before?.sheet.classes)));
  if (classes) moveRace(draft, rules);
  if (skills.length > 0) draft.fields.skills = [draft.fields.skills, ...skills].join(', ');
  for (const [index, typed] of [...attacks].sort(([one], [other]) => one - other)) {
    if (Object.values(typed).every((cell) => !cell || (typeof cell === 'string' && isNone(cell)))) continue;
    draft.attacks[Math.min(index, draft.attacks.length)] = attackFrom(typed, before?.sheet.attacks ?? [], index);
  }
  const { details, ...reading } = readDraft(draft, before, rules);
  if (hasLevel)
    problems.push(
      ...fieldKeys.flatMap((key) => (reading.problems[key] ? `${fieldOf(key).label}: ${reading.problems[key]}` : [])),
      ...reading.attacks.flatMap((attack, index) =>
        Object.values(attack.problems).map((problem) => `Attack ${index + 1}: ${problem}`),
      ),
    );

  const asked = before ? changesBetween(before, details) : [];
  const isOpen = (label: string) => !member?.build || NOT_DERIVED.some((key) => fieldOf(key).label === label);
  const refused = asked.filter((label) => !isOpen(label));
  const preview: RowPreview = {
    changes: [
      ...asked.filter(isOpen),
      ...(member && coins !== undefined && coins !== (member.coins ?? 0) ? ['Gold'] : []),
    ],
    remarks: member?.build ? [] : remarksOn(details, sumBy(levels, Number), rules),
  };
  if (refused.length > 0)
    preview.remarks.push(`Left as they are, since a built character’s change only in the builder: ${listed(refused)}.`);
  if (member) {
    const isKept = member.build || isEqual(details.sheet, before?.sheet);
    details.sheet = isKept ? member.sheet : withOverrides(details.sheet, member.overrides, -1);
  }
  return { details: { ...details, ...(coins !== undefined && { coins }) }, problems, preview };
}
