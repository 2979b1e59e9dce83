// The words that a phrase can hold, and what each run of them means in a campaign.
import { groupBy, once } from 'es-toolkit';
import type { CharacterClass, Race, Template } from '../../model/content';
import { alignments } from '../../model/vocabulary';
import { fold } from '../../model/words';
import type { Content } from '../../rules/points/building';
import { monsters, type Monster } from '../monsters';
import { ordinaryFolk, type Folk } from './folk';
import type { Sex } from './names';

export type Meaning =
  | { kind: 'race'; race: Race }
  | { kind: 'monster'; monster: Monster }
  /** Any one of these, as `half-dragon` is of any color. */
  | { kind: 'template'; templates: Template[] }
  | { kind: 'class'; characterClass: CharacterClass; short?: boolean }
  | { kind: 'folk'; folk: Folk; called: string }
  | { kind: 'domain'; domain: string }
  | { kind: 'alignment'; initials: string[] }
  | { kind: 'sex'; sex: Sex }
  | { kind: 'filler' };

// prettier-ignore
const SYNONYMS = new Map(Object.entries({ elven: 'elf', elvish: 'elf', dwarven: 'dwarf', dwarvish: 'dwarf', gnomish: 'gnome', orcish: 'orc', grey: 'gray',
  skeletal: 'skeleton', vampiric: 'vampire', ghostly: 'ghost', sorceress: 'sorcerer', sorceror: 'sorcerer', zombies: 'zombie', pixies: 'pixie' }));

// prettier-ignore
const SHORT_CLASSES = { adp: 'Adept', ari: 'Aristocrat', bbn: 'Barbarian', barb: 'Barbarian', brd: 'Bard', clr: 'Cleric', com: 'Commoner', drd: 'Druid', exp: 'Expert',
  ftr: 'Fighter', mnk: 'Monk', pal: 'Paladin', rgr: 'Ranger', rog: 'Rogue', sor: 'Sorcerer', sorc: 'Sorcerer', war: 'Warrior', wiz: 'Wizard' };

/** Both sides of a comparison lose their plurals in the same rough way, so the result need not be a word. */
const stem = (word: string): string =>
  SYNONYMS.get(word) ??
  word
    .replace(/(?<=[lre])ves$/, 'f')
    .replace(/men$/, 'man')
    .replace(/ies$/, 'y')
    .replace(/(?<=ch|ss|x)es$|(?<=.[^s])s$/, '');

/** Words and numbers, with no punctuation. `Ftr6` is two, and `6th` is one. */
export const wordsIn = (text: string): string[] => fold(text).match(/\d+(?:st|nd|rd|th)\b|\d+|×|\p{L}+/gu) ?? [];

/** The same for any order of the words. */
export const keyOf = (words: readonly string[]): string => words.map(stem).sort().join(' ');

type Entries = (readonly [name: string, meaning: Meaning])[];

const indexed = (entries: Entries) => new Map(Object.entries(groupBy(entries, ([name]) => keyOf(wordsIn(name)))));

const ALL = Object.keys(alignments);

function alignmentWords(): Entries {
  const holding = (letter: string): Meaning => ({
    kind: 'alignment',
    initials: ALL.filter((each) => each.includes(letter)),
  });
  return [
    ...Object.entries(alignments).flatMap(([initials, name]) =>
      [initials, name].map((each) => [each, { kind: 'alignment', initials: [initials] }] as Entries[number]),
    ),
    ['true neutral', { kind: 'alignment', initials: ['N'] }],
    ...['Lawful', 'Chaotic', 'Good', 'Evil'].map((word) => [word, holding(word.charAt(0))] as const),
  ];
}

function templateWords(templates: readonly Template[]): Entries {
  const families = groupBy(templates, ({ name }) => name.replace(/\s*\(.*/, ''));
  return [
    ...templates.map((template): Entries[number] => [template.name, { kind: 'template', templates: [template] }]),
    ...Object.entries(families).map(([name, templates]): Entries[number] => [name, { kind: 'template', templates }]),
  ];
}

const campaignWords = ({ races, classes, templates, domains }: Content): Entries => [
  ...races.all.map((race) => [race.name, { kind: 'race', race }] as const),
  ...classes.all.map((characterClass) => [characterClass.name, { kind: 'class', characterClass }] as const),
  ...templateWords(templates.all),
  ...ordinaryFolk.flatMap((folk) => folk.names.map((called) => [called, { kind: 'folk', folk, called }] as const)),
  ...Object.entries(SHORT_CLASSES).flatMap(([short, name]): Entries => {
    const characterClass = classes.get(name);
    return characterClass ? [[short, { kind: 'class', characterClass, short: true }]] : [];
  }),
  ...alignmentWords(),
  ...domains.all.map(({ name }) => [name, { kind: 'domain', domain: name }] as const),
  ...(['female', 'male'] as const).map((sex) => [sex, { kind: 'sex', sex }] as const),
  ...['a', 'an', 'the', 'and', 'of', 'with', 'domain', 'npc'].map((word) => [word, { kind: 'filler' }] as const),
];

const byContent = new WeakMap<Content, ReturnType<typeof indexed>>();

/** What a run of words can mean apart from a monster, the likeliest first. */
export function meaningsOf(words: readonly string[], content: Content): Meaning[] {
  let index = byContent.get(content);
  if (!index) byContent.set(content, (index = indexed(campaignWords(content))));
  return index.get(keyOf(words))?.map(([, meaning]) => meaning) ?? [];
}

const monsterWords = once(() => indexed(monsters.map((monster) => [monster.name, { kind: 'monster', monster }])));

export const monstersCalled = (words: readonly string[]): Meaning[] =>
  monsterWords()
    .get(keyOf(words))
    ?.map(([, meaning]) => meaning) ?? [];
