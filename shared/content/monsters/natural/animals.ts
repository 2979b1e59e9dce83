import { constrict, poison, rage, swallowWhole, trample } from '../special-attacks';
import { monster, type Monster } from '../monster';
import { bite, claw, gore, grab, hoof, rake, slam, tail, talon, trip, two } from '../weapons';

// prettier-ignore
export const animals: Monster[] = [
  monster('Wolf', 'Temperate forests', 'A pack hunter that drags its prey to the ground.', () => ({
    cr: 1, is: ['N', 'Medium', 'Animal'], hd: ['2d8+4', 13], init: 2, speed: 50, ac: [14, 12, 12, 2], bab: [1, 2], attacks: [bite(3, '1d6+1', trip)],
    saves: [5, 5, 1], scores: [13, 15, 15, 2, 12, 6], bonusFeats: 'Track', senses: [3, 3], stealth: [2, 3], feats: 'Track, Weapon Focus (bite)', has: 'scent' })),
  monster('Ape', 'Warm forests', 'A long-armed forest brawler.', () => ({
    cr: 2, is: ['N', 'Large', 'Animal'], hd: ['4d8+11', 29], init: 2, speed: '30, climb 30', reach: 10, ac: [14, 11, 12, 3], bab: [3, 12], attacks: [[two(claw(7, '1d6+5')), bite(2, '1d6+2')]],
    saves: [6, 6, 2], scores: [21, 15, 14, 2, 12, 7], racialSkills: '8 climb', senses: [6, 6], feats: 'Alertness, Toughness', has: 'scent' })),
  monster('Badger', 'Temperate forests', 'A squat digger that goes berserk when hurt.', () => ({
    cr: 1 / 2, is: ['N', 'Small', 'Animal'], hd: ['1d8+2', 6], init: 3, speed: '30, burrow 10', ac: [15, 14, 12, 1], bab: [0, -5], attacks: [[two(claw(4, '1d2-1')), bite(-1, '1d3-1')]],
    saves: [4, 5, 1], scores: [8, 17, 15, 2, 12, 6], racialSkills: '4 escape artist', bonusFeats: 'Track', senses: [3, 3], feats: 'Track, Weapon Finesse', has: 'scent', specials: [rage()] })),
  monster('Bat', 'Temperate deserts', 'A harmless night flier that steers by echoes.', () => ({
    cr: 1 / 10, is: ['N', 'Diminutive', 'Animal'], hd: ['1/4d8', 1], init: 2, speed: '5, fly 40 (good)', ac: [16, 16, 14], bab: [0, -17], attacks: [],
    saves: [2, 4, 2], scores: [1, 15, 10, 2, 14, 4], racialSkills: '4 listen, spot', senses: [8, 8], stealth: [14, 6], feats: 'Alertness', has: 'blindsense' })),
  monster('Black Bear', 'Temperate forests', 'A forager, dangerous near its cubs or its dinner.', () => ({
    cr: 2, is: ['N', 'Medium', 'Animal'], hd: ['3d8+6', 19], init: 1, speed: 40, ac: [13, 11, 12, 2], bab: [2, 6], attacks: [[two(claw(6, '1d4+4')), bite(1, '1d6+2')]],
    saves: [5, 4, 2], scores: [19, 13, 15, 2, 12, 6], racialSkills: '4 swim', senses: [4, 4], feats: 'Endurance, Run', has: 'scent' })),
  monster('Brown Bear', 'Cold forests', 'A short-tempered grizzly that mauls and holds on.', () => ({
    cr: 4, is: ['N', 'Large', 'Animal'], hd: ['6d8+24', 51], init: 1, speed: 40, ac: [15, 10, 14, 5], bab: [4, 16], attacks: [[two(claw(11, '1d8+8', grab)), bite(6, '2d6+4')]],
    saves: [9, 6, 3], scores: [27, 13, 19, 2, 12, 6], racialSkills: '4 swim', senses: [4, 7], feats: 'Endurance, Run, Track', has: 'scent' })),
  monster('Polar Bear', 'Cold plains', 'A white hunter of the ice, at home in the water.', () => ({
    cr: 4, is: ['N', 'Large', 'Animal'], hd: ['8d8+32', 68], init: 1, speed: '40, swim 30', ac: [15, 10, 14, 5], bab: [6, 18], attacks: [[two(claw(13, '1d8+8', grab)), bite(8, '2d6+4')]],
    saves: [10, 7, 3], scores: [27, 13, 19, 2, 12, 6], racialSkills: '8 swim', senses: [5, 7], stealth: [-2], feats: 'Endurance, Run, Track', has: 'scent' })),
  monster('Bison', 'Temperate plains', 'A herd beast, worst when the whole herd runs.', () => ({
    cr: 2, is: ['N', 'Large', 'Animal'], hd: ['5d8+15', 37], init: 0, speed: 40, ac: [13, 9, 13, 4], bab: [3, 13], attacks: [gore(8, '1d8+9')],
    saves: [7, 4, 1], scores: [22, 10, 16, 2, 11, 4], senses: [7, 5], feats: 'Alertness, Endurance', has: 'scent', specials: [trample('1d12', 18)], notes: 'Only a stampede tramples: 1d12 for every five bison.' })),
  monster('Boar', 'Temperate forests', 'A wild pig that fights on until it is quite dead.', () => ({
    cr: 2, is: ['N', 'Medium', 'Animal'], hd: ['3d8+12', 25], init: 0, speed: 40, ac: [16, 10, 16, 6], bab: [2, 4], attacks: [gore(4, '1d8+3')],
    saves: [6, 3, 2], scores: [15, 10, 17, 2, 13, 4], senses: [7, 5], feats: 'Alertness, Toughness', has: 'ferocity, scent' })),
  monster('Cat', 'Temperate plains', 'A mouser, and a match for some wizards.', () => ({
    cr: 1 / 4, is: ['N', 'Tiny', 'Animal'], hd: ['1/2d8', 2], init: 2, speed: 30, ac: [14, 14, 12], bab: [0, -12], attacks: [[two(claw(4, '1d2-4')), bite(-1, '1d3-4')]],
    saves: [2, 4, 1], scores: [3, 15, 10, 2, 12, 7], racialSkills: '4 climb, hide, move silently; 8 balance, jump', senses: [3, 3], stealth: [14, 6], feats: 'Weapon Finesse', has: 'scent' })),
  monster('Crocodile', 'Warm marshes', 'A floating log, until it drags you under.', () => ({
    cr: 2, is: ['N', 'Medium', 'Animal'], hd: ['3d8+9', 22], init: 1, speed: '20, swim 30', ac: [15, 11, 14, 4], bab: [2, 6], attacks: [bite(6, '1d8+6', grab), tail(6, '1d12+6')],
    saves: [6, 4, 2], scores: [19, 12, 17, 1, 12, 2], racialSkills: '8 swim', senses: [4, 4], stealth: [7], feats: 'Alertness, Skill Focus (Hide)', has: 'hold breath' })),
  monster('Giant Crocodile', 'Warm marshes', 'A saltwater ambusher longer than a boat.', () => ({
    cr: 4, is: ['N', 'Huge', 'Animal'], hd: ['7d8+28', 59], init: 1, speed: '20, swim 30', ac: [16, 9, 15, 7], bab: [5, 21], attacks: [bite(11, '2d8+12', grab), tail(11, '1d12+12')],
    saves: [9, 6, 3], scores: [27, 12, 19, 1, 12, 2], racialSkills: '8 swim', senses: [5, 5], stealth: [1], feats: 'Alertness, Endurance, Skill Focus (Hide)', has: 'hold breath' })),
  monster('Dog', 'Temperate plains', 'A small hound or a wild scavenger.', () => ({
    cr: 1 / 3, is: ['N', 'Small', 'Animal'], hd: ['1d8+2', 6], init: 3, speed: 40, ac: [15, 14, 12, 1], bab: [0, -3], attacks: [bite(2, '1d4+1')],
    saves: [4, 5, 1], scores: [13, 17, 15, 2, 12, 6], racialSkills: '4 jump', bonusFeats: 'Track', senses: [5, 5], feats: 'Alertness, Track', has: 'scent' })),
  monster('Riding Dog', 'Temperate plains', 'A working breed big enough to carry a halfling.', () => ({
    cr: 1, is: ['N', 'Medium', 'Animal'], hd: ['2d8+4', 13], init: 2, speed: 40, ac: [16, 12, 14, 4], bab: [1, 3], attacks: [bite(3, '1d6+3')],
    saves: [5, 5, 1], scores: [15, 15, 15, 2, 12, 6], racialSkills: '4 jump', bonusFeats: 'Track', senses: [5, 5], feats: 'Alertness, Track', has: 'scent', notes: 'One trained for war trips as a wolf does.' })),
  monster('Eagle', 'Temperate mountains', 'A far-sighted raptor of the crags.', () => ({
    cr: 1 / 2, is: ['N', 'Small', 'Animal'], hd: ['1d8+1', 5], init: 2, speed: '10, fly 80 (average)', ac: [14, 13, 12, 1], bab: [0, -4], attacks: [[two(talon(3, '1d4')), bite(-2, '1d4')]],
    saves: [3, 4, 2], scores: [10, 15, 12, 2, 14, 6], racialSkills: '8 spot', senses: [2, 14], feats: 'Weapon Finesse' })),
  monster('Elephant', 'Warm plains', 'A tusked giant that walks over its enemies.', () => ({
    cr: 7, is: ['N', 'Huge', 'Animal'], hd: ['11d8+55', 104], init: 0, speed: 40, ac: [15, 8, 15, 7], bab: [8, 26], attacks: [gore(16, '2d8+15'), [slam(16, '2d6+10'), two(hoof(11, '2d6+5', { name: 'Stamp' }))]],
    saves: [12, 7, 6], scores: [30, 10, 21, 2, 13, 7], senses: [12, 10], feats: 'Alertness, Endurance, Iron Will, Skill Focus (Listen)', has: 'scent', specials: [trample('2d8+15', 25)] })),
  monster('Hawk', 'Temperate forests', 'A falconer’s bird, and a common familiar.', () => ({
    cr: 1 / 3, is: ['N', 'Tiny', 'Animal'], hd: ['1d8', 4], init: 3, speed: '10, fly 60 (average)', ac: [17, 15, 14, 2], bab: [0, -10], attacks: [talon(5, '1d4-2')],
    saves: [2, 5, 2], scores: [6, 17, 10, 2, 14, 6], racialSkills: '8 spot', senses: [2, 14], feats: 'Weapon Finesse' })),
  monster('Light Horse', 'Temperate plains', 'A quick riding horse with no stomach for battle.', () => ({
    cr: 1, is: ['N', 'Large', 'Animal'], hd: ['3d8+6', 19], init: 1, speed: 60, ac: [13, 10, 12, 3], bab: [2, 8], attacks: [two(hoof(-2, '1d4+1'))],
    saves: [5, 4, 2], scores: [14, 13, 15, 2, 12, 6], senses: [4, 4], feats: 'Endurance, Run', has: 'scent' })),
  monster('Heavy Warhorse', 'Temperate plains', 'A knight’s charger, trained to kick and bite.', () => ({
    cr: 2, is: ['N', 'Large', 'Animal'], hd: ['4d8+12', 30], init: 1, speed: 50, ac: [14, 10, 13, 4], bab: [3, 11], attacks: [[two(hoof(6, '1d6+4')), bite(1, '1d4+2')]],
    saves: [7, 5, 2], scores: [18, 13, 17, 2, 13, 6], senses: [5, 4], feats: 'Endurance, Run', has: 'scent' })),
  monster('Light Warhorse', 'Temperate plains', 'A skirmisher’s mount, fast and steady in a fight.', () => ({
    cr: 1, is: ['N', 'Large', 'Animal'], hd: ['3d8+9', 22], init: 1, speed: 60, ac: [14, 10, 13, 4], bab: [2, 9], attacks: [[two(hoof(4, '1d4+3')), bite(-1, '1d3+1')]],
    saves: [6, 4, 2], scores: [16, 13, 17, 2, 13, 6], senses: [4, 4], feats: 'Endurance, Run', has: 'scent' })),
  monster('Hyena', 'Warm deserts', 'A laughing scavenger, often kept by gnolls.', () => ({
    cr: 1, is: ['N', 'Medium', 'Animal'], hd: ['2d8+4', 13], init: 2, speed: 50, ac: [14, 12, 12, 2], bab: [1, 3], attacks: [bite(3, '1d6+3', trip)],
    saves: [5, 5, 1], scores: [14, 15, 15, 2, 13, 6], senses: [6, 4], stealth: [3], feats: 'Alertness', has: 'scent' })),
  monster('Leopard', 'Warm forests', 'A spotted cat that drops from the branches.', () => ({
    cr: 2, is: ['N', 'Medium', 'Animal'], hd: ['3d8+6', 19], init: 4, speed: '40, climb 20', ac: [15, 14, 11, 1], bab: [2, 5], attacks: [[bite(6, '1d6+3', grab), two(claw(1, '1d3+1'))], two(rake(6, '1d3+1'))],
    saves: [5, 7, 2], scores: [16, 19, 15, 2, 12, 6], racialSkills: '4 hide, move silently; 8 balance, climb, jump', senses: [6, 6], stealth: [8, 8], feats: 'Alertness, Weapon Finesse', has: 'pounce, scent' })),
  monster('Lion', 'Warm plains', 'A pride hunter that lands with every claw at once.', () => ({
    cr: 3, is: ['N', 'Large', 'Animal'], hd: ['5d8+10', 32], init: 3, speed: 40, ac: [15, 12, 12, 3], bab: [3, 12], attacks: [[two(claw(7, '1d4+5')), bite(2, '1d8+2', grab)], two(rake(7, '1d4+2'))],
    saves: [6, 7, 2], scores: [21, 17, 15, 2, 12, 6], racialSkills: '4 balance, hide, move silently', senses: [5, 5], stealth: [3, 11], feats: 'Alertness, Run', has: 'pounce, scent' })),
  monster('Mule', 'Warm plains', 'A pack animal that will follow you into a dungeon.', () => ({
    cr: 1, is: ['N', 'Large', 'Animal'], hd: ['3d8+9', 22], init: 1, speed: 30, ac: [13, 10, 12, 3], bab: [2, 9], attacks: [two(hoof(4, '1d4+3'))],
    saves: [6, 4, 1], scores: [16, 13, 17, 2, 11, 6], senses: [6, 6], feats: 'Alertness, Endurance', has: 'scent' })),
  monster('Owl', 'Temperate forests', 'A silent night hunter.', () => ({
    cr: 1 / 4, is: ['N', 'Tiny', 'Animal'], hd: ['1d8', 4], init: 3, speed: '10, fly 40 (average)', ac: [17, 15, 14, 2], bab: [0, -11], attacks: [talon(5, '1d4-3')],
    saves: [2, 5, 2], scores: [4, 17, 10, 2, 14, 4], racialSkills: '8 listen; 14 move silently', senses: [14, 6], stealth: [11, 17], feats: 'Weapon Finesse' })),
  monster('Pony', 'Temperate plains', 'A small rider’s mount.', () => ({
    cr: 1 / 4, is: ['N', 'Medium', 'Animal'], hd: ['2d8+2', 11], init: 1, speed: 40, ac: [13, 11, 12, 2], bab: [1, 2], attacks: [two(hoof(-3, '1d3'))],
    saves: [4, 4, 0], scores: [13, 13, 12, 2, 11, 4], senses: [5, 5], feats: 'Endurance', has: 'scent' })),
  monster('Rat', 'Any', 'The tenant of every cellar.', () => ({
    cr: 1 / 8, is: ['N', 'Tiny', 'Animal'], hd: ['1/4d8', 1], init: 2, speed: '15, climb 15, swim 15', ac: [14, 14, 12], bab: [0, -12], attacks: [bite(4, '1d3-4')],
    saves: [2, 4, 1], scores: [2, 15, 10, 2, 12, 2], racialSkills: '4 hide, move silently; 8 balance, climb, swim', stealth: [14, 10], feats: 'Weapon Finesse', has: 'scent' })),
  monster('Raven', 'Temperate forests', 'A clever carrion bird.', () => ({
    cr: 1 / 6, is: ['N', 'Tiny', 'Animal'], hd: ['1/4d8', 1], init: 2, speed: '10, fly 40 (average)', ac: [14, 14, 12], bab: [0, -13], attacks: [claw(4, '1d2-5')],
    saves: [2, 4, 2], scores: [1, 15, 10, 2, 14, 6], senses: [3, 5], feats: 'Weapon Finesse' })),
  monster('Rhinoceros', 'Warm plains', 'A near-sighted battering ram.', () => ({
    cr: 4, is: ['N', 'Large', 'Animal'], hd: ['8d8+40', 76], init: 0, speed: 30, ac: [16, 9, 16, 7], bab: [6, 18], attacks: [gore(13, '2d6+12')],
    saves: [11, 6, 3], scores: [26, 10, 21, 2, 13, 2], senses: [14, 3], feats: 'Alertness, Endurance, Improved Natural Attack (gore)', has: 'powerful charge 4d6+24' })),
  monster('Roc', 'Warm mountains', 'A bird that carries off elephants.', () => ({
    cr: 9, is: ['N', 'Gargantuan', 'Animal'], hd: ['18d8+126', 207], init: 2, speed: '20, fly 80 (average)', ac: [17, 8, 15, 9], bab: [13, 37], attacks: [[two(talon(21, '2d6+12')), bite(19, '2d8+6')]],
    saves: [18, 13, 9], scores: [34, 15, 24, 2, 13, 11], racialSkills: '4 spot', senses: [10, 14], stealth: [-3], feats: 'Alertness, Flyby Attack, Iron Will, Multiattack, Power Attack, Snatch, Wingover' })),
  monster('Medium Shark', 'Cold aquatic', 'A reef hunter drawn by blood.', () => ({
    cr: 1, is: ['N', 'Medium', 'Animal', 'aquatic'], hd: ['3d8+3', 16], init: 2, speed: 'swim 60', ac: [15, 12, 13, 3], bab: [2, 3], attacks: [bite(4, '1d6+1')],
    saves: [4, 5, 2], scores: [13, 15, 13, 1, 12, 2], racialSkills: '8 swim', senses: [6, 6], feats: 'Alertness, Weapon Finesse', has: 'blindsense, keen scent' })),
  monster('Large Shark', 'Cold aquatic', 'A man-eater of open water.', () => ({
    cr: 2, is: ['N', 'Large', 'Animal', 'aquatic'], hd: ['7d8+7', 38], init: 6, speed: 'swim 60', ac: [15, 11, 13, 4], bab: [5, 12], attacks: [bite(7, '1d8+4')],
    saves: [8, 7, 3], scores: [17, 15, 13, 1, 12, 2], racialSkills: '8 swim', senses: [8, 7], feats: 'Alertness, Great Fortitude, Improved Initiative', has: 'blindsense, keen scent' })),
  monster('Constrictor Snake', 'Warm forests', 'A python that bites only to get a grip.', () => ({
    cr: 2, is: ['N', 'Medium', 'Animal'], hd: ['3d8+6', 19], init: 3, speed: '20, climb 20, swim 20', ac: [15, 13, 12, 2], bab: [2, 5], attacks: [bite(5, '1d3+4', grab)],
    saves: [4, 6, 2], scores: [17, 17, 13, 1, 12, 2], racialSkills: '4 hide, listen, spot; 8 balance, climb, swim', senses: [7, 7], stealth: [10], feats: 'Alertness, Toughness', has: 'scent', specials: [constrict('1d3+4')] })),
  monster('Giant Constrictor Snake', 'Warm forests', 'A coil of muscle that can crush a horse.', () => ({
    cr: 5, is: ['N', 'Huge', 'Animal'], hd: ['11d8+14', 63], init: 3, speed: '20, climb 20, swim 20', ac: [15, 11, 12, 4], bab: [8, 23], attacks: [bite(13, '1d8+10', grab)],
    saves: [8, 10, 4], scores: [25, 17, 13, 1, 12, 2], racialSkills: '4 hide, listen, spot; 8 balance, climb, swim', senses: [9, 9], stealth: [10], feats: 'Alertness, Endurance, Skill Focus (Hide), Toughness', has: 'scent', specials: [constrict('1d8+10')] })),
  monster('Small Viper', 'Temperate marshes', 'The snake in the boot.', () => ({
    cr: 1 / 2, is: ['N', 'Small', 'Animal'], hd: ['1d8', 4], init: 3, speed: '20, climb 20, swim 20', ac: [17, 14, 14, 3], bab: [0, -6], attacks: [bite(4, '1d2-2', poison(10, '1d6 con'))],
    saves: [2, 5, 1], scores: [6, 17, 11, 1, 12, 2], racialSkills: '4 hide, listen, spot; 8 balance, climb, swim', senses: [7, 7], stealth: [11], feats: 'Weapon Finesse', has: 'scent' })),
  monster('Medium Viper', 'Temperate marshes', 'A venomous snake as long as a man is tall.', () => ({
    cr: 1, is: ['N', 'Medium', 'Animal'], hd: ['2d8', 9], init: 3, speed: '20, climb 20, swim 20', ac: [16, 13, 13, 3], bab: [1, 0], attacks: [bite(4, '1d4-1', poison(11, '1d6 con'))],
    saves: [3, 6, 1], scores: [8, 17, 11, 1, 12, 2], racialSkills: '4 hide, listen, spot; 8 balance, climb, swim', senses: [5, 5], stealth: [12], feats: 'Weapon Finesse', has: 'scent' })),
  monster('Large Viper', 'Temperate marshes', 'A temple serpent that strikes first.', () => ({
    cr: 2, is: ['N', 'Large', 'Animal'], hd: ['3d8', 13], init: 7, speed: '20, climb 20, swim 20', ac: [15, 12, 12, 3], bab: [2, 6], attacks: [bite(4, '1d4', poison(11, '1d6 con'))],
    saves: [3, 6, 2], scores: [10, 17, 11, 1, 12, 2], racialSkills: '4 hide, listen, spot; 8 balance, climb, swim', senses: [5, 6], stealth: [8], feats: 'Improved Initiative, Weapon Finesse', has: 'scent' })),
  monster('Tiger', 'Warm forests', 'A lone striped stalker of the tall grass.', () => ({
    cr: 4, is: ['N', 'Large', 'Animal'], hd: ['6d8+18', 45], init: 2, speed: 40, ac: [14, 11, 12, 3], bab: [4, 14], attacks: [[two(claw(9, '1d8+6', grab)), bite(4, '2d6+3', grab)], two(rake(9, '1d8+3'))],
    saves: [8, 7, 3], scores: [23, 15, 17, 2, 12, 6], racialSkills: '4 balance, hide, move silently', senses: [3, 3], stealth: [3, 9], feats: 'Alertness, Improved Natural Attack (bite), Improved Natural Attack (claw)', has: 'pounce, scent' })),
  monster('Wolverine', 'Cold forests', 'A badger’s larger and angrier cousin.', () => ({
    cr: 2, is: ['N', 'Medium', 'Animal'], hd: ['3d8+15', 28], init: 2, speed: '30, burrow 10, climb 10', ac: [14, 12, 12, 2], bab: [2, 4], attacks: [[two(claw(4, '1d4+2')), bite(-1, '1d6+1')]],
    saves: [7, 5, 2], scores: [14, 15, 19, 2, 12, 10], racialSkills: '8 climb', bonusFeats: 'Track', senses: [6, 6], feats: 'Alertness, Toughness, Track', has: 'scent', specials: [rage()] })),
  monster('Deinonychus', 'Warm forests', 'A sprinting dinosaur with a sickle on each foot.', () => ({
    cr: 3, is: ['N', 'Large', 'Animal'], hd: ['4d8+16', 34], init: 2, speed: 60, ac: [16, 11, 14, 5], bab: [3, 11], attacks: [[talon(6, '2d6+4'), two(claw(1, '1d3+2')), bite(1, '2d4+2')]],
    saves: [8, 6, 2], scores: [19, 15, 19, 2, 12, 10], racialSkills: '8 hide, jump, listen, spot, survival', senses: [10, 10], stealth: [8], feats: 'Run, Track', has: 'pounce, scent' })),
  monster('Megaraptor', 'Warm forests', 'A deinonychus at twice the height.', () => ({
    cr: 6, is: ['N', 'Huge', 'Animal'], hd: ['8d8+43', 79], init: 2, speed: 60, ac: [16, 10, 14, 6], bab: [6, 19], attacks: [[talon(9, '2d8+5'), two(claw(4, '1d4+2')), bite(4, '2d6+2')]],
    saves: [10, 8, 4], scores: [21, 15, 21, 2, 15, 10], racialSkills: '8 hide, jump, listen, spot, survival', senses: [12, 12], stealth: [5], feats: 'Run, Toughness, Track', has: 'pounce, scent' })),
  monster('Tyrannosaurus', 'Warm plains', 'Jaws on legs, which swallow a knight in one gulp.', () => ({
    cr: 8, is: ['N', 'Huge', 'Animal'], hd: ['18d8+99', 180], init: 1, speed: 40, ac: [14, 9, 13, 5], bab: [13, 30], attacks: [bite(20, '3d6+13', grab)], specials: [swallowWhole('2d8+8', '8', 'acid', 25, 12)],
    saves: [16, 12, 8], scores: [28, 12, 21, 2, 15, 10], racialSkills: '2 listen, spot', senses: [14, 14], stealth: [-2], feats: 'Alertness, Improved Natural Attack (bite), Run, Toughness, Toughness, Toughness, Track', has: 'scent' })),
];
