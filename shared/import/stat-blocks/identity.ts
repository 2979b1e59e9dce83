import { classProgressions } from '../../model/tables/progressions';
import type { Sheet } from '../../model/sheet';
import { creatureTypes, sizes } from '../../model/vocabulary';
import { sentenceCase } from '../../model/words';
import { kindPattern, SENTENCE } from './blocks';
import { required, type Reading } from './reading';
import { find, flat, items } from './text';

const ethics = { L: 'Lawful', N: 'Neutral', C: 'Chaotic' };
const morals = { G: 'good', N: 'neutral', E: 'evil' };

function alignmentIn(text: string): string {
  const spelled = /\b(?:(?:lawful|chaotic|neutral) (?:good|evil|neutral)|neutral)\b/i.exec(text)?.[0];
  if (spelled) return sentenceCase(spelled.toLowerCase());
  const [short, ethic, moral] = /\b([LNC])([GNE])\b|\bN\b/.exec(text) ?? [];
  if (!short) return '';
  return ethic && moral ? `${ethics[ethic as keyof typeof ethics]} ${morals[moral as keyof typeof morals]}` : 'Neutral';
}

const className = Object.keys(classProgressions).join('|');
const classLevels = new RegExp(
  `\\b(${className}) ?(\\d{1,2})\\b|\\b(\\d{1,2})(?:st|nd|rd|th)-level (?:[a-z-]+ )?(${className})\\b`,
  'gi',
);

// prettier-ignore
const shortNames: Record<string, string> = {
  Bbn: 'Barbarian', Brd: 'Bard', Clr: 'Cleric', Drd: 'Druid', Ftr: 'Fighter', Mnk: 'Monk', Pal: 'Paladin', Rgr: 'Ranger',
  Rog: 'Rogue', Sor: 'Sorcerer', Wiz: 'Wizard', Adp: 'Adept', Ari: 'Aristocrat', Com: 'Commoner', Exp: 'Expert', War: 'Warrior',
};
const spelledOut = (header: string) =>
  header.replace(/\b[A-Z][a-z]{2}(?= ?\d)/g, (short) => shortNames[short] ?? short);

const classesIn = (header: string): Sheet['classes'] =>
  Array.from(spelledOut(header).matchAll(classLevels), ([, name, level, levelFirst, nameLast]) => ({
    name: sentenceCase((name ?? nameLast ?? '').toLowerCase()),
    level: Math.max(1, Number(level ?? levelFirst)),
  }));

/** The summary is whatever the heading says beside the name. */
function nameIn(header: string): { name: string; summary: string } {
  const [line = '', ...below] = header.replace(/^[\s#]+/, '').split('\n');
  const title = flat(line.split(/;|\bCR\b|:\s*(?:male|female)\b|,\s*(?:male|female)\b/i)[0] ?? '')
    .replace(/^\d{1,3}[.)] /, '')
    .replace(/(?: \(\d+\))?(?:[,:]| ?[-([|])?$/, '');
  // Books set names in capitals, and a gloss after one in small letters.
  const [, name = title, gloss] = /^(\P{Ll}+) \((.*\p{Ll}.*)\)$/u.exec(title) ?? [];
  const calm = /\p{Ll}/u.test(name) ? name : name.replace(/(?<=[\p{L}'’])\p{Lu}/gu, (letter) => letter.toLowerCase());
  const summary = [gloss && `${gloss}.`, ...below.filter((each) => SENTENCE.test(each))].join(' ');
  return { name: calm.slice(0, 200), summary: flat(summary).slice(0, 200) };
}

/** The name, and what the creature is. */
export function readIdentity(reading: Reading, header: string) {
  const { fields } = reading;
  const text = flat(header);
  const kind = [...`${fields.hp ?? ''}; ${text}`.matchAll(kindPattern)].at(-1);
  const [, sizeWord, initial, typeWord = '', subtypes] = kind ?? [];
  const size = sizes.find(
    (each) => each.toLowerCase() === sizeWord?.toLowerCase() || each[0] === initial?.toUpperCase(),
  );
  const named = creatureTypes.find((each) => each.toLowerCase() === typeWord.toLowerCase());
  const cr = find(fields.rating, /^(\d+(?:\/\d+)?)/) ?? find(text, /\bCR ?:? ?(\d+(?:\/\d+)?)/) ?? null;
  if (cr === null) reading.remark('unread', 'No Challenge Rating was found.');
  const { name, summary } = nameIn(header);
  return {
    name: required(reading, 'The name', name && name !== kind?.[0] ? name : undefined, 'Unnamed'),
    summary,
    size: required(reading, 'The size', size, 'Medium'),
    type: required(reading, 'The type', named, 'Humanoid'),
    subtypes: items(subtypes?.toLowerCase()),
    alignment: alignmentIn(fields.alignment ?? text.slice(name.length)),
    classes: classesIn(text).slice(0, 20),
    cr,
    levelAdjustment: find(fields.levelAdjustment, /^\+(\d+)/) ?? 0,
  };
}
