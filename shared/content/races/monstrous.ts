import type { Race, Trait } from '../../model/content';
import { featuresFrom } from '../../model/feature-text';
import type { Save } from '../../model/vocabulary';
import { madeOf, quality, words } from '../characters/notation';
import { darkvision, hide, knack, lightShy, lowLight, race } from './notation';

const armed = (weapons: string): Trait => ({
  name: 'Natural weapons',
  features: featuresFrom(...words(weapons).map((weapon) => `natural weapon (${weapon})`)),
});
const rocks = (throwing: string): Trait[] => [
  armed('2 slams 1d3'),
  { name: 'Rock throwing', features: featuresFrom(`rock throwing (${throwing})`) },
  quality('Rock catching'),
];

// prettier-ignore
const stench: Trait = madeOf('Stench', 1, { kind: 'power', power: {
  key: 'stench', name: 'Stench', origin: 'extraordinary', passive: 'aura', area: { shape: 'radius', feet: 30 }, onceADay: true, tags: ['poison'],
  save: { kind: 'fort', dc: '10 + floor(racial_hd / 2) + con' }, outcomes: [{ kind: 'condition', condition: 'sickened', rounds: '10' }],
} });

const cloudMagic: Trait = {
  name: 'Spell-like abilities',
  spellLike: words('Levitate, Obscuring mist, Fog cloud').map((name, at) => ({
    name,
    uses: at < 2 ? 3 : 1,
    casterLevel: 15,
  })),
};

const humanoid = (count: number, good: Save, skills: string): Partial<Race> => ({
  hitDice: { type: 'Humanoid', count, goodSaves: [good], classSkills: words(skills) },
  proficiencies: words('simple weapons, shields'),
});
const giant = (count: number, skills: string): Partial<Race> => ({
  type: 'Giant',
  subtypes: [],
  size: 'Large',
  speed: 40,
  favoredClass: 'Barbarian',
  hitDice: { type: 'Giant', count, classSkills: words(skills) },
  proficiencies: words('simple weapons, martial weapons, light armor, medium armor, shields'),
});

/** The bodies that *reincarnate* can give, and the giants most often played, whose traits the book lists itself. */
// prettier-ignore
export const monsterRaces: Race[] = [
  race('Bugbear', 'Common, Goblin', { ...humanoid(3, 'ref', 'climb, hide, listen, move silently, search, spot'), subtypes: ['goblinoid'],
    adjustments: { str: 4, dex: 2, con: 2, cha: -2 }, levelAdjustment: 1, favoredClass: 'Rogue', traits: [darkvision, hide(3), knack(4, 'move silently'), quality('Scent')] }),
  race('Gnoll', 'Gnoll', { ...humanoid(2, 'fort', 'listen, spot'),
    adjustments: { str: 4, con: 2, int: -2, cha: -2 }, levelAdjustment: 1, favoredClass: 'Ranger', traits: [darkvision, hide(1)] }),
  race('Goblin', 'Common, Goblin', { size: 'Small', subtypes: ['goblinoid'],
    adjustments: { str: -2, dex: 2, cha: -2 }, favoredClass: 'Rogue', traits: [darkvision, knack(4, 'move silently, ride')] }),
  race('Hobgoblin', 'Common, Goblin', { subtypes: ['goblinoid'], adjustments: { dex: 2, con: 2 }, levelAdjustment: 1, favoredClass: 'Fighter', traits: [darkvision, knack(4, 'move silently')] }),
  race('Kobold', 'Draconic', { size: 'Small', subtypes: ['reptilian', 'kobold'], adjustments: { str: -4, dex: 2, con: -2 }, favoredClass: 'Sorcerer',
    traits: [darkvision, lightShy, hide(1), knack(2, 'craft (trapmaking), profession (miner), search')] }),
  race('Lizardfolk', 'Common, Draconic', { ...humanoid(2, 'ref', 'balance, jump, swim'), subtypes: ['reptilian'], adjustments: { str: 2, con: 2, int: -2 },
    levelAdjustment: 1, favoredClass: 'Druid', traits: [hide(5), knack(4, 'balance, jump, swim'), armed('2 claws 1d4, bite 1d4'), quality('Hold breath')] }),
  race('Orc', 'Common, Orc', { adjustments: { str: 4, int: -2, wis: -2, cha: -2 }, favoredClass: 'Barbarian', traits: [darkvision, lightShy] }),
  race('Troglodyte', 'Draconic', { ...humanoid(2, 'fort', 'hide, listen'), subtypes: ['reptilian'], adjustments: { dex: -2, con: 4, int: -2 }, levelAdjustment: 2, favoredClass: 'Cleric',
    traits: [quality('Darkvision 90 ft.'), hide(6), knack(4, 'hide'), knack(8, 'hide', 'among rocks or underground'), { ...armed('2 claws 1d4, bite 1d4'), feats: ['Multiattack'] }, stench] }),
  race('Ogre', 'Common, Giant', { ...giant(4, 'climb, listen, spot'),
    adjustments: { str: 10, dex: -2, con: 4, int: -4, cha: -4 }, levelAdjustment: 2, traits: [darkvision, hide(5)] }),
  race('Hill giant', 'Giant', { ...giant(12, 'climb, jump, listen, spot'),
    adjustments: { str: 14, dex: -2, con: 8, int: -4, cha: -4 }, levelAdjustment: 4, traits: [lowLight, hide(9), ...rocks('2d6')] }),
  race('Stone giant', 'Giant', { ...giant(14, 'climb, hide, listen, spot'), subtypes: ['earth'],
    adjustments: { str: 16, dex: 4, con: 8, wis: 2 }, levelAdjustment: 4, traits: [darkvision, lowLight, hide(11), knack(8, 'hide', 'among rocks'), ...rocks('2d8, both hands')] }),
  race('Cloud giant', 'Giant', { ...giant(17, 'climb, craft, diplomacy, intimidate, listen, perform, sense motive, spot'), size: 'Huge', speed: 50, subtypes: ['air'],
    adjustments: { str: 24, dex: 2, con: 12, int: 2, wis: 6, cha: 2 }, traits: [lowLight, quality('Scent'), hide(12), ...rocks('2d8'), cloudMagic] }),
];
