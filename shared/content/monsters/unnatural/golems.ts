import { slow } from '../slow';
import { ex, poison, special } from '../special-attacks';
import { monster, type Monster } from '../monster';
import { slam, two } from '../weapons';

// prettier-ignore
export const golems: Monster[] = [
  monster('Flesh Golem', 'Any', 'Stitched corpses, apt to slip their maker’s control.', () => ({
    cr: 7, is: ['N', 'Large', 'Construct'], hd: ['9d10+30', 79], init: -1, speed: 30, ac: [18, 8, 18, 10], bab: [6, 15], attacks: [two(slam(10, '2d8+5'))],
    saves: [3, 2, 3], scores: [21, 9, null, null, 11, 1], dr: '5/adamantine', immune: 'magic', notes: 'Each round of a fight adds 1% to its chance of going berserk. Magical fire or cold slows it, and electricity heals it.' })),
  monster('Clay Golem', 'Any', 'A priest’s statue whose blows resist healing.', () => ({
    cr: 10, is: ['N', 'Large', 'Construct'], hd: ['11d10+30', 90], init: -1, speed: 20, ac: [22, 8, 22, 14], bab: [8, 19], attacks: [two(slam(14, '2d10+7', ex(special('Cursed wound', 'only a spell cast with a DC 26 caster level check heals it.'))))],
    saves: [3, 2, 3], scores: [25, 9, null, null, 11, 1], dr: '10/adamantine and bludgeoning', immune: 'magic', casterLevel: 3, daily: { 1: 'haste' }, notes: 'Each round of a fight adds 1% to its chance of going berserk. Acid heals it.' })),
  monster('Stone Golem', 'Any', 'A carved sentinel that drags its foes down to its own pace.', () => ({
    cr: 11, is: ['N', 'Large', 'Construct'], hd: ['14d10+30', 107], init: -1, speed: 20, ac: [26, 8, 26, 18], bab: [10, 23], attacks: [two(slam(18, '2d10+9'))],
    saves: [4, 3, 4], scores: [29, 9, null, null, 11, 1], dr: '10/adamantine', immune: 'magic', specials: [{ ...slow('will', 17, '7'), area: { shape: 'radius', feet: 10 }, action: 'free', recharge: '2' }] })),
  monster('Iron Golem', 'Any', 'Twelve feet of iron, with poison for breath.', () => ({
    cr: 13, is: ['N', 'Large', 'Construct'], hd: ['18d10+30', 129], init: -1, speed: 20, ac: [30, 8, 30, 22], bab: [12, 28], attacks: [two(slam(23, '2d10+11'))],
    saves: [6, 5, 6], scores: [33, 9, null, null, 11, 1], dr: '15/adamantine', immune: 'magic', notes: 'Magical electricity slows it, and fire heals it.',
    specials: [{ ...poison(19, '1d4 con', '3d4 con'), name: 'Poison breath', area: { shape: 'cube', feet: 10 }, action: 'free', recharge: '1d4+1' }] })),
];
