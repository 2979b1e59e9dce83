// The SRD's own skeletons and zombies. Their templates make others.
import type { Size } from '../../../model/vocabulary';
import { monster, type Monster } from '../monster';
import type { StatBlock } from '../stat-block';
import {
  bite,
  claw,
  club,
  crossbow,
  gore,
  greataxe,
  greatclub,
  javelin,
  morningstar,
  rock,
  scimitar,
  slam,
  spear,
  tail,
  talon,
  two,
  wing,
} from '../weapons';

type Body = Pick<StatBlock, 'cr' | 'hd' | 'init' | 'speed' | 'ac' | 'bab' | 'attacks' | 'saves'> &
  Partial<StatBlock> & { str: number; dex: number };

const corpse =
  (shared: Partial<StatBlock>) => (name: string, environment: string, size: Size, summary: string, body: () => Body) =>
    monster(name, environment, summary, () => {
      const { str, dex, ...own } = body();
      return {
        is: ['NE', size, 'Undead'],
        aligned: 'always',
        scores: [str, dex, null, null, 10, 1],
        organization: 'Any',
        treasure: 'none',
        ...shared,
        ...own,
      };
    });

const skeleton = corpse({
  description:
    'Bones that magic holds together. A skeleton has no mind: it does what it was last told, if that is simple, and fights until it is smashed.',
  feats: 'Improved Initiative',
  dr: '5/bludgeoning',
  immune: 'cold',
});

const zombie = corpse({
  description:
    'A rotting body that magic moves. A zombie has no mind, follows only the simplest orders, and cannot run.',
  feats: 'Toughness',
  has: 'single actions only',
  dr: '5/slashing',
});

