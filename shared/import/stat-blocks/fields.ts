import { descriptionsStart, readDescriptions, type Description } from './descriptions';
import { flat, masked } from './text';

/** Words that are a label only when they start a line and have a colon. */
const ownRow = (words: string) => `(?<=\\n)(?:${words})(?=:)`;
const defenseRows = 'damage reduction|spell resistance|dr|sr';
const namesDefense = new RegExp(`^(?:${defenseRows})\\b`, 'i');

/** Each field's labels in the layouts that set it out as a table, with a colon after every label. */
const tableLabels = {
  hitDice: 'hit dice',
  initiative: 'initiative|init(?=:)',
  speed: 'speed|spd(?=:)',
  armorClass: 'armou?r class|ac',
  baseAttack: '(?:base at(?:tac)?k|bab) ?/ ?(?:grapple|grp)|base at(?:tac)?k(?: bonus)?|bab(?=:)',
  grapple: 'grapple',
  fullAttack: '(?:at(?:tac)?k(?: ?/ ?| or | and ))?full at(?:tac)?ks?',
  attack: 'attacks?|atk(?=:)',
  damage: 'damage',
  space: '(?:space|face) ?/ ?reach',
  specialAttacks: 'special attacks?|sa(?=:)',
  qualities: `special qual\\w+|sq(?=:)|${ownRow(defenseRows)}`,
  immune: ownRow('immune|immunities'),
  resist: ownRow('resist|resistances?'),
  saves: 'saves|saving throws',
  spellLike: 'spell-like abilities',
  abilities: 'abilities',
  skills: 'skills',
  feats: '(?:epic )?feats',
  environment: 'environment|climate ?/ ?terrain',
  rating: `challenge rating|${ownRow('cr')}`,
  alignment: 'alignment',
  levelAdjustment: 'level adjustment',
  organization: 'organi[sz]ation',
  treasure: 'treasure',
  advancement: 'advancement',
  possessions: 'possessions',
  languages: ownRow('languages'),
};

/** The labels of the layouts that run fields on: the late 3.5 one, adventures' paragraphs, PCGen's and Pathfinder's. */
const runOnLabels = {
  hitDice: 'hd|hit dice',
  hp: 'hp',
  initiative: 'init(?:iative)?',
  senses: 'senses|listen(?= [+-])|perception(?= [+-])|vision',
  speed: 'spd|speed',
  armorClass: 'ac',
  baseAttack: '(?:base at(?:tac)?k|bab)(?: ?/ ?(?:grapple|grp))?',
  grapple: 'grp|grapple(?= [+-])|cmb',
  specialAttacks: 'sa|special attacks|special actions|atk options|attack options|aura',
  fullAttack: '(?:at(?:tac)?k(?: ?/ ?| or | and ))?full at(?:tac)?k',
  attack: 'atk|attack',
  melee: 'melee',
  ranged: 'ranged',
  space: '(?:space|face)(?: ?/ ?reach)?',
  qualities: 'sq|special qualities|defensive abilities|weakness(?:es)?',
  immune: 'immune',
  resist: 'resist',
  saves: 'sv|saves|(?=fort [+-])',
  spellLike: 'spell-like abilities',
  abilities: 'abilities|(?=str [\\d-])',
  skillsAndFeats: 'skills and feats',
  skills: 'skills',
  feats: 'feats',
  environment: 'environment',
  rating: ownRow('cr'),
  alignment: 'al',
  organization: 'organi[sz]ation',
  treasure: 'treasure',
  advancement: 'advancement',
  possessions: 'possessions|(?:combat |other )?gear',
  languages: 'languages',
  other: 'spellbook|cmd|racial modifiers|(?:before|during) combat|morale|base statistics',
};

export type FieldName = keyof typeof tableLabels | keyof typeof runOnLabels | 'header' | 'spells';
export type Fields = Partial<Record<FieldName, string>>;

/** A later label of these kinds adds to the field. Any other is only a word that happens to start a line. */
const repeatable: readonly FieldName[] = [
  'other',
  'possessions',
  'feats',
  'specialAttacks',
  'qualities',
  'senses',
  'spells',
  'spellLike',
];

/** One group for each field, in order. Named groups would make every match several times slower. */
const groups = (labels: Record<string, string>) =>
  Object.values(labels)
    .map((words) => `(${words.replaceAll(' ?', '\\s*').replaceAll(' ', '\\s+')})`)
    .join('|');
const tableNames = ['spells', ...Object.keys(tableLabels)];
const runOnNames = ['spells', ...Object.keys(runOnLabels)];
const spellsLabel = '((?:(?:typical\\s+)?[a-z]+[ \\n])?spells\\s+(?:prepared|known))';

