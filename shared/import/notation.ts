/** How a character sheet writes things down, read as people type it and written back the same way. */

import { classProgressions } from '../model/tables/progressions';
import { splitDice } from '../formula/evaluate';
import type { Defenses } from '../model/modifier';
import type { Attack, Sheet } from '../model/sheet';
import { damageTypes } from '../model/vocabulary';
import { figure, listed, sentenceCase, signed } from '../model/words';

/** Its message is shown beside the field that was misread. */
class Misread extends Error {}

export function misread(message: string): never {
  throw new Misread(message);
}

/** Runs `read`, and gives the message if the text was misread. */
export function problemIn(read: () => void): string | undefined {
  try {
    read();
    return undefined;
  } catch (error) {
    if (error instanceof Misread) return error.message;
    throw error;
  }
}

export const NONE = '—';
export const isNone = (text: string): boolean => /^([-−–—]|none)$/i.test(text);
const plainSigns = (text: string) => text.replace(/[−–—]/g, '-');

export function readWhole(text: string, min = -1_000_000, max = 1_000_000): number {
  const digits = plainSigns(text).replace(/(?<=\d)[,.\s](?=\d{3}(?!\d))|(?<=^[-+])\s+|(?<=\d)[,.]00?$/g, '');
  if (!/^[-+]?\d+$/.test(digits)) misread(text ? `“${text}” is not a whole number.` : 'Type a number.');
  const value = Number(digits) || 0;
  if (value < min) misread(`It must be at least ${figure(min)}.`);
  if (value > max) misread(`It must be at most ${max.toLocaleString('en')}.`);
  return value;
}

/** Commas inside brackets, as in "Weapon Focus (bow, long)", do not part a list. */
export const readList = (text: string): string[] =>
  text
    .split(/[,;\n](?![^(]*\))/)
    .map((item) => item.trim())
    .filter(Boolean);

export const readTags = (text: string): string[] => readList(text.toLowerCase());

/** One of `options`, in any case, or the start of just one. */
export function readOneOf<Option extends string>(text: string, options: readonly Option[]): Option {
  const typed = text.toLowerCase();
  const fitting = options.filter((option) => option.toLowerCase().startsWith(typed));
  const found = fitting.length === 1 ? fitting[0] : fitting.find((option) => option.length === typed.length);
  return found ?? misread(`“${text}” is not ${listed(options, 'or')}.`);
}

const classAbbreviations: Record<string, keyof typeof classProgressions> = {
  bbn: 'Barbarian', brd: 'Bard', clr: 'Cleric', drd: 'Druid', ftr: 'Fighter', mnk: 'Monk', pal: 'Paladin', rgr: 'Ranger',
  rog: 'Rogue', sor: 'Sorcerer', wiz: 'Wizard', adp: 'Adept', ari: 'Aristocrat', com: 'Commoner', exp: 'Expert', war: 'Warrior',
  barb: 'Barbarian', cle: 'Cleric', cler: 'Cleric', dru: 'Druid', fig: 'Fighter', ran: 'Ranger', rng: 'Ranger', rouge: 'Rogue', sorc: 'Sorcerer', sorceror: 'Sorcerer',
}; // prettier-ignore

export function readClasses(text: string): Sheet['classes'] {
  const classes: Sheet['classes'] = [];
  for (const part of readList(text.replace(/\/|(?<=\d)\s+(?:and\s+|[&+]\s*)?(?=\p{L})/gu, ','))) {
    const [, typed, level] = /^(\D+?)\s*(\d+)$/.exec(part) ?? [];
    if (!typed || !level) misread(`Give “${part}” as a class and its level, such as Fighter 3.`);
    const key = typed.toLowerCase().replace(/\.$/, '');
    const known = Object.entries(classAbbreviations).find(([short, full]) => [short, full.toLowerCase()].includes(key));
    const name = known?.[1] ?? sentenceCase(typed);
    if (classes.some((other) => other.name === name)) misread(`${name} is listed twice.`);
    classes.push({ name, level: readWhole(level, 1, 100) });
  }
  return classes;
}

export const writeClasses = (classes: Sheet['classes']): string =>
  classes.map(({ name, level }) => `${name} ${level}`).join(' / ');

/** Pairs such as "Spot +5, Listen 3", by lower-case name. */
export function readNumbered(text: string, example: string, min?: number): [string, number][] {
  return readTags(plainSigns(text)).map((part) => {
    const [, name, amount] = /^(.*?[^-+\s\d:])[\s:]*([-+]?\s*\d+)$/.exec(part) ?? [];
    if (!name || !amount) misread(`Give “${part}” a number, as in ${example}.`);
    return [name, readWhole(amount, min)];
  });
}

export const writeSkills = (skills: Sheet['skills']): string =>
  Object.entries(skills)
    .map(
      ([name, total]) => `${name.replace(/(?<=^| )(?!of\b)\p{L}/gu, (first) => first.toUpperCase())} ${signed(total)}`,
    )
    .join(', ');

type Reduction = NonNullable<Defenses['regeneration']>;

/** "10/silver or good", "15/cold iron and good" or "5/—". */
export function readReduction(text: string): Reduction {
  const [amount = '', bypass = NONE] = text.split('/').map((part) => part.trim().toLowerCase());
  return {
    amount: readWhole(amount, 1),
    bypass: isNone(bypass) || !bypass ? [] : bypass.split(/\s+or\s+/).map((all) => all.split(/\s+and\s+/)),
  };
}

type Critical = Pick<Attack, 'threat' | 'multiplier'>;

/** "19-20/x2", "18–20", "×3" or "19". */
export function readCritical(text: string): Critical {
  const match = /^(?:(\d+)(?:-20|\+)?)?\/?(?:[x×*](\d+))?$/i.exec(plainSigns(text).replace(/\s/g, ''));
  if (!match) misread('Type it as 19-20, x3 or 19-20/x3.');
  const [, threat = '20', multiplier = '2'] = match;
  if (/^\d$/.test(text)) misread(`Type x${text} for a multiplier, or ${text}-20 for a threat range.`);
  return { threat: readWhole(threat, 2, 20), multiplier: readWhole(multiplier, 1, 10) };
}

export const writeCritical = ({ threat, multiplier }: Critical): string =>
  `${threat < 20 ? `${threat}–20/` : ''}×${multiplier}`;

export function readDice(text: string): string {
  try {
    splitDice(text);
  } catch {
    misread(`“${text}” is not dice, such as 1d8+3.`);
  }
  return text;
}

/** "1d6 fire, 3d6 sneak attack". Words that name no damage type name the dice. */
export const readExtraDice = (text: string): Attack['extra'] =>
  readList(text).map((part) => {
    const [dice = '', ...words] = part.split(/\s+/);
    const type = damageTypes.find((each) => each === words.at(-1)?.toLowerCase());
    const name = (type ? words.slice(0, -1) : words).join(' ');
    return {
      ...(name && { name }),
      dice: readDice(dice),
      ...(type && { type }),
      ...(/sneak|precision|skirmish|sudden strike/i.test(name) && { precision: true }),
    };
  });

export const writeExtraDice = (extra: Attack['extra']): string =>
  extra.map(({ dice, name, type }) => [dice, name, type].filter(Boolean).join(' ')).join(', ');
