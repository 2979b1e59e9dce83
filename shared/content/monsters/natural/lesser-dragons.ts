import { condition } from '../../spells/notation';
import { monster, type Monster } from '../monster';
import { breath, poison } from '../special-attacks';
import { bite, claw, grab, sting, talon, two, wing } from '../weapons';
import { bitesWhatItHolds } from './abilities/animal';

// prettier-ignore
export const lesserDragons: Monster[] = [
  monster('Pseudodragon', 'Temperate forests', 'A cat-sized telepath with a sleepy sting.', () => ({
    description: 'A foot long, with two feet of tail, and it changes color. Its venom brings sleep. It shares thoughts with those who speak Common or Sylvan.',
    cr: 1, is: ['NG', 'Tiny', 'Dragon'], aligned: 'always', hd: ['2d12+2', 15], init: 2, speed: '15, fly 60 (good)', reaches: { Sting: 5 }, ac: [18, 14, 16, 4], bab: [2, -8],
    attacks: [[sting(4, '1d3-2', poison(14, condition('unconscious', '10'), condition('unconscious', '1d3 * 600'))), bite(-1, '1')]],
    saves: [4, 5, 4], scores: [6, 15, 13, 10, 12, 10], skills: 'diplomacy 2, hide 20 (24 in forest), listen 7, search 6, sense motive 7, spot 7, survival 1 (3 following tracks)', racialSkills: '4 hide',
    feats: 'Weapon Finesse', has: 'blindsense 60 ft., telepathy 60 ft.', sr: 19, languages: '', organization: 'Alone, a pair, or 3–5', treasure: 'none', advancement: '3-4 Tiny', la: 3 })),
  monster('Wyvern', 'Warm hills', 'A dragon’s stupid cousin, with a deadly tail.', () => ({
    description: 'Fifteen feet long, half of it tail. It dives, seizes a foe and stings it.',
    cr: 6, is: ['N', 'Large', 'Dragon'], aligned: 'usually', hd: ['7d12+14', 59], init: 1, speed: '20, fly 60 (poor)', ac: [18, 10, 17, 8], bab: [7, 15],
    attacks: [[sting(10, '1d6+4', poison(17, '2d6 con')), bite(8, '2d8+4'), two(wing(8, '1d8+2')), two(talon(8, '2d6+4', grab))], talon(10, '2d6+4', grab), bite(10, '2d8+4')], specials: [bitesWhatItHolds({ weapon: 'sting', rolls: 1 })],
    saves: [7, 6, 6], scores: [19, 12, 15, 6, 12, 9], skills: 'hide 7, listen 13, move silently 11, spot 16', racialSkills: '3 spot',
    bonusFeats: 'Multiattack', feats: 'Ability Focus (poison), Alertness, Flyby Attack, Multiattack', has: 'scent', languages: 'Draconic', leftToDm: ['It can use its talons only in a flyby attack.'],
    organization: 'Alone, a pair, or 3–6', treasure: 'standard', advancement: '8-10 Huge; 11-21 Gargantuan' })),
  monster('Dragon Turtle', 'Temperate aquatic', 'A shelled dragon that overturns ships and breathes steam.', () => ({
    description: 'Up to 30 feet long. Its steam is 50 feet long, 25 wide and 20 high, and works under water.',
    cr: 9, is: ['N', 'Huge', 'Dragon', 'aquatic'], aligned: 'usually', hd: ['12d12+60', 138], init: 0, speed: '20, swim 30', ac: [25, 8, 25, 17], bab: [12, 28],
    attacks: [[bite(18, '4d6+8'), two(claw(13, '2d8+4'))]], specials: [breath({ shape: 'cloud', feet: 50 }, '12d6', 'fire', 21)],
    saves: [13, 8, 9], scores: [27, 10, 21, 12, 13, 12], skills: 'diplomacy 3, hide 7 (15 under water), intimidate 16, listen 16, search 16, sense motive 16, spot 16, survival 16 (18 following tracks), swim 21', racialSkills: '8 swim',
    feats: 'Blind-Fight, Cleave, Improved Bull Rush, Power Attack, Snatch', has: 'capsize, scent', immune: 'fire', languages: 'Aquan, Common, Draconic',
    organization: 'Alone', treasure: 'triple', advancement: '13-24 Huge; 25-36 Gargantuan' })),
];
