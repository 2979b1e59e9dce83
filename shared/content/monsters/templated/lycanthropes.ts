import { monster, type Monster } from '../monster';
import { filthFever, lycanthropy } from '../special-attacks';
import { bite, claw, crossbow, rapier, two } from '../weapons';

// prettier-ignore
export const lycanthropes: Monster[] = [
  monster('Wererat', 'Any', 'A sewer thief in its half-rat form.', () => ({
    cr: 2, is: ['LE', 'Medium', 'Humanoid', 'human', 'shapechanger'], hd: ['2d8+3', 12], init: 3, speed: 30, ac: [16, 13, 13, 3], bab: [1, 2],
    attacks: [[rapier(4, '1d6+1', { ability: 'dex' }), bite(-1, '1d6', filthFever(12), lycanthropy())], crossbow(4, '1d8')],
    saves: [6, 5, 4], scores: [13, 17, 14, 10, 11, 8], senses: [4, 4], stealth: [5, 4], feats: 'Alertness, Dodge, Iron Will, Weapon Finesse', has: 'alternate form, low-light vision, scent', dr: '10/silver' })),
  monster('Werewolf', 'Temperate forests', 'A cursed killer in its half-wolf form.', () => ({
    cr: 3, is: ['CE', 'Medium', 'Humanoid', 'human', 'shapechanger'], hd: ['3d8+7', 20], init: 6, speed: 30, ac: [16, 12, 14, 4], bab: [2, 4], attacks: [[two(claw(4, '1d4+2')), bite(0, '1d6+1', lycanthropy())]],
    saves: [8, 5, 2], scores: [15, 15, 16, 10, 11, 8], senses: [1, 1], stealth: [6, 6], feats: 'Improved Initiative, Iron Will, Stealthy, Track, Weapon Focus (bite)', has: 'alternate form, low-light vision, scent', dr: '10/silver' })),
];
