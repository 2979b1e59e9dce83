// The SRD prints a block only for the spawn. The others are what their templates make of a human.
import { alternateForm } from '../abilities/shapes';
import { monster, type Monster } from '../monster';
import { energyDrain } from '../special-attacks';
import { longsword, slam, weapon } from '../weapons';
import * as ghost from './abilities/ghost';
import * as lich from './abilities/lich';
import * as vampire from './abilities/vampire';

const ofTheGrave = () => [vampire.bloodDrain(), vampire.gaseousForm(), vampire.spiderClimb(), vampire.weaknesses()];
const staff = weapon('Quarterstaff', ['bludgeoning']);

// prettier-ignore
export const vampiresAndLiches: Monster[] = [
  monster('Vampire Spawn', 'Any', 'A vampire’s thrall, with its master’s hunger and a part of its gifts.', () => ({
    description: 'A vampire’s victim, risen with a hard and hungry version of the face that it had. It is bound to its coffin and its grave soil, and obeys whoever made it. It beats its prey down with its fists, and drifts as mist to wherever they are weakest. It can be any kind of evil.',
    cr: 4, is: ['NE', 'Medium', 'Undead'], hd: ['4d12+3', 29], init: 6, speed: 30, ac: [15, 12, 13, 3], bab: [2, 5], attacks: [slam(5, '1d6+4', energyDrain(14))],
    specials: [vampire.dominate({ dc: 14, casterLevel: 5 }), ...ofTheGrave()], has: 'gaseous at 0 hp, turn resistance +2', dr: '5/silver', fastHealing: 2, resist: { cold: 10, electricity: 10 },
    saves: [1, 5, 5], scores: [16, 14, null, 13, 13, 14], racialSkills: '4 bluff, hide, listen, move silently, search, sense motive, spot',
    skills: 'bluff 6, climb 8, craft (carpentry) 4, diplomacy 4, hide 10, jump 8, listen 11, move silently 10, search 8, sense motive 11, spot 11',
    feats: 'Alertness, Improved Initiative, Lightning Reflexes, Skill Focus (craft), Toughness', bonusFeats: 'Alertness, Improved Initiative, Lightning Reflexes',
    languages: 'Common', organization: 'Alone, or a pack of 2–5', treasure: 'standard' })),
  monster('Vampire', 'Any', 'A 5th-level human fighter risen as a lord of the night; its blow takes two levels.', () => ({
    description: 'It looks as it did in life, but paler and more wolfish, and casts no shadow and no reflection. It opens with its gaze, strikes with sword and fist together, and leaves as mist when the fight turns. The vampire template makes one of any humanoid or monstrous humanoid.',
    cr: 7, is: ['CE', 'Medium', 'Undead', 'augmented humanoid'], hd: ['5d12', 32], class: 'Fighter', init: 7, speed: 30, ac: [23, 13, 20, { natural: 6, armor: 4 }], maxDex: 4, bab: [5, 11],
    attacks: [slam(11, '1d6+9'), [longsword(12, '1d8+8'), slam(6, '1d6+3')]],
    specials: [vampire.drainingBlow({ dc: 13 }), vampire.dominate({ dc: 13 }), vampire.childrenOfTheNight(), vampire.vampireSpawn(), alternateForm({ forms: 'Bat; Dire Bat; Wolf; Dire Wolf' }), ...ofTheGrave()],
    has: 'gaseous at 0 hp, turn resistance +4', dr: '10/silver and magic', fastHealing: 5, resist: { cold: 10, electricity: 10 },
    saves: [4, 6, 5], scores: [22, 17, null, 12, 14, 12], racialSkills: '8 bluff, hide, listen, move silently, search, sense motive, spot',
    skills: 'bluff 9, climb 12, hide 9, intimidate 9, listen 12, move silently 9, ride 11, search 9, sense motive 10, spot 12',
    feats: 'Alertness, Blind-Fight, Cleave, Combat Reflexes, Dodge, Improved Initiative, Iron Will, Lightning Reflexes, Power Attack, Weapon Focus (longsword), Weapon Specialization (longsword)',
    bonusFeats: 'Alertness, Combat Reflexes, Dodge, Improved Initiative, Lightning Reflexes', languages: 'Common',
    organization: 'Alone, a pair, a gang of 3–5, or 1–2 with 2–5 spawn', treasure: 'double', advancement: 'class', la: 8 })),
  monster('Lich', 'Any', 'An 11th-level human wizard who keeps its life in a box.', () => ({
    description: 'A withered spellcaster with points of red light for eyes, who chose undeath so as to go on with its work. It fights from behind its spells, and keeps its touch for whoever gets close. The lich template makes one of any humanoid with a caster level of 11.',
    cr: 13, is: ['NE', 'Medium', 'Undead', 'augmented humanoid'], hd: ['11d12', 71], class: 'Wizard', init: 6, speed: 30, ac: [17, 12, 15, 5], bab: [5, 5], attacks: [staff(5, '1d6')],
    specials: [lich.paralyzingTouch({ dc: 16 }), lich.fearAura({ dc: 16 }), lich.phylactery()], has: 'turn resistance +4', dr: '15/bludgeoning and magic', immune: 'cold, electricity, polymorph',
    saves: [3, 7, 9], scores: [10, 14, null, 19, 14, 12], racialSkills: '8 hide, listen, move silently, search, sense motive, spot',
    skills: 'concentration 15, decipher script 18, hide 10, knowledge (arcana) 18, knowledge (history) 18, knowledge (religion) 18, listen 10, move silently 10, search 12, sense motive 10, spellcraft 20, spot 10',
    feats: 'Combat Casting, Craft Wand, Craft Wondrous Item, Empower Spell, Improved Initiative, Lightning Reflexes, Scribe Scroll, Spell Penetration', languages: 'Common, Abyssal, Draconic, Infernal', casterLevel: 11,
    casts: ['Wizard', [4, 5, 5, 5, 4, 2, 1], 'detect magic 2, ray of frost 2', 'mage armor, magic missile 2, ray of enfeeblement, shield', 'invisibility, mirror image, scorching ray 2, web',
      'dispel magic, fireball 2, haste, vampiric touch', 'enervation 2, fear, ice storm', 'cone of cold, hold monster', 'disintegrate'],
    organization: 'Alone, or with 2–4 vampires and 5–8 spawn', treasure: { coins: 1, goods: 2, items: 2 }, advancement: 'class', la: 4 })),
  monster('Ghost', 'Any', 'A 5th-level human fighter who cannot rest, and whose sword is as much a memory as he is.', () => ({
    description: 'The spirit of someone with a wrong unrighted, which looks much as they did in life. It has ethereal copies of what it carried, and hunts down whoever takes the originals from its grave. Its Armor Class is that against material foes. The ghost template makes one of most living creatures.',
    cr: 7, is: ['N', 'Medium', 'Undead', 'augmented humanoid', 'incorporeal'], aligned: 'any', hd: ['5d12', 32], class: 'Fighter', init: 5, speed: '30, fly 30 (perfect)', ac: [12, 12, 11, { deflection: 1 }], bab: [5, 8],
    attacks: [longsword(9, '1d8+5')], specials: [ghost.manifestation(), ghost.corruptingTouch(), ghost.frightfulMoan({ dc: 13 }), ghost.malevolence(), ghost.rejuvenation()], has: 'turn resistance +4',
    saves: [4, 2, 2], scores: [16, 13, null, 10, 12, 12], racialSkills: '8 hide, listen, search, spot', skills: 'climb 11, hide 9, intimidate 9, listen 9, ride 9, search 8, spot 9',
    feats: 'Blind-Fight, Cleave, Improved Initiative, Power Attack, Weapon Focus (longsword), Weapon Specialization (longsword)', languages: 'Common',
    organization: 'Alone, a gang of 2–4 or a mob of 7–12', treasure: 'none', la: 5 })),
];
