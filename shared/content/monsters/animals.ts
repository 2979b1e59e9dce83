import { monster, type Monster } from './stat-block';
import { bite, trip } from './weapons';

// prettier-ignore
export const animals: Monster[] = [
  monster('Wolf', 'Temperate forests', 'A pack hunter that drags its prey to the ground.', {
    cr: 1, is: ['N', 'Medium', 'Animal'], hd: ['2d8+4', 13], init: 2, speed: 50, ac: [14, 12, 12, 2], bab: [1, 2], attacks: [bite(3, '1d6+1', trip)],
    saves: [5, 5, 1], scores: [13, 15, 15, 2, 12, 6], senses: [3, 3], stealth: [2, 3], feats: 'Track, Weapon Focus (bite)', has: 'scent' }),
];
