import type { Ability } from '../vocabulary';

const byAbility: Partial<Record<Ability, string[]>> = {
  str: ['climb', 'jump', 'swim'],
  // prettier-ignore
  dex: ['balance', 'escape artist', 'hide', 'move silently', 'open lock', 'ride', 'sleight of hand', 'tumble', 'use rope'],
  con: ['concentration'],
  int: [
    'appraise',
    'craft',
    'decipher script',
    'disable device',
    'forgery',
    'knowledge',
    'psicraft',
    'search',
    'spellcraft',
  ],
  wis: ['autohypnosis', 'heal', 'listen', 'profession', 'sense motive', 'spot', 'survival'],
  // prettier-ignore
  cha: ['bluff', 'diplomacy', 'disguise', 'gather information', 'handle animal', 'intimidate', 'perform', 'use magic device', 'use psionic device'],
};

// prettier-ignore
const trainedOnly = ['decipher script', 'disable device', 'handle animal', 'knowledge', 'open lock', 'profession',
  'sleight of hand', 'spellcraft', 'tumble', 'use magic device', 'autohypnosis', 'psicraft', 'use psionic device'];

export const psionicSkills = ['autohypnosis', 'knowledge (psionics)', 'psicraft', 'use psionic device'];

export interface Skill {
  /** In lower case, as a sheet keys it. */
  name: string;
  ability: Ability;
  trainedOnly: boolean;
}

/** Every skill that is rolled, which leaves out Speak Language. */
export const skills: Skill[] = Object.entries(byAbility)
  .flatMap(([ability, names]) =>
    names.map((name) => ({ name, ability: ability as Ability, trainedOnly: trainedOnly.includes(name) })),
  )
  .sort((one, other) => (one.name < other.name ? -1 : 1));

const byName = new Map(skills.map((skill) => [skill.name, skill]));

/** `knowledge (arcana)` is a kind of Knowledge. */
export const skillNamed = (name: string): Skill | undefined => byName.get(name.replace(/\s*\(.*/, ''));

/** As the rulebook writes it: "Sleight of Hand", "Knowledge (arcana)". */
export const skillTitle = (name: string): string =>
  name.replace(/^[^(]+/, (words) => words.replace(/\b(?!of\b)[a-z]/g, (letter) => letter.toUpperCase()));

// prettier-ignore
export const fieldsOfKnowledge = ['arcana', 'architecture and engineering', 'dungeoneering', 'geography', 'history',
  'local', 'nature', 'nobility and royalty', 'religion', 'the planes'];

// prettier-ignore
export const armorCheckSkills = ['balance', 'climb', 'escape artist', 'hide', 'jump', 'move silently', 'sleight of hand',
  'swim', 'tumble'];

/** Five ranks in the first skill help with the second, in the circumstance if there is one. */
export const synergies: [from: string, to: string, circumstance?: string][] = [
  ['bluff', 'diplomacy'],
  ['bluff', 'disguise', 'in character'],
  ['bluff', 'intimidate'],
  ['bluff', 'sleight of hand'],
  ['craft', 'appraise', 'own craft'],
  ['decipher script', 'use magic device', 'scrolls'],
  ['escape artist', 'use rope', 'binding'],
  ['handle animal', 'ride'],
  ['jump', 'tumble'],
  ['knowledge (arcana)', 'spellcraft'],
  ['knowledge (architecture and engineering)', 'search', 'secret doors'],
  ['knowledge (dungeoneering)', 'survival', 'underground'],
  ['knowledge (geography)', 'survival', 'finding the way'],
  ['knowledge (local)', 'gather information'],
  ['knowledge (nature)', 'survival', 'aboveground'],
  ['knowledge (nobility and royalty)', 'diplomacy'],
  ['knowledge (the planes)', 'survival', 'other planes'],
  ['search', 'survival', 'tracking'],
  ['sense motive', 'diplomacy'],
  ['spellcraft', 'use magic device', 'scrolls'],
  ['survival', 'knowledge (nature)'],
  ['tumble', 'balance'],
  ['tumble', 'jump'],
  ['use magic device', 'spellcraft', 'scrolls'],
  ['use rope', 'climb', 'ropes'],
  ['use rope', 'escape artist', 'ropes'],
  ['autohypnosis', 'knowledge (psionics)'],
  ['concentration', 'autohypnosis'],
  ['knowledge (psionics)', 'psicraft'],
  ['psicraft', 'use psionic device', 'power stones'],
  ['use psionic device', 'psicraft', 'power stones'],
];