const tablePattern = new RegExp(`\\b(?:${spellsLabel}|${groups(tableLabels)})( *:|(?=\\t))?`, 'gi');
const runOnPattern = new RegExp(
  `(?<![\\w/-])(?:${spellsLabel}|${groups(runOnLabels)})(?:(?<=\\w)\\b|(?<!\\w)(?=\\w))( *:)?`,
  'gi',
);
const headings = /^[ \t]*(?:defenses?|offense|statistics|tactics|ecology|special abilities)[ \t]*$/gim;

/** A label with no colon is one only where a field can start, and with its capital. */
function standsAsLabel(text: string, match: RegExpExecArray, name: FieldName): boolean {
  const lead = text.slice(Math.max(0, match.index - 12), match.index);
  if (!/(?:^|[\n;.])\s*$/.test(lead) || (name === 'senses' && /,\s*$/.test(lead))) return false;
  return name === 'hp' || /[A-Z]/.test(text.charAt(match.index));
}

function labelsIn(text: string) {
  const table =
    /hit\s+dice/i.test(text) && /challenge\s+rating|full\s+attack|special\s+qual|armor\s+class|saves\s*:/i.test(text);
  const colons = table && /hit\s+dice *:/i.test(text);
  const seen = new Set<FieldName>();
  const found: { name: FieldName; start: number; end: number }[] = [];
  // Run-on fields are not looked for in brackets, as in "hp 22 (4 HD)". A table's brackets are too often left open.
  const searched = table ? text : text.replace(/[^\n]+(?:\n(?![A-Z])[^\n]+)*/g, masked);
  const names = table ? tableNames : runOnNames;
  for (const match of searched.matchAll(table ? tablePattern : runOnPattern)) {
    const colon = match.at(-1);
    const name = names[match.findIndex((words, group) => group > 0 && words !== undefined) - 1] as FieldName;
    const unmarked = (!colons || name === 'environment' || name === 'spellLike') && standsAsLabel(text, match, name);
    if ((colon === undefined && !unmarked && name !== 'spells') || (seen.has(name) && !repeatable.includes(name)))
      continue;
    seen.add(name);
    // These keep their label, which says whose spells they are or what is sensed.
    const keepsLabel =
      name === 'spells' ||
      name === 'other' ||
      name === 'senses' ||
      /^(weak|aura|cmb)/i.test(match[0]) ||
      namesDefense.test(match[0]);
    found.push({ name, start: match.index, end: keepsLabel ? match.index : match.index + match[0].length });
  }
  return found;
}

/** Separates a block's fields, its special abilities' paragraphs, and any prose. Tabs between columns are kept. */
export function readFields(block: string): { fields: Fields; descriptions: Description[]; strays: string[] } {
  const text = block.replace(headings, '');
  const scores = Math.max(0, text.search(/\bstr\s+[\d-]/i));
  const ends = [descriptionsStart(text, scores), proseStart(text, scores)].filter((end) => end !== undefined);
  const end = Math.min(text.length, ...ends);
  const body = text.slice(0, end);
  const labels = labelsIn(body);
  const fields: Fields = { header: body.slice(0, labels[0]?.start) };
  const strays: string[] = [];
  labels.forEach(({ name, end }, index) => {
    const whole = body.slice(end, labels[index + 1]?.start).replace(/^[ \n]*\t?/, '');
    const [value = '', ...rest] = name === 'spells' || name === 'spellLike' ? [whole] : whole.split(/\n\s*\n/);
    for (const stray of rest.map(flat)) if (stray) strays.push(stray);
    const trimmed = value.replace(/(?<![\s;])[\s;]+$/, '');
    fields[name] =
      fields[name] === undefined
        ? trimmed
        : joinCells(fields[name], trimmed, name === 'spells' ? '\n' : name === 'other' ? '\n\n' : ', ');
  });
  const inline = (['specialAttacks', 'qualities'] as const).flatMap((name) => {
    const value = fields[name] ?? '';
    const from = descriptionsStart(value, -1);
    if (from === undefined || !/\(\w\w\):/.test(value.slice(from, from + 50))) return [];
    const described = readDescriptions(value.slice(from));
    fields[name] = [value.slice(0, from), ...described.map((each) => each.name)].join(', ');
    return described;
  });
  return { fields, descriptions: [...inline, ...readDescriptions(text.slice(end))], strays };
}

/** The SRD's table ends with one of these rows, and what follows a blank line after it is prose. */
function proseStart(text: string, from: number): number | undefined {
  const last = /^(?:level adjustment|advancement)\b.*\n(?=[ \t]*\n(?!\s*level adjustment))/im.exec(text.slice(from));
  return last ? from + last.index + last[0].length : undefined;
}

/** Adds a row to a field column by column. */
function joinCells(row: string, next: string, joiner: string): string {
  const [cells, more] = [row.split('\t'), next.split('\t')];
  if (cells.length !== more.length) return row + joiner + next;
  const label = /^[^:\t]+:$/.test(more[0] ?? '') ? `${more[0]} ` : '';
  return cells
    .map((cell, index) => (label && index === 0 ? cell : `${cell}${joiner}${label}${more[index]}`))
    .join('\t');
}
