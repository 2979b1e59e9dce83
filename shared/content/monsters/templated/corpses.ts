import { monster, type Monster } from '../monster';
import { bite, claw, club, greatclub, javelin, scimitar, slam, two } from '../weapons';

// prettier-ignore
export const corpses: Monster[] = [
  monster('Human Warrior Skeleton', 'Any', 'A soldier’s bones, still holding sword and shield.', () => ({
  cr: 1 / 3, is: ['NE', 'Medium', 'Undead'], hd: ['1d12', 6], init: 5, speed: 30, ac: [15, 11, 14, { natural: 2, shield: 2 }], bab: [0, 1],
  attacks: [scimitar(1, '1d6+1'), two(claw(1, '1d4+1'))],
  saves: [0, 1, 2], scores: [13, 13, null, null, 10, 1], feats: 'Improved Initiative', dr: '5/bludgeoning', immune: 'cold' })),
  monster('Human Commoner Zombie', 'Any', 'A shuffling villager, slow to act and slow to fall.', () => ({
    cr: 1 / 2, is: ['NE', 'Medium', 'Undead'], hd: ['2d12+3', 16], init: -1, speed: 30, ac: [11, 9, 11, 2], bab: [1, 2],
    attacks: [slam(2, '1d6+1'), club(2, '1d6+1')],
    saves: [0, -1, 3], scores: [12, 8, null, null, 10, 1], feats: 'Toughness', has: 'single actions only', dr: '5/slashing' })),
  monster('Wolf Skeleton', 'Temperate forests', 'Bones that still run like a wolf.', () => ({
    cr: 1, is: ['NE', 'Medium', 'Undead'], hd: ['2d12', 13], init: 7, speed: 50, ac: [15, 13, 12, 2], bab: [1, 2], attacks: [bite(2, '1d6+1')],
    saves: [0, 3, 3], scores: [13, 17, null, null, 10, 1], feats: 'Improved Initiative', dr: '5/bludgeoning', immune: 'cold' })),
  monster('Troll Skeleton', 'Cold mountains', 'A troll’s claws without its regeneration.', () => ({
    cr: 3, is: ['NE', 'Large', 'Undead'], hd: ['6d12', 39], init: 7, speed: 30, ac: [14, 12, 11, 2], bab: [3, 13], attacks: [[two(claw(8, '1d6+6')), bite(3, '1d6+3')]],
    saves: [2, 5, 5], scores: [23, 16, null, null, 10, 1], feats: 'Improved Initiative', dr: '5/bludgeoning', immune: 'cold' })),
  monster('Ogre Zombie', 'Temperate hills', 'A wall of dead meat with a club.', () => ({
    cr: 3, is: ['NE', 'Large', 'Undead'], hd: ['8d12+3', 55], init: -2, speed: 40, ac: [15, 7, 15, 8], bab: [4, 14], attacks: [greatclub(9, '2d8+9'), slam(9, '1d8+9'), javelin(1, '1d8+6')],
    saves: [2, 0, 6], scores: [23, 6, null, null, 10, 1], feats: 'Toughness', has: 'single actions only', dr: '5/slashing' })),
];
