// What the headings of a roster's CSV mean.
import { rosterKeys, fieldOf, type FieldKey } from './sheet-fields';

export const BONUSES = 'Bonuses in the totals';

const attackColumns = {
  name: '', bonus: 'bonus', damage: 'damage', critical: 'critical', range: 'range', types: 'types', extra: 'extra dice', properties: 'properties',
  enhancement: 'enhancement', ability: 'ability', strength: 'Strength share', kind: 'kind', grip: 'grip', hand: 'hand', traits: 'traits', reach: 'reach',
} as const; // prettier-ignore
export type AttackColumn = keyof typeof attackColumns;
export const attackColumnKeys = Object.keys(attackColumns) as AttackColumn[];
export const attackHeading = (index: number, key: AttackColumn) => `Attack ${index + 1} ${attackColumns[key]}`.trim();

export const squashed = (text: string) => text.toLowerCase().replace(/[^\p{L}\d]/gu, '');

// prettier-ignore
const otherHeadings: Partial<Record<FieldKey, string[]>> = {
  name: ['character', 'character name'], player: ['player name'], classes: ['class', 'class and level', 'class(es)'], alignment: ['align', 'al'], hp: ['max hp', 'hps'],
  ac: ['armor class', 'armour class'], touch: ['touch ac'], flatFooted: ['flat-footed ac', 'ff'], fort: ['fortitude', 'fort save', 'fortitude save'],
  ref: ['reflex', 'ref save', 'reflex save'], will: ['will save'],
  initiative: ['init'], bab: ['base attack bonus'], xp: ['experience', 'exp', 'experience points'], reduction: ['dr'], spellResistance: ['sr'],
  str: ['strength'], dex: ['dexterity'], con: ['constitution'], int: ['intelligence'], wis: ['wisdom'], cha: ['charisma'],
};

export type Column =
  | { field: FieldKey }
  | { attack: number; key: AttackColumn }
  | { skill: string }
  | { other: 'level' | 'bonuses' | 'gold' };

const weaponHeadings: Partial<Record<AttackColumn, string[]>> = {
  name: ['weapon'],
  bonus: ['tohit', 'atk'],
  damage: ['damage', 'dmg'],
  critical: ['critical', 'crit'],
};

function columnOf(heading: string): Column | undefined {
  const typed = squashed(heading);
  const field = rosterKeys.find((key) =>
    [key, fieldOf(key).label, ...(otherHeadings[key] ?? [])].some((name) => squashed(name) === typed),
  );
  if (field) return { field };
  if (['level', 'lvl', 'lv'].includes(typed)) return { other: 'level' };
  if (['gold', 'gp'].includes(typed)) return { other: 'gold' };
  const ofWeapon = attackColumnKeys.find((key) => weaponHeadings[key]?.includes(typed));
  if (ofWeapon) return { attack: 0, key: ofWeapon };
  if (typed === squashed(BONUSES)) return { other: 'bonuses' };
  const skill = ['spot', 'listen', 'sense motive'].find((name) => squashed(name) === typed);
  if (skill) return { skill };
  const [, number, part] = /^attack([1-9]\d?)?(\D*)$/.exec(typed) ?? [];
  const key = attackColumnKeys.find((each) => squashed(attackColumns[each]) === part);
  return key && { attack: Number(number ?? 1) - 1, key };
}

/** A bare “Attack” is the bonus beside a Weapon column, or where it holds numbers. Otherwise it names the weapon. */
export function columnsOf(headings: string[], rows: string[][]): (Column | undefined)[] {
  const hasWeapon = headings.some((heading) => squashed(heading) === 'weapon');
  const holdsNumbers = (index: number) => rows.some((row) => /^'?[-+−]?\d[-+−\d/ ]*$/.test(row[index]?.trim() ?? ''));
  return headings.map((heading, index) =>
    squashed(heading) === 'attack' && (hasWeapon || holdsNumbers(index))
      ? { attack: 0, key: 'bonus' }
      : columnOf(heading),
  );
}
