import { condition } from '../../spells/notation';
import { monster, type Monster } from '../monster';
import { poison } from '../special-attacks';
import {
  battleaxe,
  bite,
  claw,
  club,
  crossbow,
  falchion,
  javelin,
  longbow,
  longsword,
  morningstar,
  rapier,
  shortbow,
  sling,
  spear,
  trident,
  two,
  warhammer,
  weapon,
} from '../weapons';
import { troglodyteStench } from './abilities/folk';
import { halfStandard, richInGoods } from './words';

const squad = '11–20 with two sergeants of level 3 and a leader of level 3–6';
const band = (count: string) =>
  `${count} with sergeants of level 3, five lieutenants of level 5 and three captains of level 7`;

// prettier-ignore
export const humanoids: Monster[] = [
  monster('Kobold', 'Temperate forests', 'A small, scaly trap-setter that never fights fair.', () => ({
    description: 'About 2 feet tall. It slings from ambush beside its traps, and runs unless it has two to one, except from gnomes. With levels in an NPC class, its CR is 3 below its level.',
    cr: 1 / 4, is: ['LE', 'Small', 'Humanoid', 'reptilian'], aligned: 'usually', hd: ['1d8', 4], class: 'Warrior', init: 1, speed: 30, ac: [15, 12, 14, { natural: 1, armor: 2 }], bab: [1, -4],
    attacks: [spear(1, '1d6-1'), sling(3, '1d3')],
    saves: [2, 1, -1], scores: [9, 13, 10, 10, 9, 8], skills: 'craft (trapmaking) 2, hide 6, listen 2, move silently 2, profession (miner) 2, search 2, spot 2', racialSkills: '2 search',
    feats: 'Alertness', has: 'darkvision, light sensitivity', languages: 'Draconic',
    organization: '4–9, 10–24 with 2–4 dire weasels, or 10–400 with a sergeant of level 3 for every twenty and a leader of level 4–8', treasure: 'standard', advancement: 'class', la: 0 })),
  monster('Goblin', 'Temperate plains', 'A sneaking raider, brave only in numbers.', () => ({
    description: 'Just over 3 feet tall. It cheats, and runs when it starts to lose. One that rides a worg has Mounted Combat for Alertness. With levels in an NPC class, its CR is 2 below its level.',
    cr: 1 / 3, is: ['NE', 'Small', 'Humanoid', 'goblinoid'], aligned: 'usually', hd: ['1d8+1', 5], class: 'Warrior', init: 1, speed: 30, ac: [15, 12, 14, { armor: 2, shield: 1 }], bab: [1, -3],
    attacks: [morningstar(2, '1d6'), javelin(3, '1d4')],
    saves: [3, 1, -1], scores: [11, 13, 12, 10, 9, 6], skills: 'hide 5, listen 2, move silently 5, ride 4, spot 2', racialSkills: '4 move silently, ride',
    feats: 'Alertness', has: 'darkvision', languages: 'Goblin',
    organization: '4–9, 10–24 on worgs, or 10–400 with a sergeant of level 3 for every twenty and a leader of level 4–8', treasure: 'standard', advancement: 'class', la: 0 })),
  monster('Orc', 'Temperate hills', 'A marauder who hits far harder than its rank suggests.', () => ({
    description: 'Over 6 feet tall. It keeps a truce while that suits it.',
    cr: 1 / 2, is: ['CE', 'Medium', 'Humanoid', 'orc'], aligned: 'often', hd: ['1d8+1', 5], class: 'Warrior', init: 0, speed: 30, ac: [13, 10, 13, { armor: 3 }], bab: [1, 4],
    attacks: [falchion(4, '2d4+4'), javelin(1, '1d6+3')], saves: [3, 0, -2], scores: [17, 11, 12, 8, 7, 6], skills: 'listen 1, spot 1',
    feats: 'Alertness', has: 'darkvision, light sensitivity', languages: 'Orc',
    organization: `2–4, ${squad}, or ${band('30–100')}`, treasure: 'standard', advancement: 'class', la: 0 })),
  monster('Hobgoblin', 'Warm hills', 'A drilled goblinoid soldier who keeps formation.', () => ({
    description: 'It follows a battle plan, and attacks elves first.',
    cr: 1 / 2, is: ['LE', 'Medium', 'Humanoid', 'goblinoid'], aligned: 'usually', hd: ['1d8+2', 6], class: 'Warrior', init: 1, speed: 30, ac: [15, 11, 14, { armor: 3, shield: 1 }], bab: [1, 2],
    attacks: [longsword(2, '1d8+1'), javelin(2, '1d6+1')],
    saves: [4, 1, -1], scores: [13, 13, 14, 10, 9, 8], skills: 'hide 3, listen 2, move silently 3, spot 2', racialSkills: '4 move silently',
    feats: 'Alertness', has: 'darkvision', languages: 'Common, Goblin',
    organization: '4–9, 10–24, or 10–300 with a sergeant of level 3 for every twenty and a leader of level 4–8; a tribe has dire wolves, and ogres or trolls', treasure: 'standard', advancement: 'class', la: 1 })),
  monster('Gnoll', 'Warm plains', 'A hyena-headed slaver that hunts in packs.', () => ({
    description: 'Over 7 feet tall. It attacks with numbers, from the flank and in the dark.',
    cr: 1, is: ['CE', 'Medium', 'Humanoid', 'gnoll'], aligned: 'usually', hd: ['2d8+2', 11], init: 0, speed: 30, ac: [15, 10, 15, { natural: 1, armor: 2, shield: 2 }], bab: [1, 3],
    attacks: [battleaxe(3, '1d8+2'), shortbow(1, '1d6')], saves: [4, 0, 0], scores: [15, 10, 13, 8, 11, 8], skills: 'listen 2, spot 3',
    feats: 'Power Attack', has: 'darkvision', languages: 'Gnoll',
    organization: 'Alone, a pair, 2–5 with 1–2 hyenas, or 10–200 with a sergeant of level 3 for every twenty, a leader of level 4–8 and 5–12 hyenas', treasure: 'standard', advancement: 'class', la: 1 })),
  monster('Bugbear', 'Temperate mountains', 'The biggest goblinoid, and surprisingly quiet.', () => ({
    description: 'Its scouts find the prey, and the band then lays an ambush.',
    cr: 2, is: ['CE', 'Medium', 'Humanoid', 'goblinoid'], aligned: 'usually', hd: ['3d8+3', 16], init: 1, speed: 30, ac: [17, 11, 16, { natural: 3, armor: 2, shield: 1 }], bab: [2, 4],
    attacks: [morningstar(5, '1d8+2'), javelin(3, '1d6+2')],
    saves: [2, 4, 1], scores: [15, 12, 13, 10, 10, 9], skills: 'climb 3, hide 4, listen 4, move silently 6, spot 4', racialSkills: '4 move silently',
    feats: 'Alertness, Weapon Focus (morningstar)', has: 'darkvision, scent', languages: 'Common, Goblin',
    organization: 'Alone, 2–4, or 11–20 with two sergeants of level 2 and a leader of level 2–5', treasure: 'standard', advancement: 'class', la: 1 })),
  monster('Dwarf', 'Temperate mountains', 'A hold’s warrior, behind a heavy shield.', () => ({
    description: 'Four feet tall. A team fights to a plan, and builds deadfalls if it has time.',
    cr: 1 / 2, is: ['LG', 'Medium', 'Humanoid', 'dwarf'], aligned: 'often', hd: ['1d8+2', 6], class: 'Warrior', race: 'Dwarf', init: 0, speed: 20, ac: [16, 10, 16, { scale: 4, shield: 2 }], bab: [1, 2],
    attacks: [battleaxe(3, '1d10+1', { name: 'Dwarven waraxe', weapon: { kind: 'dwarven waraxe' } }), shortbow(1, '1d6')],
    saves: [4, 0, -1], scores: [13, 11, 14, 10, 9, 6], skills: 'appraise 2, craft (blacksmithing) 2, craft (stonemasonry) 2, listen 2, spot 2',
    feats: 'Weapon Focus (dwarven waraxe)', has: 'darkvision, stability', languages: 'Common, Dwarven',
    organization: `2–4, ${squad}, or ${band('30–100')}`, treasure: richInGoods, advancement: 'class', la: 0 })),
  monster('Duergar', 'Underground', 'A grey dwarf who turns invisible, then doubles in size.', () => ({
    description: 'Bald, and dressed to match the stone. Its magic works only on itself.',
    cr: 1, is: ['LE', 'Medium', 'Humanoid', 'dwarf'], aligned: 'often', hd: ['1d8+5', 9], class: 'Warrior', race: 'Duergar', init: 0, speed: 20, ac: [17, 10, 17, { armor: 5, shield: 2 }], bab: [1, 2],
    attacks: [warhammer(2, '1d8+1'), crossbow(1, '1d8')],
    saves: [4, 0, -1], scores: [13, 11, 14, 10, 9, 4], skills: 'appraise 2, craft (blacksmithing) 2, craft (stonemasonry) 2, listen 3, move silently -4, spot 2', racialSkills: '1 listen, spot; 4 move silently',
    feats: 'Toughness', has: 'darkvision 120 ft., light sensitivity, stability', immune: 'paralysis, phantasm, poison', casterLevel: 3, daily: { 1: 'enlarge person, invisibility' }, languages: 'Dwarven, Undercommon',
    organization: '2–4, 9–16 with three sergeants of level 3 and a leader of level 3–8, or a clan of 20–80 with captains of level 9', treasure: richInGoods, advancement: 'class', la: 1 })),
  monster('Elf', 'Temperate forests', 'A woodland archer.', () => ({
    description: 'It shoots from cover and is gone before it is found, again and again.',
    cr: 1 / 2, is: ['CG', 'Medium', 'Humanoid', 'elf'], aligned: 'usually', hd: ['1d8', 4], class: 'Warrior', race: 'Elf', init: 1, speed: 30, ac: [15, 11, 14, { armor: 3, shield: 1 }], bab: [1, 2],
    attacks: [longsword(2, '1d8+1'), longbow(3, '1d8')],
    saves: [2, 1, -1], scores: [13, 13, 10, 10, 9, 8], skills: 'hide 1, listen 2, search 3, spot 2', racialSkills: '2 listen, search, spot',
    feats: 'Weapon Focus (longbow)', has: 'low-light vision', languages: 'Common, Elven, Sylvan',
    organization: `2–4, ${squad}, or ${band('30–100')}`, treasure: 'standard', advancement: 'class', la: 0 })),
  monster('Drow', 'Underground', 'A dark elf who shrugs off spells and takes captives with drugged bolts.', () => ({
    description: 'White-haired and red-eyed. It carries 1d4−1 doses of its poison, which works on elves too.',
    cr: 1, is: ['NE', 'Medium', 'Humanoid', 'elf'], aligned: 'usually', hd: ['1d8', 4], class: 'Warrior', race: 'Drow', init: 1, speed: 30, ac: [16, 11, 15, { armor: 4, shield: 1 }], bab: [1, 2],
    attacks: [rapier(3, '1d6+1'), crossbow(2, '1d4', { name: 'Hand crossbow', weapon: { kind: 'hand crossbow' } }, poison(13, condition('unconscious', '10'), condition('unconscious', '2d4 * 600')))],
    saves: [2, 1, -1], scores: [13, 13, 10, 12, 9, 10], skills: 'hide 0, listen 2, search 4, spot 3', racialSkills: '2 listen, search, spot',
    feats: 'Weapon Focus (rapier)', has: 'darkvision 120 ft., light blindness', sr: 12, casterLevel: 1, daily: { 1: 'dancing lights, darkness, faerie fire' }, languages: 'Common, Elven, Undercommon',
    organization: '2–4, 5–8 with two sergeants of level 2 and a leader of level 3–6, or 20–50 with 2d4 lieutenants of level 6 and 1d4 captains of level 9', treasure: 'standard', advancement: 'class', la: 2 })),
  monster('Gnome', 'Temperate hills', 'A small ambusher with a sense of humor.', () => ({
    description: 'It would rather fool a foe than kill it, unless that is a kobold or a goblinoid.',
    cr: 1 / 2, is: ['NG', 'Small', 'Humanoid', 'gnome'], aligned: 'usually', hd: ['1d8+2', 6], class: 'Warrior', race: 'Gnome', init: 0, speed: 20, ac: [16, 11, 16, { armor: 4, shield: 1 }], bab: [1, -3],
    attacks: [longsword(2, '1d6'), crossbow(3, '1d6')], saves: [4, 0, -1], scores: [11, 11, 14, 10, 9, 8], skills: 'hide 3, listen 1, spot 1',
    feats: 'Weapon Focus (light crossbow)', languages: 'Common, Gnome', has: 'low-light vision',
    organization: `2–4, ${squad}, or ${band('30–50')}`, treasure: 'standard', advancement: 'class', la: 0 })),
  monster('Svirfneblin', 'Underground', 'A deep gnome, hard to hit and harder to find.', () => ({
    description: 'Wiry and the color of rock. Out of its banded mail its speed is 20.',
    cr: 1, is: ['N', 'Small', 'Humanoid', 'gnome'], aligned: 'usually', hd: ['1d8+4', 8], class: 'Warrior', race: 'Svirfneblin', init: 1, speed: 15, ac: [23, 16, 18, { dodge: 4, armor: 6, shield: 1 }], bab: [1, -3],
    attacks: [weapon('Heavy pick', ['piercing'], { multiplier: 4 })(2, '1d4'), crossbow(3, '1d6')],
    saves: [5, 3, 2], scores: [11, 13, 12, 10, 11, 4], skills: 'hide 2 (4 underground), listen 2, spot 2',
    feats: 'Toughness', languages: 'Common, Gnome, Undercommon', has: 'darkvision 120 ft., low-light vision', sr: 12, casterLevel: 1, daily: { 1: 'blindness/deafness 13, blur, disguise self' },
    organization: `2–4, ${squad}, or ${band('30–50')}`, treasure: 'standard', advancement: 'class', la: 3 })),
  monster('Halfling', 'Warm plains', 'A caravan guard behind a hedge.', () => ({
    description: 'Three feet tall. It hides, and shoots as the foe comes on.',
    cr: 1 / 2, is: ['N', 'Small', 'Humanoid', 'halfling'], aligned: 'usually', hd: ['1d8+1', 5], class: 'Warrior', race: 'Halfling', init: 1, speed: 20, ac: [16, 12, 15, { armor: 3, shield: 1 }], bab: [1, -3],
    attacks: [longsword(3, '1d6'), crossbow(3, '1d6')], saves: [4, 2, 0], scores: [11, 13, 12, 10, 9, 8], skills: 'climb 2, hide 4, jump -4, listen 3, move silently 1',
    feats: 'Weapon Focus (longsword)', languages: 'Common, Halfling', organization: `2–4, ${squad}, or ${band('30–100')}`, treasure: 'standard', advancement: 'class', la: 0 })),
  monster('Lizardfolk', 'Temperate marshes', 'A swamp tribe’s hunter, who cares only to survive.', () => ({
    description: 'Up to 7 feet tall. It tries to drive its foes into water. With the heavy shield that its skills allow for, its Armor Class is 17.',
    cr: 1, is: ['N', 'Medium', 'Humanoid', 'reptilian'], aligned: 'usually', hd: ['2d8+2', 11], init: 0, speed: 30, ac: [15, 10, 15, 5], bab: [1, 2],
    attacks: [[two(claw(2, '1d4+1')), bite(0, '1d4')], [club(2, '1d6+1'), bite(0, '1d4')], javelin(1, '1d6+1')],
    saves: [1, 3, 0], scores: [13, 10, 13, 9, 10, 10], skills: 'balance 4, jump 5, swim 2', racialSkills: '4 balance, jump, swim',
    feats: 'Multiattack', has: 'hold breath', languages: 'Draconic',
    organization: '2–3, 6–10 with a leader of level 3–6, or a tribe of 30–60 with a leader of level 4–10', treasure: halfStandard, advancement: 'class', la: 1 })),
  monster('Locathah', 'Warm aquatic', 'A nomad of warm seas.', () => ({
    description: 'More fish than person. It shoots for as long as it can, with a range increment of 20 feet under water, and flees if disarmed.',
    leftToDm: ['Under water, its crossbow’s range increment is 20 feet.'],
    cr: 1 / 2, is: ['N', 'Medium', 'Humanoid', 'aquatic'], aligned: 'usually', hd: ['2d8', 9], init: 1, speed: '10, swim 60', ac: [14, 11, 13, 3], bab: [1, 1],
    attacks: [spear(2, '1d8', { name: 'Longspear', weapon: { kind: 'longspear' } }), crossbow(2, '1d8')],
    saves: [3, 1, 1], scores: [10, 12, 10, 13, 13, 11], skills: 'craft (netmaking) 6, listen 6, spot 6, swim 8', racialSkills: '8 swim',
    feats: 'Weapon Focus (longspear)', languages: 'Aquan', organization: `2–4, ${squad}, or ${band('30–100')}`, treasure: 'standard', advancement: 'class', la: 1 })),
  monster('Merfolk', 'Temperate aquatic', 'A fish-tailed guard with a coral crossbow.', () => ({
    description: 'Eight feet from head to tail. It shoots first, with a range increment of 30 feet under water, and then closes.',
    leftToDm: ['Under water, its crossbow’s range increment is 30 feet.'],
    cr: 1 / 2, is: ['N', 'Medium', 'Humanoid', 'aquatic'], aligned: 'usually', hd: ['1d8+2', 6], class: 'Warrior', init: 1, speed: '5, swim 50', ac: [13, 11, 12, { armor: 2 }], bab: [1, 2],
    attacks: [trident(2, '1d8+1'), crossbow(2, '1d10', { name: 'Heavy crossbow', weapon: { kind: 'heavy crossbow' } })],
    saves: [4, 1, -1], scores: [13, 13, 14, 10, 9, 10], skills: 'listen 3, spot 3, swim 9', racialSkills: '8 swim',
    feats: 'Alertness', languages: 'Aquan, Common', has: 'amphibious, low-light vision',
    organization: `2–4, ${squad}, or ${band('30–60')}`, treasure: 'standard', advancement: 'class', la: 1, favoredClass: 'Bard', adjustments: { dex: 2, con: 2, cha: 2 } })),
  monster('Troglodyte', 'Underground', 'A cave lizard-man that is smelled before it is seen.', () => ({
    description: 'Five feet tall, and its skin shifts to match the rock. It throws javelins from hiding, and then closes.',
    cr: 1, is: ['CE', 'Medium', 'Humanoid', 'reptilian'], aligned: 'usually', hd: ['2d8+4', 13], init: -1, speed: 30, ac: [15, 9, 15, 6], bab: [1, 1],
    attacks: [[club(1, '1d6'), claw(-1, '1d4'), bite(-1, '1d4')], [two(claw(1, '1d4')), bite(-1, '1d4')], javelin(1, '1d6')], specials: [troglodyteStench()],
    saves: [5, -1, 0], scores: [10, 9, 14, 8, 10, 10], skills: 'hide 5 (9 among rocks or underground), listen 3', racialSkills: '4 hide',
    bonusFeats: 'Multiattack', feats: 'Multiattack, Weapon Focus (javelin)', has: 'darkvision 90 ft.', languages: 'Draconic',
    organization: '2–5, 6–11 with 1–2 monitor lizards, or 20–80 with 3–13', treasure: halfStandard, advancement: 'class', la: 2 })),
];
