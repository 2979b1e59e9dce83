import { aura, condition, ex, inflicts, poison } from '../special-attacks';
import { monster, type Monster } from '../monster';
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
  two,
  warhammer,
} from '../weapons';

// prettier-ignore
export const humanoids: Monster[] = [
  monster('Kobold', 'Temperate forests', 'A small, scaly trap-setter that never fights fair.', () => ({
    cr: 1 / 4, is: ['LE', 'Small', 'Humanoid', 'reptilian'], hd: ['1d8', 4], class: 'Warrior', init: 1, speed: 30, ac: [15, 12, 14, { natural: 1, armor: 2 }], bab: [1, -4],
    attacks: [spear(1, '1d6-1'), sling(3, '1d3')],
    saves: [2, 1, -1], scores: [9, 13, 10, 10, 9, 8], racialSkills: '2 search', senses: [2, 2], stealth: [6, 2], feats: 'Alertness', has: 'darkvision, light sensitivity' })),
  monster('Goblin', 'Temperate plains', 'A sneaking raider, brave only in numbers.', () => ({
    cr: 1 / 3, is: ['NE', 'Small', 'Humanoid', 'goblinoid'], hd: ['1d8+1', 5], class: 'Warrior', init: 1, speed: 30, ac: [15, 12, 14, { armor: 2, shield: 1 }], bab: [1, -3],
    attacks: [morningstar(2, '1d6'), javelin(3, '1d4')],
    saves: [3, 1, -1], scores: [11, 13, 12, 10, 9, 6], racialSkills: '4 move silently, ride', senses: [2, 2], stealth: [5, 5], feats: 'Alertness', has: 'darkvision' })),
  monster('Orc', 'Temperate hills', 'A marauder who hits far harder than its rank suggests.', () => ({
    cr: 1 / 2, is: ['CE', 'Medium', 'Humanoid', 'orc'], hd: ['1d8+1', 5], class: 'Warrior', init: 0, speed: 30, ac: [13, 10, 13, { armor: 3 }], bab: [1, 4],
    attacks: [falchion(4, '2d4+4'), javelin(1, '1d6+3')],
    saves: [3, 0, -2], scores: [17, 11, 12, 8, 7, 6], senses: [1, 1], feats: 'Alertness', has: 'darkvision, light sensitivity' })),
  monster('Hobgoblin', 'Warm hills', 'A drilled goblinoid soldier who keeps formation.', () => ({
    cr: 1 / 2, is: ['LE', 'Medium', 'Humanoid', 'goblinoid'], hd: ['1d8+2', 6], class: 'Warrior', init: 1, speed: 30, ac: [15, 11, 14, { armor: 3, shield: 1 }], bab: [1, 2],
    attacks: [longsword(2, '1d8+1'), javelin(2, '1d6+1')],
    saves: [4, 1, -1], scores: [13, 13, 14, 10, 9, 8], racialSkills: '4 move silently', senses: [2, 2], stealth: [3, 3], feats: 'Alertness', has: 'darkvision' })),
  monster('Gnoll', 'Warm plains', 'A hyena-headed slaver that hunts in packs.', () => ({
    cr: 1, is: ['CE', 'Medium', 'Humanoid', 'gnoll'], hd: ['2d8+2', 11], init: 0, speed: 30, ac: [15, 10, 15, { natural: 1, armor: 2, shield: 2 }], bab: [1, 3],
    attacks: [battleaxe(3, '1d8+2'), shortbow(1, '1d6')],
    saves: [4, 0, 0], scores: [15, 10, 13, 8, 11, 8], senses: [2, 3], feats: 'Power Attack', has: 'darkvision' })),
  monster('Bugbear', 'Temperate mountains', 'The biggest goblinoid, and surprisingly quiet.', () => ({
    cr: 2, is: ['CE', 'Medium', 'Humanoid', 'goblinoid'], hd: ['3d8+3', 16], init: 1, speed: 30, ac: [17, 11, 16, { natural: 3, armor: 2, shield: 1 }], bab: [2, 4],
    attacks: [morningstar(5, '1d8+2'), javelin(3, '1d6+2')],
    saves: [2, 4, 1], scores: [15, 12, 13, 10, 10, 9], racialSkills: '4 move silently', senses: [4, 4], stealth: [4, 6], feats: 'Alertness, Weapon Focus (morningstar)', has: 'darkvision, scent' })),
  monster('Dwarf', 'Temperate mountains', 'A hold’s warrior, behind a heavy shield.', () => ({
    cr: 1 / 2, is: ['LG', 'Medium', 'Humanoid', 'dwarf'], hd: ['1d8+2', 6], class: 'Warrior', init: 0, speed: 20, ac: [16, 10, 16, { armor: 4, shield: 2 }], bab: [1, 2],
    attacks: [battleaxe(3, '1d10+1', { name: 'Dwarven waraxe', weapon: { kind: 'dwarven waraxe' } }), shortbow(1, '1d6')],
    saves: [4, 0, -1], scores: [13, 11, 14, 10, 9, 6], senses: [2, 2], feats: 'Weapon Focus (dwarven waraxe)', has: 'darkvision, stability' })),
  monster('Duergar', 'Underground', 'A grey dwarf who turns invisible, then doubles in size.', () => ({
    cr: 1, is: ['LE', 'Medium', 'Humanoid', 'dwarf'], hd: ['1d8+5', 9], class: 'Warrior', init: 0, speed: 20, ac: [17, 10, 17, { armor: 5, shield: 2 }], bab: [1, 2], attacks: [warhammer(2, '1d8+1'), crossbow(1, '1d8')],
    saves: [4, 0, -1], scores: [13, 11, 14, 10, 9, 4], racialSkills: '1 listen, spot; 4 move silently', senses: [3, 2], feats: 'Toughness', has: 'darkvision, light sensitivity, stability', immune: 'paralysis, phantasm, poison',
    casterLevel: 3, daily: { 1: 'enlarge person, invisibility' } })),
  monster('Elf', 'Temperate forests', 'A woodland archer.', () => ({
    cr: 1 / 2, is: ['CG', 'Medium', 'Humanoid', 'elf'], hd: ['1d8', 4], class: 'Warrior', init: 1, speed: 30, ac: [15, 11, 14, { armor: 3, shield: 1 }], bab: [1, 2], attacks: [longsword(2, '1d8+1'), longbow(3, '1d8')],
    saves: [2, 1, -1], scores: [13, 13, 10, 10, 9, 8], racialSkills: '2 listen, search, spot', senses: [2, 2], stealth: [1], feats: 'Weapon Focus (longbow)', has: 'low-light vision' })),
  monster('Drow', 'Underground', 'A dark elf who shrugs off spells and takes captives with drugged bolts.', () => ({
    cr: 1, is: ['NE', 'Medium', 'Humanoid', 'elf'], hd: ['1d8', 4], class: 'Warrior', init: 1, speed: 30, ac: [16, 11, 15, { armor: 4, shield: 1 }], bab: [1, 2],
    attacks: [rapier(3, '1d6+1'), crossbow(2, '1d4', { name: 'Hand crossbow', weapon: { kind: 'hand crossbow' } }, poison(13, condition('unconscious', '10'), condition('unconscious', '2d4 * 600')))],
    saves: [2, 1, -1], scores: [13, 13, 10, 12, 9, 10], racialSkills: '2 listen, search, spot', senses: [2, 3], stealth: [0], feats: 'Weapon Focus (rapier)', has: 'darkvision, light blindness', sr: 12,
    casterLevel: 1, daily: { 1: 'dancing lights, darkness, faerie fire' } })),
  monster('Lizardfolk', 'Temperate marshes', 'A swamp tribe’s hunter, who cares only to survive.', () => ({
    cr: 1, is: ['N', 'Medium', 'Humanoid', 'reptilian'], hd: ['2d8+2', 11], init: 0, speed: 30, ac: [15, 10, 15, 5], bab: [1, 2],
    attacks: [[two(claw(2, '1d4+1')), bite(0, '1d4')], [club(2, '1d6+1'), bite(0, '1d4')], javelin(1, '1d6+1')],
    saves: [1, 3, 0], scores: [13, 10, 13, 9, 10, 10], racialSkills: '4 balance, jump, swim', feats: 'Multiattack', has: 'hold breath', notes: 'AC 17 with a heavy shield.' })),
  monster('Troglodyte', 'Underground', 'A cave lizard-man that is smelled before it is seen.', () => ({
    cr: 1, is: ['CE', 'Medium', 'Humanoid', 'reptilian'], hd: ['2d8+4', 13], init: -1, speed: 30, ac: [15, 9, 15, 6], bab: [1, 1],
    attacks: [[club(1, '1d6'), claw(-1, '1d4'), bite(-1, '1d4')], [two(claw(1, '1d4')), bite(-1, '1d4')], javelin(1, '1d6')], specials: [aura(30, ex(inflicts('Stench', 'fort', 13, 'sickened', '10', 'poison')))],
    saves: [5, -1, 0], scores: [10, 9, 14, 8, 10, 10], racialSkills: '4 hide', bonusFeats: 'Multiattack', senses: [3, 0], stealth: [5], feats: 'Multiattack, Weapon Focus (javelin)', has: 'darkvision' })),
];
