import type { Ability } from '../model/vocabulary';

const byAbility: Partial<Record<Ability, string[]>> = {
  str: ['climb', 'jump', 'swim'],
  // prettier-ignore
  dex: ['balance', 'escape artist', 'hide', 'move silently', 'open lock', 'ride', 'sleight of hand', 'tumble', 'use rope'],
  con: ['concentration'],
  int: ['appraise', 'craft', 'decipher script', 'disable device', 'forgery', 'knowledge', 'search', 'spellcraft'],
  wis: ['heal', 'listen', 'profession', 'sense motive', 'spot', 'survival'],
  // prettier-ignore
  cha: ['bluff', 'diplomacy', 'disguise', 'gather information', 'handle animal', 'intimidate', 'perform', 'use magic device'],
};

// prettier-ignore
const trainedOnly = ['decipher script', 'disable device', 'handle animal', 'knowledge', 'open lock', 'profession',
  'sleight of hand', 'spellcraft', 'tumble', 'use magic device'];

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
  .sort((one, other) => one.name.localeCompare(other.name));

const byName = new Map(skills.map((skill) => [skill.name, skill]));

/** `knowledge (arcana)` is a kind of Knowledge. */
export const skillNamed = (name: string): Skill | undefined => byName.get(name.replace(/\s*\(.*/, ''));

/** As the rulebook writes it: "Sleight of Hand", "Knowledge (arcana)". */
export const skillTitle = (name: string): string =>
  name.replace(/^[^(]+/, (words) => words.replace(/\b(?!of\b)[a-z]/g, (letter) => letter.toUpperCase()));
