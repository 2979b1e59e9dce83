import type { Race, Trait } from '../../model/content';
import { giving, madeOf, plus, quality, skilled, words } from '../characters/notation';

/** A race with what its entry says beyond its figures. */
export interface RaceEntry {
  race: Race;
  /** Who they are, and the rules that its traits' names do not give. */
  about: string;
  leftToDm?: string[];
}

export const race = (name: string, languages: string, more: Partial<Race>): Race => ({
  name,
  size: 'Medium',
  type: 'Humanoid',
  subtypes: [name.replace('Half-', '').toLowerCase()],
  speed: 30,
  adjustments: {},
  levelAdjustment: 0,
  bonusFeats: 0,
  skillPoints: 0,
  languages: languages ? words(languages) : [],
  traits: [],
  ...more,
});

export const seesInTheDark = (feet: number): Trait => quality(`Darkvision ${feet} ft.`);
export const darkvision = seesInTheDark(60);
export const lowLight = quality('Low-light vision');
export const lightShy = quality('Light sensitivity');
export const hide = (amount: number): Trait => giving('Natural armor', 1, plus(amount, 'ac', 'natural armor'));
export const knack = (amount: number, skills: string, ...when: string[]): Trait =>
  giving('Racial skill', 1, skilled(amount, skills, 'racial', ...when));
export const hating = (...foes: string[]): Trait =>
  giving('Old enmity', 1, ...foes.map((foe) => plus(1, 'attack', 'racial', `vs ${foe}`)));
export const resistsSpells = madeOf('Spell resistance', 1, {
  kind: 'defense',
  defenses: { spellResistance: 0 },
  amount: '11 + level',
});

/** Once a day each, at a caster level that is a formula of the character's. */
export const innate = (spells: string, casterLevel: string, hardened = 0): Trait => ({
  name: 'Spell-like abilities',
  summary: `Once a day each: ${spells.toLowerCase()}.`,
  spellLike: words(spells).map((name) => ({ name, uses: 1 })),
  features: [{ id: 'innate-magic', params: { choice: spells, hardened }, scaling: { amount: `{${casterLevel}}` } }],
});
