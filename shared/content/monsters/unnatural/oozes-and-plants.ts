import { condition, constrict, damage, ex, paralysis, power, save, special, trample } from '../special-attacks';
import { monster, type Monster } from '../monster';
import { grab, plus, slam, two } from '../weapons';

// prettier-ignore
export const oozesAndPlants: Monster[] = [
  monster('Black Pudding', 'Underground', 'A tide of tar that dissolves armor, and doubles when cut.', () => ({
    cr: 7, is: ['N', 'Huge', 'Ooze'], hd: ['10d10+60', 115], init: -5, speed: '20, climb 20', ac: [3, 3, 3], bab: [7, 18], attacks: [slam(8, '2d6+4', plus('2d6', 'acid'), grab, ex(special('Acid', 'armor and clothes dissolve.', save('ref', 21))))],
    saves: [9, -2, -2], scores: [17, 1, 22, null, 1, 1], racialSkills: '8 climb', has: 'blindsight, split', immune: 'piercing, slashing', specials: [constrict('2d6+4', damage('2d6', 'acid'))], notes: 'A slashing or piercing hit splits it in two, while it has over 10 hp.' })),
  monster('Gelatinous Cube', 'Underground', 'A clear block that sweeps corridors clean.', () => ({
    cr: 3, is: ['N', 'Huge', 'Ooze'], hd: ['4d10+32', 54], init: -5, speed: 15, ac: [3, 3, 3], bab: [3, 11], attacks: [slam(1, '1d6', plus('1d6', 'acid'), paralysis(20, '3d6'))],
    saves: [9, -4, -4], scores: [10, 1, 26, null, 1, 1], has: 'blindsight, transparent', immune: 'electricity',
    specials: [ex(power('Engulf', [condition('grappling'), damage('1d6', 'acid')], { ...save('ref', 13), area: { shape: 'other', note: 'its path' } })), paralysis(20, '3d6')] })),
  monster('Gray Ooze', 'Cold marshes', 'A wet patch of stone that eats metal.', () => ({
    cr: 4, is: ['N', 'Medium', 'Ooze'], hd: ['3d10+15', 31], init: -5, speed: 10, ac: [5, 5, 5], bab: [2, 3], attacks: [slam(3, '1d6+1', plus('1d6', 'acid'), grab, ex(special('Acid', 'armor and clothes dissolve.', save('ref', 16))))],
    saves: [6, -4, -4], scores: [12, 1, 21, null, 1, 1], has: 'blindsight, transparent', immune: 'cold, fire', specials: [constrict('1d6+1', damage('1d6', 'acid'))] })),
  monster('Ochre Jelly', 'Temperate marshes', 'A yellow amoeba that slides under doors and digests only flesh.', () => ({
    cr: 5, is: ['N', 'Large', 'Ooze'], hd: ['6d10+36', 69], init: -5, speed: '10, climb 10', ac: [4, 4, 4], bab: [4, 10], attacks: [slam(5, '2d4+3', plus('1d4', 'acid'), grab)], specials: [constrict('2d4+3', damage('1d4', 'acid'))],
    saves: [8, -3, -3], scores: [15, 1, 22, null, 1, 1], racialSkills: '8 climb', has: 'blindsight, split', immune: 'electricity, piercing, slashing', notes: 'Slashing, piercing or electricity splits it in two, while it has over 10 hp.' })),
  monster('Assassin Vine', 'Temperate forests', 'A creeper that makes its own compost.', () => ({
    cr: 3, is: ['N', 'Large', 'Plant'], hd: ['4d8+12', 30], init: 0, speed: 5, reaches: { Slam: 20 }, ac: [15, 9, 15, 6], bab: [3, 12], attacks: [slam(7, '1d6+7', grab)], specials: [constrict('1d6+7')],
    saves: [7, 1, 2], scores: [20, 10, 16, null, 13, 9], has: 'blindsight, camouflage', immune: 'electricity', resist: { cold: 10, fire: 10 }, casterLevel: 4, atWill: 'entangle 13' })),
  monster('Shambling Mound', 'Temperate marshes', 'A walking heap of rot that thrives on lightning.', () => ({
    cr: 6, is: ['N', 'Large', 'Plant'], hd: ['8d8+24', 60], init: 0, speed: '20, swim 20', ac: [20, 9, 20, 11], bab: [6, 15], attacks: [two(slam(11, '2d6+5', grab))], specials: [constrict('2d6+7')],
    saves: [9, 2, 4], scores: [21, 10, 17, 7, 10, 9], racialSkills: '4 hide, listen, move silently', senses: [8, 0], stealth: [3, 8], feats: 'Iron Will, Power Attack, Weapon Focus (slam)', has: 'darkvision', immune: 'electricity', resist: { fire: 10 },
    notes: 'It grabs only when both slams hit. Electricity gives it 1d4 Constitution, which fades by a point an hour.' })),
  monster('Treant', 'Temperate forests', 'A shepherd of trees, who can wake two more to fight.', () => ({
    cr: 8, is: ['NG', 'Huge', 'Plant'], hd: ['7d8+35', 66], init: -1, speed: 30, ac: [20, 7, 20, 13], bab: [5, 22], attacks: [two(slam(12, '2d6+9'))], specials: [trample('2d6+13', 22)],
    saves: [10, 1, 7], scores: [29, 8, 21, 12, 16, 12], senses: [8, 8], stealth: [-9], feats: 'Improved Sunder, Iron Will, Power Attack', has: 'animate trees, double damage against objects', dr: '10/slashing', vulnerable: 'fire' })),
];
