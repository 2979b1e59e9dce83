import { monster, type Monster } from './stat-block';
import { bite, claw, grab, two } from './weapons';

// prettier-ignore
export const magicalBeasts: Monster[] = [
  monster('Owlbear', 'Temperate forests', 'A beaked bear that attacks anything larger than a mouse.', {
    cr: 4, is: ['N', 'Large', 'Magical Beast'], hd: ['5d10+25', 52], init: 1, speed: 30, ac: [15, 10, 14, 5], bab: [5, 14],
    attacks: [[two(claw(9, '1d6+5', grab)), bite(4, '1d8+2')]],
    saves: [9, 5, 2], scores: [21, 12, 21, 2, 12, 10], senses: [8, 8], feats: 'Alertness, Track', has: 'scent' }),
];