// prettier-ignore
export const corpses: Monster[] = [
  skeleton('Human Warrior Skeleton', 'Any', 'Medium', 'A soldier’s bones, still holding sword and shield.', () => ({
    cr: 1 / 3, hd: ['1d12', 6], init: 5, speed: 30, ac: [15, 11, 14, { natural: 2, shield: 2 }], bab: [0, 1], attacks: [scimitar(1, '1d6+1'), two(claw(1, '1d4+1'))], saves: [0, 1, 2], str: 13, dex: 13 })),
  skeleton('Wolf Skeleton', 'Temperate forests', 'Medium', 'Bones that still run like a wolf.', () => ({
    cr: 1, hd: ['2d12', 13], init: 7, speed: 50, ac: [15, 13, 12, 2], bab: [1, 2], attacks: [bite(2, '1d6+1')], saves: [0, 3, 3], str: 13, dex: 17, advancement: '3 Medium; 4-6 Large' })),
  skeleton('Owlbear Skeleton', 'Temperate forests', 'Large', 'A beaked skull on a bear’s frame.', () => ({
    cr: 2, hd: ['5d12', 32], init: 6, speed: 30, reach: 5, ac: [13, 11, 11, 2], bab: [2, 11], attacks: [[two(claw(6, '1d6+5')), bite(1, '1d8+2')]], saves: [1, 3, 4], str: 21, dex: 14, advancement: '6-8 Large; 9-15 Huge' })),
  skeleton('Troll Skeleton', 'Cold mountains', 'Large', 'A troll’s claws without its regeneration.', () => ({
    cr: 3, hd: ['6d12', 39], init: 7, speed: 30, ac: [14, 12, 11, 2], bab: [3, 13], attacks: [[two(claw(8, '1d6+6')), bite(3, '1d6+3')]], saves: [2, 5, 5], str: 23, dex: 16 })),
  skeleton('Chimera Skeleton', 'Temperate hills', 'Large', 'Three skulls, and wings that no longer lift it.', () => ({
    cr: 4, hd: ['9d12', 58], init: 6, speed: 30, reach: 5, ac: [13, 11, 11, 2], bab: [4, 12], attacks: [[bite(7, '2d6+4'), bite(7, '1d8+4', { name: 'Lion’s bite' }), gore(7, '1d8+4'), two(claw(2, '1d6+2'))]],
    saves: [3, 5, 6], str: 19, dex: 15, advancement: '10-13 Large; 14-27 Huge' })),
  skeleton('Ettin Skeleton', 'Cold hills', 'Large', 'Two skulls, and a weapon in each hand at no penalty.', () => ({
    cr: 5, hd: ['10d12', 65], init: 4, speed: 40, ac: [11, 9, 11, 2], bab: [5, 15], attacks: [two(morningstar(10, '2d6+6')), two(claw(10, '1d6+6')), two(javelin(4, '1d8+6'))], saves: [3, 3, 7], str: 23, dex: 10 })),
  skeleton('Advanced Megaraptor Skeleton', 'Warm forests', 'Huge', 'A museum piece that outruns a horse.', () => ({
    cr: 6, hd: ['12d12', 78], init: 7, speed: 60, reach: 10, ac: [14, 11, 11, 3], bab: [6, 19], attacks: [[talon(9, '2d8+5', { name: 'Talons' }), two(claw(4, '1d8+2')), bite(4, '2d6+2')]],
    saves: [4, 7, 8], str: 21, dex: 17, advancement: '13-16 Huge; 17-20 Gargantuan' })),
  skeleton('Cloud Giant Skeleton', 'Temperate mountains', 'Huge', 'Eighteen feet of bone, with a weapon a size too big even for that.', () => ({
    cr: 7, hd: ['17d12', 110], init: 6, speed: 50, ac: [13, 10, 11, 3], bab: [8, 28], attacks: [morningstar([18, 13], '4d6+18'), two(claw(18, '1d8+12')), rock(8, '2d8+12')], saves: [5, 7, 10], str: 35, dex: 15 })),
  skeleton('Young Adult Red Dragon Skeleton', 'Warm mountains', 'Huge', 'A dragon without its fire, its flight or its wits.', () => ({
    cr: 8, is: ['NE', 'Huge', 'Undead', 'fire'], hd: ['19d12', 123], init: 5, speed: 40, reach: 10, ac: [12, 9, 11, 3], bab: [9, 27],
    attacks: [[bite(17, '2d8+10'), two(claw(12, '2d6+5')), two(wing(12, '1d8+5')), tail(12, '2d6+15')]], saves: [6, 7, 8], str: 31, dex: 12, advancement: '20 Huge' })),
  zombie('Kobold Zombie', 'Temperate forests', 'Small', 'A small corpse that still drags its spear.', () => ({
    cr: 1 / 2, hd: ['2d12+3', 16], init: 0, speed: 30, ac: [13, 11, 13, 2], bab: [1, -4], attacks: [spear(1, '1d6-1'), slam(1, '1d4-1'), crossbow(2, '1d6')], saves: [0, 0, 3], str: 8, dex: 11 })),
  zombie('Human Commoner Zombie', 'Any', 'Medium', 'A shuffling villager, slow to act and slow to fall.', () => ({
    cr: 1 / 2, hd: ['2d12+3', 16], init: -1, speed: 30, ac: [11, 9, 11, 2], bab: [1, 2], attacks: [slam(2, '1d6+1'), club(2, '1d6+1')], saves: [0, -1, 3], str: 12, dex: 8 })),
  zombie('Troglodyte Zombie', 'Underground', 'Medium', 'Thick-scaled, and no longer able to raise a stench on purpose.', () => ({
    cr: 1, hd: ['4d12+3', 29], init: -2, speed: 30, ac: [16, 8, 16, 8], bab: [2, 3], attacks: [greatclub(3, '1d10+1'), bite(3, '1d4+1'), slam(3, '1d6+1'), javelin(0, '1d6+1')], saves: [1, -1, 4], str: 12, dex: 7 })),
  zombie('Bugbear Zombie', 'Temperate mountains', 'Medium', 'A shaggy corpse with a shield strapped to its arm.', () => ({
    cr: 2, hd: ['6d12+3', 42], init: 0, speed: 30, ac: [16, 10, 16, { natural: 5, shield: 1 }], bab: [3, 6], attacks: [morningstar(6, '1d8+3'), slam(6, '1d6+3'), javelin(3, '1d6+2')], saves: [2, 2, 5], str: 17, dex: 10 })),
  zombie('Ogre Zombie', 'Temperate hills', 'Large', 'A wall of dead meat with a club.', () => ({
    cr: 3, hd: ['8d12+3', 55], init: -2, speed: 40, ac: [15, 7, 15, 8], bab: [4, 14], attacks: [greatclub(9, '2d8+9'), slam(9, '1d8+9'), javelin(1, '1d8+6')], saves: [2, 0, 6], str: 23, dex: 6 })),
  zombie('Minotaur Zombie', 'Underground', 'Large', 'It walks the maze still, and has forgotten the way.', () => ({
    cr: 4, hd: ['12d12+3', 81], init: -1, speed: 30, ac: [16, 8, 16, 8], bab: [6, 15], attacks: [greataxe(10, '3d6+7'), gore(10, '1d8+5'), slam(10, '1d8+5')], saves: [4, 3, 8], str: 21, dex: 8 })),
  zombie('Wyvern Zombie', 'Warm hills', 'Large', 'It flies on torn wings, and its sting is dry.', () => ({
    cr: 4, hd: ['14d12+3', 94], init: 0, speed: '20, fly 60 (poor)', reach: 5, ac: [20, 9, 20, 11], bab: [7, 16], attacks: [slam(11, '2d6+7'), talon(11, '2d6+5', { name: 'Talons' })],
    saves: [4, 4, 9], str: 21, dex: 10, advancement: '16-20 Huge' })),
  zombie('Gray Render Zombie', 'Temperate marshes', 'Large', 'Two tons of hunched muscle that feel nothing.', () => ({
    cr: 6, hd: ['20d12+3', 133], init: -1, speed: 30, ac: [16, 8, 16, 8], bab: [10, 21], attacks: [bite(16, '2d6+7'), slam(16, '1d8+10')], saves: [6, 5, 12], str: 25, dex: 8 })),
];
