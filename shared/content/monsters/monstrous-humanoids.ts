import { monster, type Monster } from './stat-block';
import { gore, greataxe } from './weapons';

// prettier-ignore
export const monstrousHumanoids: Monster[] = [
  monster('Minotaur', 'Underground', 'A bull-headed maze dweller that is never lost or caught off guard.', {
    cr: 4, is: ['CE', 'Large', 'Monstrous Humanoid'], hd: ['6d8+12', 39], init: 0, speed: 30, ac: [14, 9, 14, 5], bab: [6, 14],
    attacks: [[greataxe([9, 4], '3d6+6'), gore(4, '1d8+2')], gore(9, '1d8+4'), gore(9, '4d6+6', { name: 'Powerful charge' })],
    saves: [6, 5, 5], scores: [19, 10, 15, 7, 10, 8], senses: [7, 7], feats: 'Great Fortitude, Power Attack, Track', has: 'natural cunning, scent, uncanny dodge' }),
];
