import { breath, condition, poison } from '../special-attacks';
import { monster, type Monster } from '../monster';
import { bite, claw, grab, sting, talon, two, wing } from '../weapons';

// prettier-ignore
export const lesserDragons: Monster[] = [
  monster('Pseudodragon', 'Temperate forests', 'A cat-sized telepath with a sleepy sting.', () => ({
    cr: 1, is: ['NG', 'Tiny', 'Dragon'], hd: ['2d12+2', 15], init: 2, speed: '15, fly 60 (good)', reaches: { Sting: 5 }, ac: [18, 14, 16, 4], bab: [2, -8],
    attacks: [[sting(4, '1d3-2', poison(14, condition('unconscious', '10'), condition('unconscious', '1d3 * 600'))), bite(-1, '1')]],
    saves: [4, 5, 4], scores: [6, 15, 13, 10, 12, 10], racialSkills: '4 hide', senses: [7, 7], stealth: [20], feats: 'Weapon Finesse', has: 'blindsense, telepathy', sr: 19 })),
  monster('Wyvern', 'Warm hills', 'A dragon’s stupid cousin, with a deadly tail.', () => ({
    cr: 6, is: ['N', 'Large', 'Dragon'], hd: ['7d12+14', 59], init: 1, speed: '20, fly 60 (poor)', ac: [18, 10, 17, 8], bab: [7, 15],
    attacks: [[sting(10, '1d6+4', poison(17, '2d6 con')), bite(8, '2d8+4'), two(wing(8, '1d8+2')), two(talon(8, '2d6+4', grab))], talon(10, '2d6+4', grab), bite(10, '2d8+4')],
    saves: [7, 6, 6], scores: [19, 12, 15, 6, 12, 9], racialSkills: '3 spot', bonusFeats: 'Multiattack', senses: [13, 16], stealth: [7, 11], feats: 'Ability Focus (poison), Alertness, Flyby Attack, Multiattack', has: 'scent' })),
  monster('Dragon Turtle', 'Temperate aquatic', 'A shelled dragon that overturns ships and breathes steam.', () => ({
    cr: 9, is: ['N', 'Huge', 'Dragon', 'aquatic'], hd: ['12d12+60', 138], init: 0, speed: '20, swim 30', ac: [25, 8, 25, 17], bab: [12, 28], attacks: [[bite(18, '4d6+8'), two(claw(13, '2d8+4'))]],
    saves: [13, 8, 9], scores: [27, 10, 21, 12, 13, 12], racialSkills: '8 swim', senses: [16, 16], stealth: [7], feats: 'Blind-Fight, Cleave, Improved Bull Rush, Power Attack, Snatch', has: 'capsize, scent', immune: 'fire',
    specials: [breath({ shape: 'cloud', feet: 50 }, '12d6', 'fire', 21)] })),
];
