import { rend } from '../special-attacks';
import { monster, type Monster } from '../monster';
import {
  bite,
  claw,
  greataxe,
  greatclub,
  greatsword,
  javelin,
  longbow,
  morningstar,
  plus,
  rock,
  slam,
  two,
} from '../weapons';

// prettier-ignore
export const giants: Monster[] = [
  monster('Ogre', 'Temperate hills', 'Nine feet of appetite with a tree limb.', () => ({
    cr: 3, is: ['CE', 'Large', 'Giant'], hd: ['4d8+11', 29], init: -1, speed: 30, ac: [16, 8, 16, { natural: 5, armor: 3 }], bab: [3, 12],
    attacks: [greatclub(8, '2d8+7'), javelin(1, '1d8+5')],
    saves: [6, 0, 1], scores: [21, 8, 15, 6, 10, 7], senses: [2, 2], feats: 'Toughness, Weapon Focus (greatclub)', has: 'darkvision, low-light vision' })),
  monster('Troll', 'Cold mountains', 'A rubbery brute that gets up again unless it is burned.', () => ({
    cr: 5, is: ['CE', 'Large', 'Giant'], hd: ['6d8+36', 63], init: 2, speed: 30, ac: [16, 11, 14, 5], bab: [4, 14],
    attacks: [[two(claw(9, '1d6+6')), bite(4, '1d6+3')]], specials: [rend('2d6+9')], regeneration: '5/fire or acid',
    saves: [11, 4, 3], scores: [23, 14, 23, 6, 9, 6], senses: [5, 6], feats: 'Alertness, Iron Will, Track', has: 'darkvision, low-light vision, scent' })),
  monster('Hill Giant', 'Temperate hills', 'A dim bully that opens with boulders.', () => ({
    cr: 7, is: ['CE', 'Large', 'Giant'], hd: ['12d8+48', 102], init: -1, speed: 30, ac: [20, 8, 20, { natural: 9, armor: 3 }], bab: [9, 20],
    attacks: [greatclub([16, 11], '2d8+10'), two(slam(15, '1d4+7')), rock(8, '2d6+7')],
    saves: [12, 3, 4], scores: [25, 8, 19, 6, 10, 7], senses: [3, 6], has: 'low-light vision, rock catching',
    feats: 'Cleave, Improved Bull Rush, Improved Sunder, Power Attack, Weapon Focus (greatclub)' })),
  monster('Ettin', 'Cold hills', 'Two heads, two clubs, and one of them always awake.', () => ({
    cr: 6, is: ['CE', 'Large', 'Giant'], hd: ['10d8+20', 65], init: 3, speed: 30, ac: [18, 8, 18, { natural: 7, armor: 3 }], bab: [7, 17], attacks: [two(morningstar([12, 7], '2d6+6')), two(javelin(5, '1d8+6'))],
    saves: [9, 2, 5], scores: [23, 8, 15, 6, 10, 11], racialSkills: '2 listen, search, spot', senses: [10, 10], feats: 'Alertness, Improved Initiative, Iron Will, Power Attack', has: 'low-light vision' })),
  monster('Ogre Mage', 'Cold hills', 'A cunning, flying ogre that strikes from invisibility.', () => ({
    cr: 8, is: ['LE', 'Large', 'Giant'], hd: ['5d8+15', 37], init: 4, speed: '40, fly 40 (good)', ac: [18, 9, 18, { natural: 5, armor: 4 }], bab: [3, 12], attacks: [greatsword(7, '3d6+7'), longbow(2, '2d6')],
    saves: [7, 1, 3], scores: [21, 10, 17, 14, 14, 17], senses: [10, 10], feats: 'Combat Expertise, Improved Initiative', has: 'darkvision, low-light vision', regeneration: '5/fire or acid', sr: 19,
    casterLevel: 9, atWill: 'darkness, invisibility', daily: { 1: 'charm person 14, cone of cold 18, gaseous form, polymorph, sleep 14' } })),
  monster('Stone Giant', 'Temperate mountains', 'A shy grey giant, and the best of all rock throwers.', () => ({
    cr: 8, is: ['N', 'Large', 'Giant', 'earth'], hd: ['14d8+56', 119], init: 2, speed: 30, ac: [25, 11, 23, { natural: 11, armor: 3 }], bab: [10, 22],
    attacks: [greatclub([17, 12], '2d8+12'), two(slam(17, '1d4+8')), rock(11, '2d8+12', { strength: 1.5 })],
    saves: [13, 6, 7], scores: [27, 15, 19, 10, 12, 11], senses: [1, 12], stealth: [6], feats: 'Combat Reflexes, Iron Will, Point Blank Shot, Power Attack, Precise Shot', has: 'darkvision, low-light vision, rock catching' })),
  monster('Frost Giant', 'Cold mountains', 'An axe-bearing raider from the glaciers.', () => ({
    cr: 9, is: ['CE', 'Large', 'Giant', 'cold'], hd: ['14d8+70', 133], init: -1, speed: 40, ac: [21, 8, 21, { natural: 9, armor: 4 }], bab: [10, 23], attacks: [greataxe([18, 13], '3d6+13'), two(slam(18, '1d4+9')), rock(9, '2d6+9')],
    saves: [14, 3, 6], scores: [29, 9, 21, 10, 14, 11], senses: [2, 12], feats: 'Cleave, Great Cleave, Improved Overrun, Improved Sunder, Power Attack', has: 'low-light vision, rock catching' })),
  monster('Fire Giant', 'Warm mountains', 'An armored smith-soldier who heats its boulders first.', () => ({
    cr: 10, is: ['LE', 'Large', 'Giant', 'fire'], hd: ['15d8+75', 142], init: -1, speed: 30, ac: [23, 8, 23, { natural: 8, armor: 7 }], bab: [11, 25],
    attacks: [greatsword([20, 15, 10], '3d6+15'), two(slam(20, '1d4+10')), rock(10, '2d6+10', plus('2d6', 'fire'))],
    saves: [14, 4, 9], scores: [31, 9, 21, 10, 14, 11], senses: [2, 14], feats: 'Cleave, Great Cleave, Improved Overrun, Improved Sunder, Iron Will, Power Attack', has: 'low-light vision, rock catching' })),
  monster('Cloud Giant', 'Temperate mountains', 'A proud lord of the peaks, as often cruel as kind.', () => ({
    cr: 11, is: ['NE', 'Huge', 'Giant', 'air'], hd: ['17d8+102', 178], init: 1, speed: 50, ac: [25, 9, 24, { natural: 12, armor: 4 }], bab: [12, 32],
    attacks: [morningstar([22, 17, 12], '4d6+18'), two(slam(22, '1d6+12')), rock(12, '2d8+12')], casterLevel: 15, daily: { 3: 'levitate, obscuring mist', 1: 'fog cloud' },
    saves: [16, 6, 10], scores: [35, 13, 23, 12, 16, 13], senses: [15, 15], feats: 'Awesome Blow, Cleave, Improved Bull Rush, Improved Overrun, Iron Will, Power Attack', has: 'low-light vision, rock catching, scent' })),
  monster('Storm Giant', 'Warm mountains', 'A reclusive giant whose anger is weather.', () => ({
    cr: 13, is: ['CG', 'Huge', 'Giant'], hd: ['19d8+114', 199], init: 2, speed: '35, swim 30', ac: [27, 10, 25, { natural: 12, armor: 5 }], bab: [14, 36],
    attacks: [greatsword([26, 21, 16], '4d6+21'), two(slam(26, '1d6+14')), longbow([14, 9, 4], '3d6+14')], casterLevel: 15, daily: { 2: 'control weather, levitate', 1: 'call lightning 15, chain lightning 18' },
    saves: [17, 8, 13], scores: [39, 14, 23, 16, 20, 15], racialSkills: '8 swim', senses: [15, 25], immune: 'electricity', has: 'freedom of movement, low-light vision, rock catching, water breathing',
    feats: 'Awesome Blow, Cleave, Combat Reflexes, Improved Bull Rush, Improved Sunder, Iron Will, Power Attack' })),
];
