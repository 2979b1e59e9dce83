import { disease } from './special-attacks';
import { monster, type Monster } from './stat-block';
import { bite } from './weapons';

// prettier-ignore
export const direAnimals: Monster[] = [
  monster('Dire Rat', 'Any', 'A dog-sized rat with a filthy bite.', {
    cr: 1 / 3, is: ['N', 'Small', 'Animal'], hd: ['1d8+1', 5], init: 3, speed: [40, 'climb 20'], ac: [15, 14, 12, 1], bab: [0, -4],
    attacks: [bite(4, '1d4', disease('Filth fever', 11, '1d3 days', '1d3 dex', '1d3 con'))],
    saves: [3, 5, 3], scores: [10, 17, 12, 1, 12, 4], senses: [4, 4], stealth: [8, 4], feats: 'Alertness, Weapon Finesse', has: 'scent' }),
];
