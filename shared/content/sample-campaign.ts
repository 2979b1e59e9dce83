import { countBy } from 'es-toolkit';
import { featuresFrom } from '../model/feature-text';
import type { Modifier } from '../model/modifier';
import type { SheetInput } from '../model/sheet';
import type { BonusType } from '../model/vocabulary';
import { monsterNamed, type Monster } from './monsters';

const ac = (type: BonusType, amount: number, label: string): Modifier => ({ stat: 'ac', type, amount, label });

/** One list of names for each spell level, from 0. A spell that is prepared twice is named twice. */
const prepared = (...levels: string[][]) => ({
  slots: levels.map((names) => names.length),
  spells: levels.flatMap((names, level) =>
    Object.entries(countBy(names, (name) => name)).map(([name, times]) => ({ name, level, prepared: times })),
  ),
});

// prettier-ignore
export const sampleParty: { name: string; xp: number; sheet: SheetInput }[] = [
  { name: 'Brannoc Stonehelm', xp: 11_200, sheet: {
    race: 'Dwarf', subtypes: ['dwarf'], alignment: 'Lawful good', classes: [{ name: 'Fighter', level: 5 }],
    abilities: { str: 17, dex: 12, con: 16, int: 10, wis: 12, cha: 6 }, hp: 52, ac: 21, touch: 11, flatFooted: 20, maxDex: 1,
    fort: 7, ref: 2, will: 2, initiative: 1, bab: 5, speed: 20, skills: { listen: 1, spot: 1 },
    feats: ['Power Attack', 'Cleave', 'Toughness', 'Weapon Focus', 'Weapon Specialization'],
    included: [ac('armor', 8, 'Full plate'), ac('shield', 2, 'Heavy shield')],
    attacks: [
      { name: '+1 dwarven waraxe', weapon: { kind: 'dwarven waraxe' }, bonus: 10, damage: '1d10+6', types: ['slashing'], multiplier: 3, enhancement: 1 },
      { name: 'Heavy crossbow', weapon: { kind: 'heavy crossbow' }, bonus: 6, damage: '1d10', range: 'ranged', types: ['piercing'], threat: 19 },
    ] } },
  { name: 'Sister Ysolde', xp: 10_900, sheet: {
    race: 'Human', subtypes: ['human'], alignment: 'Neutral good', classes: [{ name: 'Cleric', level: 5 }], casterLevel: 5,
    abilities: { str: 13, dex: 10, con: 14, int: 10, wis: 17, cha: 14 }, hp: 38, ac: 18, touch: 10, flatFooted: 18, maxDex: 3,
    fort: 6, ref: 1, will: 7, initiative: 4, bab: 3, speed: 20, skills: { concentration: 10, heal: 11, listen: 3, spot: 3 },
    feats: ['Improved Initiative', 'Extra Turning', 'Combat Casting'],
    spellcasting: [{ className: 'Cleric', ability: 'wis', ...prepared(
      ['Cure minor wounds', 'Cure minor wounds', 'Detect magic', 'Light', 'Resistance'],
      ['Bless', 'Cure light wounds', 'Cure light wounds', 'Protection from evil', 'Shield of faith'],
      ['Bull’s strength', 'Cure moderate wounds', 'Hold person', 'Remove paralysis'],
      ['Dispel magic', 'Prayer', 'Searing light']) }],
    included: [ac('armor', 5, 'Breastplate'), ac('armor enhancement', 1, '+1 breastplate'), ac('shield', 2, 'Heavy shield')],
    attacks: [{ name: 'Heavy mace', weapon: { kind: 'heavy mace' }, bonus: 5, damage: '1d8+1', types: ['bludgeoning'], properties: ['masterwork'] }] } },
  { name: 'Pip Underbough', xp: 11_650, sheet: {
    race: 'Halfling', subtypes: ['halfling'], alignment: 'Chaotic good', size: 'Small', classes: [{ name: 'Rogue', level: 5 }],
    abilities: { str: 10, dex: 19, con: 12, int: 14, wis: 10, cha: 12 }, hp: 27, ac: 19, touch: 15, flatFooted: 19, maxDex: 5,
    fort: 3, ref: 9, will: 2, initiative: 4, bab: 3, speed: 20, skills: { hide: 16, listen: 10, search: 10, spot: 8, tumble: 12 },
    feats: ['Dodge', 'Weapon Finesse'], features: featuresFrom('evasion', 'uncanny dodge'), included: [ac('armor', 3, 'Studded leather'), ac('armor enhancement', 1, '+1 studded leather')],
    attacks: [
      { name: 'Rapier', weapon: { kind: 'rapier' }, bonus: 9, damage: '1d4', ability: 'dex', types: ['piercing'], threat: 18, properties: ['masterwork'],
        extra: [{ name: 'sneak attack', dice: '3d6', precision: true }] },
      { name: 'Shortbow', weapon: { kind: 'shortbow' }, bonus: 8, damage: '1d4', range: 'ranged', types: ['piercing'], multiplier: 3,
        extra: [{ name: 'sneak attack', dice: '3d6', precision: true }] },
    ] } },
  { name: 'Aurelith Vane', xp: 10_400, sheet: {
    race: 'Elf', subtypes: ['elf'], alignment: 'Neutral', classes: [{ name: 'Wizard', level: 5 }], casterLevel: 5,
    abilities: { str: 8, dex: 16, con: 12, int: 18, wis: 12, cha: 10 }, hp: 21, ac: 14, touch: 14, flatFooted: 11,
    fort: 2, ref: 4, will: 5, initiative: 3, bab: 2, skills: { concentration: 9, listen: 3, spellcraft: 14, spot: 3 },
    feats: ['Scribe Scroll', 'Spell Focus (evocation)', 'Combat Casting', 'Empower Spell'], included: [ac('deflection', 1, 'Ring of protection')],
    spellcasting: [{ className: 'Wizard', ability: 'int', ...prepared(
      ['Detect magic', 'Disrupt undead', 'Disrupt undead', 'Ray of frost'],
      ['Mage armor', 'Magic missile', 'Magic missile', 'Shield'],
      ['Glitterdust', 'Scorching ray', 'Web'],
      ['Fireball', 'Haste']) }],
    attacks: [{ name: 'Longbow', weapon: { kind: 'longbow' }, bonus: 5, damage: '1d8-1', range: 'ranged', strength: 1, types: ['piercing'], multiplier: 3 }] } },
];

