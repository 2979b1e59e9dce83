import { abilityDamage, attach, ex, filthFever, rage, rend } from '../special-attacks';
import { monster, type Monster } from '../monster';
import { bite, claw, gore, grab, rake, trip, two } from '../weapons';

// prettier-ignore
export const direAnimals: Monster[] = [
  monster('Dire Rat', 'Any', 'A dog-sized rat with a filthy bite.', () => ({
    cr: 1 / 3, is: ['N', 'Small', 'Animal'], hd: ['1d8+1', 5], init: 3, speed: '40, climb 20', ac: [15, 14, 12, 1], bab: [0, -4],
    attacks: [bite(4, '1d4', filthFever(11))],
    saves: [3, 5, 3], scores: [10, 17, 12, 1, 12, 4], racialSkills: '8 climb, swim', bonusFeats: 'Weapon Finesse', senses: [4, 4], stealth: [8, 4], feats: 'Alertness, Weapon Finesse', has: 'scent' })),
  monster('Dire Ape', 'Warm forests', 'A nine-foot ape that tears prey in two.', () => ({
    cr: 3, is: ['N', 'Large', 'Animal'], hd: ['5d8+13', 35], init: 2, speed: '30, climb 15', reach: 10, ac: [15, 11, 13, 4], bab: [3, 13], attacks: [[two(claw(8, '1d6+6')), bite(3, '1d8+3')]],
    saves: [6, 6, 5], scores: [22, 15, 14, 2, 12, 7], racialSkills: '8 climb', senses: [5, 6], stealth: [-2, 4], feats: 'Alertness, Toughness', has: 'scent', specials: [rend('2d6+9')] })),
  monster('Dire Badger', 'Temperate forests', 'A tunneller that never backs down.', () => ({
    cr: 2, is: ['N', 'Medium', 'Animal'], hd: ['3d8+15', 28], init: 3, speed: '30, burrow 10', ac: [16, 13, 13, 3], bab: [2, 4], attacks: [[two(claw(4, '1d4+2')), bite(-1, '1d6+1')]],
    saves: [7, 6, 4], scores: [14, 17, 19, 2, 12, 10], bonusFeats: 'Track', senses: [6, 6], feats: 'Alertness, Toughness, Track', has: 'scent', specials: [rage()] })),
  monster('Dire Bat', 'Temperate deserts', 'A cave flier with the span of a sail.', () => ({
    cr: 2, is: ['N', 'Large', 'Animal'], hd: ['4d8+12', 30], init: 6, speed: '20, fly 40 (good)', ac: [20, 15, 14, 5], bab: [3, 10], attacks: [bite(5, '1d8+4')],
    saves: [7, 10, 6], scores: [17, 22, 17, 2, 14, 6], racialSkills: '4 listen, spot', senses: [12, 8], stealth: [4, 11], feats: 'Alertness, Stealthy', has: 'blindsense' })),
  monster('Dire Bear', 'Cold forests', 'A cave bear that breaks into houses for the larder.', () => ({
    cr: 7, is: ['N', 'Large', 'Animal'], hd: ['12d8+51', 105], init: 1, speed: 40, ac: [17, 10, 16, 7], bab: [9, 23], attacks: [[two(claw(19, '2d4+10', grab)), bite(13, '2d8+5')]],
    saves: [12, 9, 9], scores: [31, 13, 19, 2, 12, 10], senses: [10, 10], feats: 'Alertness, Endurance, Run, Toughness, Weapon Focus (claw)', has: 'scent' })),
  monster('Dire Boar', 'Temperate forests', 'A wagon-sized hog that charges on through mortal wounds.', () => ({
    cr: 4, is: ['N', 'Large', 'Animal'], hd: ['7d8+21', 52], init: 0, speed: 40, ac: [15, 9, 15, 6], bab: [5, 17], attacks: [gore(12, '1d8+12')],
    saves: [8, 5, 8], scores: [27, 10, 17, 2, 13, 8], senses: [8, 8], feats: 'Alertness, Endurance, Iron Will', has: 'ferocity, scent' })),
  monster('Dire Lion', 'Warm plains', 'A bony-ridged lion that hunts the largest game.', () => ({
    cr: 5, is: ['N', 'Large', 'Animal'], hd: ['8d8+24', 60], init: 2, speed: 40, ac: [15, 11, 13, 4], bab: [6, 17], attacks: [[two(claw(13, '1d6+7')), bite(7, '1d8+3', grab)], two(rake(12, '1d6+3'))],
    saves: [9, 8, 7], scores: [25, 15, 17, 2, 12, 10], racialSkills: '4 hide, move silently', senses: [7, 7], stealth: [2, 5], feats: 'Alertness, Run, Weapon Focus (claw)', has: 'pounce, scent' })),
  monster('Dire Tiger', 'Warm forests', 'A sabre-toothed ambusher of three tons.', () => ({
    cr: 8, is: ['N', 'Large', 'Animal'], hd: ['16d8+48', 120], init: 2, speed: 40, ac: [17, 11, 15, 6], bab: [12, 24], attacks: [[two(claw(20, '2d4+8')), bite(14, '2d6+4', grab)], two(rake(18, '2d4+4'))],
    saves: [13, 12, 11], scores: [27, 15, 17, 2, 12, 10], racialSkills: '4 hide, move silently', senses: [6, 7], stealth: [7, 11], has: 'pounce, scent',
    feats: 'Alertness, Improved Natural Attack (bite), Improved Natural Attack (claw), Run, Stealthy, Weapon Focus (claw)' })),
  monster('Dire Weasel', 'Temperate hills', 'It latches on and drinks.', () => ({
    cr: 2, is: ['N', 'Medium', 'Animal'], hd: ['3d8', 13], init: 4, speed: 40, ac: [16, 14, 12, 2], bab: [2, 4], attacks: [bite(6, '1d6+3', attach())], specials: [ex(abilityDamage('Blood drain', '1d4 con'))],
    saves: [3, 7, 4], scores: [14, 19, 10, 2, 12, 11], bonusFeats: 'Weapon Finesse', senses: [3, 5], stealth: [8, 8], feats: 'Alertness, Stealthy, Weapon Finesse', has: 'scent' })),
  monster('Dire Wolf', 'Temperate forests', 'A wolf the size of a horse.', () => ({
    cr: 3, is: ['N', 'Large', 'Animal'], hd: ['6d8+18', 45], init: 2, speed: 50, ac: [14, 11, 12, 3], bab: [4, 15], attacks: [bite(11, '1d8+10', trip)],
    saves: [8, 7, 6], scores: [25, 15, 17, 2, 12, 10], racialSkills: '2 hide, listen, move silently, spot', bonusFeats: 'Track', senses: [7, 7], stealth: [0, 4], feats: 'Alertness, Run, Track, Weapon Focus (bite)', has: 'scent' })),
  monster('Dire Wolverine', 'Cold forests', 'A ton of fearless bad temper.', () => ({
    cr: 4, is: ['N', 'Large', 'Animal'], hd: ['5d8+23', 45], init: 3, speed: '30, climb 10', ac: [16, 12, 13, 4], bab: [3, 13], attacks: [[two(claw(8, '1d6+6')), bite(3, '1d8+3')]],
    saves: [8, 7, 5], scores: [22, 17, 19, 2, 12, 10], racialSkills: '8 climb', bonusFeats: 'Track', senses: [7, 7], feats: 'Alertness, Toughness, Track', has: 'scent', specials: [rage()] })),
];
