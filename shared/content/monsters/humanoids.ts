import { monster, type Monster } from './stat-block';
import { battleaxe, falchion, javelin, longsword, morningstar, shortbow, sling, spear } from './weapons';

// prettier-ignore
export const humanoids: Monster[] = [
  monster('Kobold', 'Temperate forests', 'A small, scaly trap-setter that never fights fair.', {
    cr: 1 / 4, is: ['LE', 'Small', 'Humanoid', 'reptilian'], hd: ['1d8', 4], class: 'Warrior', init: 1, speed: 30, ac: [15, 12, 14, { natural: 1, armor: 2 }], bab: [1, -4],
    attacks: [spear(1, '1d6-1'), sling(3, '1d3')],
    saves: [2, 1, -1], scores: [9, 13, 10, 10, 9, 8], senses: [2, 2], stealth: [6, 2], feats: 'Alertness', has: 'darkvision, light sensitivity' }),
  monster('Goblin', 'Temperate plains', 'A sneaking raider, brave only in numbers.', {
    cr: 1 / 3, is: ['NE', 'Small', 'Humanoid', 'goblinoid'], hd: ['1d8+1', 5], class: 'Warrior', init: 1, speed: 30, ac: [15, 12, 14, { armor: 2, shield: 1 }], bab: [1, -3],
    attacks: [morningstar(2, '1d6'), javelin(3, '1d4')],
    saves: [3, 1, -1], scores: [11, 13, 12, 10, 9, 6], senses: [2, 2], stealth: [5, 5], feats: 'Alertness', has: 'darkvision' }),
  monster('Orc', 'Temperate hills', 'A marauder who hits far harder than its rank suggests.', {
    cr: 1 / 2, is: ['CE', 'Medium', 'Humanoid', 'orc'], hd: ['1d8+1', 5], class: 'Warrior', init: 0, speed: 30, ac: [13, 10, 13, { armor: 3 }], bab: [1, 4],
    attacks: [falchion(4, '2d4+4'), javelin(1, '1d6+3')],
    saves: [3, 0, -2], scores: [17, 11, 12, 8, 7, 6], senses: [1, 1], feats: 'Alertness', has: 'darkvision, light sensitivity' }),
  monster('Hobgoblin', 'Warm hills', 'A drilled goblinoid soldier who keeps formation.', {
    cr: 1 / 2, is: ['LE', 'Medium', 'Humanoid', 'goblinoid'], hd: ['1d8+2', 6], class: 'Warrior', init: 1, speed: 30, ac: [15, 11, 14, { armor: 3, shield: 1 }], bab: [1, 2],
    attacks: [longsword(2, '1d8+1'), javelin(2, '1d6+1')],
    saves: [4, 1, -1], scores: [13, 13, 14, 10, 9, 8], senses: [2, 2], stealth: [3, 3], feats: 'Alertness', has: 'darkvision' }),
  monster('Gnoll', 'Warm plains', 'A hyena-headed slaver that hunts in packs.', {
    cr: 1, is: ['CE', 'Medium', 'Humanoid', 'gnoll'], hd: ['2d8+2', 11], init: 0, speed: 30, ac: [15, 10, 15, { natural: 1, armor: 2, shield: 2 }], bab: [1, 3],
    attacks: [battleaxe(3, '1d8+2'), shortbow(1, '1d6')],
    saves: [4, 0, 0], scores: [15, 10, 13, 8, 11, 8], senses: [2, 3], feats: 'Power Attack', has: 'darkvision' }),
  monster('Bugbear', 'Temperate mountains', 'The biggest goblinoid, and surprisingly quiet.', {
    cr: 2, is: ['CE', 'Medium', 'Humanoid', 'goblinoid'], hd: ['3d8+3', 16], init: 1, speed: 30, ac: [17, 11, 16, { natural: 3, armor: 2, shield: 1 }], bab: [2, 4],
    attacks: [morningstar(5, '1d8+2'), javelin(3, '1d6+2')],
    saves: [2, 4, 1], scores: [15, 12, 13, 10, 10, 9], senses: [4, 4], stealth: [4, 6], feats: 'Alertness, Weapon Focus (morningstar)', has: 'darkvision, scent' }),
];