const [wight, ghoul, skeleton] = ['Wight', 'Ghoul', 'Human Warrior Skeleton'].map(monsterNamed) as [
  Monster,
  Monster,
  Monster,
];

export const sampleFoes: { name: string; count: number; sheet: SheetInput }[] = [
  { name: wight.name, count: 1, sheet: wight.sheet },
  { name: ghoul.name, count: 2, sheet: ghoul.sheet },
  { name: 'Skeleton', count: 3, sheet: skeleton.sheet },
];

export const sampleEncounters = {
  'reed-beds': {
    name: 'Ambush in the reed beds',
    groups: [{ name: ghoul.name, count: 3, sheet: ghoul.sheet, hidden: true, rollHp: true }],
    notes: 'They lie under the water beside the causeway, and drag off whoever is paralyzed first.',
    copper: 85 * 100,
    items: 'A shepherd’s silver whistle',
  },
  'kings-chamber': {
    name: 'The king’s chamber',
    groups: [
      { name: 'Barrow king', sheet: wight.sheet },
      { name: 'Barrow queen', sheet: wight.sheet, hidden: true },
      { name: 'Skeleton', count: 4, sheet: skeleton.sheet, rollHp: true },
    ],
    notes:
      'The king parleys from his throne while the skeletons close the door. The queen waits in her tomb until someone turns their back on it.',
    copper: 1_400 * 100,
    items: 'A gold torc (350 gp)\nPotion of lesser restoration',
  },
};

export const sampleNote = {
  title: 'First night: the barrow',
  night: null,
  text: `The reeve of Hollow Fen has lost three shepherds near the old barrow, and offers **400 gp** to whoever seals it. [[Sister Ysolde]] knew the youngest.

> The door was broken from the inside.

# What lies ahead

- A [[Wight]] and its pack hold the antechamber.
- Below it is [[The king’s chamber]].
- If the party goes home by night: [[Ambush in the reed beds]].`,
};
