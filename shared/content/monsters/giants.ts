import { rend } from './special-attacks';
import { monster, type Monster } from './stat-block';
import { bite, claw, greatclub, javelin, rock, slam, two } from './weapons';

// prettier-ignore
export const giants: Monster[] = [
  monster('Ogre', 'Temperate hills', 'Nine feet of appetite with a tree limb.', {
    cr: 3, is: ['CE', 'Large', 'Giant'], hd: ['4d8+11', 29], init: -1, speed: 30, ac: [16, 8, 16, { natural: 5, armor: 3 }], bab: [3, 12],
    attacks: [greatclub(8, '2d8+7'), javelin(1, '1d8+5')],
    saves: [6, 0, 1], scores: [21, 8, 15, 6, 10, 7], senses: [2, 2], feats: 'Toughness, Weapon Focus (greatclub)', has: 'darkvision, low-light vision' }),
  monster('Troll', 'Cold mountains', 'A rubbery brute that gets up again unless it is burned.', {
    cr: 5, is: ['CE', 'Large', 'Giant'], hd: ['6d8+36', 63], init: 2, speed: 30, ac: [16, 11, 14, 5], bab: [4, 14],
    attacks: [[two(claw(9, '1d6+6')), bite(4, '1d6+3')]], powers: [rend('2d6+9')], regeneration: '5/fire or acid',
    saves: [11, 4, 3], scores: [23, 14, 23, 6, 9, 6], senses: [5, 6], feats: 'Alertness, Iron Will, Track', has: 'darkvision, low-light vision, scent' }),
  monster('Hill Giant', 'Temperate hills', 'A dim bully that opens with boulders.', {
    cr: 7, is: ['CE', 'Large', 'Giant'], hd: ['12d8+48', 102], init: -1, speed: 30, ac: [20, 8, 20, { natural: 9, armor: 3 }], bab: [9, 20],
    attacks: [greatclub([16, 11], '2d8+10'), two(slam(15, '1d4+7')), rock(8, '2d6+7')],
    saves: [12, 3, 4], scores: [25, 8, 19, 6, 10, 7], senses: [3, 6], has: 'low-light vision, rock catching',
    feats: 'Cleave, Improved Bull Rush, Improved Sunder, Power Attack, Weapon Focus (greatclub)' }),
];
