import { monster, type Monster } from '../monster';
import { constrict, poison, swallowWhole, trample } from '../special-attacks';
import { bite, claw, gore, grab, grabs, hoof, rake, slam, tail, talon, tentacle, times, trip, two } from '../weapons';
import { animalRage, bitesWhatItHolds, inkCloud, jet, latchOn, sprint, stampede } from './abilities/animal';
import { severableArms } from './abilities/limbs';
import { hauls } from './words';

const byEcho = 'It finds its way by echoes. Silence leaves it only its eyes, and takes 4 from its Listen and Spot.';
const circling = 'It circles its prey, then darts in. Its blindsense works only under water.';
const skittish = 'It strikes once and tries to get away. It climbs by the better of Strength and Dexterity.';
const snake = { racialSkills: '4 hide, listen, spot; 8 balance, climb, swim' };
const deafened = ['In a silence spell it has no blindsight, and sees as a human does.'];
const whale = { racialSkills: '4 listen, spot; 8 swim', has: 'blindsight 120 ft., hold breath 8', leftToDm: deafened };

// prettier-ignore
export const animals: Monster[] = [
  monster('Ape', 'Warm forests', 'A long-armed forest brawler.', () => ({
    description: 'A meat-eating cousin of the gorilla, 6 feet tall and up to 400 pounds.',
    cr: 2, is: ['N', 'Large', 'Animal'], aligned: 'always', hd: ['4d8+11', 29], init: 2, speed: '30, climb 30', reach: 10, ac: [14, 11, 12, 3], bab: [3, 12],
    attacks: [[two(claw(7, '1d6+5')), bite(2, '1d6+2')]], saves: [6, 6, 2], scores: [21, 15, 14, 2, 12, 7], skills: 'climb 14, listen 6, spot 6', racialSkills: '8 climb',
    feats: 'Alertness, Toughness', has: 'scent', organization: 'Alone, a pair, or 3–5', treasure: 'none', advancement: '5-8 Large' })),
  monster('Baboon', 'Warm plains', 'A noisy troop of long fangs.', () => ({
    description: 'A dog-sized ground monkey that fights as a troop.',
    cr: 1 / 2, is: ['N', 'Medium', 'Animal'], aligned: 'always', hd: ['1d8+1', 5], init: 2, speed: '40, climb 30', ac: [13, 12, 11, 1], bab: [0, 2],
    attacks: [bite(2, '1d6+3')], saves: [3, 4, 1], scores: [15, 14, 12, 2, 12, 4], skills: 'climb 10, listen 5, spot 5', racialSkills: '8 climb',
    feats: 'Alertness', has: 'scent', organization: 'Alone, or a troop of 10–40', treasure: 'none', advancement: '2-3 Medium' })),
  monster('Badger', 'Temperate forests', 'A squat digger that goes berserk when hurt.', () => ({
    description: 'Under a yard long, with digging claws.',
    cr: 1 / 2, is: ['N', 'Small', 'Animal'], aligned: 'always', hd: ['1d8+2', 6], init: 3, speed: '30, burrow 10', ac: [15, 14, 12, 1], bab: [0, -5],
    attacks: [[two(claw(4, '1d2-1')), bite(-1, '1d3-1')]], specials: [animalRage()],
    saves: [4, 5, 1], scores: [8, 17, 15, 2, 12, 6], skills: 'escape artist 7, listen 3, spot 3', racialSkills: '4 escape artist',
    bonusFeats: 'Track', feats: 'Track, Weapon Finesse', has: 'scent', organization: 'Alone, a pair, or 3–5', treasure: 'none', advancement: '2 Small' })),
  monster('Bat', 'Temperate deserts', 'A harmless night flier that steers by echoes.', () => ({
    description: 'A small insect eater. It loses 4 from Listen and Spot if its blindsense fails.',
    leftToDm: ['Take 4 from its Listen and Spot if its blindsense fails.'],
    cr: 1 / 10, is: ['N', 'Diminutive', 'Animal'], aligned: 'always', hd: ['1/4d8', 1], init: 2, speed: '5, fly 40 (good)', ac: [16, 16, 14], bab: [0, -17], attacks: [],
    saves: [2, 4, 2], scores: [1, 15, 10, 2, 14, 4], skills: 'hide 14, listen 8, move silently 6, spot 8', racialSkills: '4 listen, spot',
    feats: 'Alertness', has: 'blindsense 20 ft.', organization: '10–50', treasure: 'none' })),
  monster('Black Bear', 'Temperate forests', 'A forager, dangerous near its cubs or its dinner.', () => ({
    description: 'About 5 feet long, and black, blond or cinnamon.',
    cr: 2, is: ['N', 'Medium', 'Animal'], aligned: 'always', hd: ['3d8+6', 19], init: 1, speed: 40, ac: [13, 11, 12, 2], bab: [2, 6],
    attacks: [[two(claw(6, '1d4+4')), bite(1, '1d6+2')]], saves: [5, 4, 2], scores: [19, 13, 15, 2, 12, 6], skills: 'climb 4, listen 4, spot 4, swim 8', racialSkills: '4 swim',
    feats: 'Endurance, Run', has: 'scent', organization: 'Alone or a pair', treasure: 'none', advancement: '4-5 Medium' })),
  monster('Brown Bear', 'Cold forests', 'A short-tempered grizzly that mauls and holds on.', () => ({
    description: 'It rears to 9 feet and weighs 1,800 pounds. Use it for any big bear.',
    cr: 4, is: ['N', 'Large', 'Animal'], aligned: 'always', hd: ['6d8+24', 51], init: 1, speed: 40, ac: [15, 10, 14, 5], bab: [4, 16],
    attacks: [[two(claw(11, '1d8+8', grab)), bite(6, '2d6+4')]], saves: [9, 6, 3], scores: [27, 13, 19, 2, 12, 6], skills: 'listen 4, spot 7, swim 12', racialSkills: '4 swim',
    feats: 'Endurance, Run, Track', has: 'scent', aliases: ['Grizzly Bear'], organization: 'Alone or a pair', treasure: 'none', advancement: '7-10 Large' })),
  monster('Polar Bear', 'Cold plains', 'A white hunter of the ice, at home in the water.', () => ({
    description: 'Longer and leaner than a brown bear, and it fights in the same way.',
    cr: 4, is: ['N', 'Large', 'Animal'], aligned: 'always', hd: ['8d8+32', 68], init: 1, speed: '40, swim 30', ac: [15, 10, 14, 5], bab: [6, 18],
    attacks: [[two(claw(13, '1d8+8', grab)), bite(8, '2d6+4')]],
    saves: [10, 7, 3], scores: [27, 13, 19, 2, 12, 6], skills: 'hide -2 (10 in snow), listen 5, spot 7, swim 16', racialSkills: '8 swim',
    feats: 'Endurance, Run, Track', has: 'scent', organization: 'Alone or a pair', treasure: 'none', advancement: '9-12 Large' })),
  monster('Bison', 'Temperate plains', 'A herd beast, worst when the whole herd runs.', () => ({
    description: 'Six feet at the shoulder and about a ton. It would rather run than fight. Use it for any big herd animal.',
    cr: 2, is: ['N', 'Large', 'Animal'], aligned: 'always', hd: ['5d8+15', 37], init: 0, speed: 40, ac: [13, 9, 13, 4], bab: [3, 13],
    attacks: [gore(8, '1d8+9')], specials: [stampede()], saves: [7, 4, 1], scores: [22, 10, 16, 2, 11, 4], skills: 'listen 7, spot 5',
    feats: 'Alertness, Endurance', has: 'scent', organization: 'Alone, or a herd of 6–30', treasure: 'none', advancement: '6-7 Large' })),
  monster('Boar', 'Temperate forests', 'A wild pig that fights on until it is quite dead.', () => ({
    description: 'A bristly pig 4 feet long that charges whoever disturbs it.',
    cr: 2, is: ['N', 'Medium', 'Animal'], aligned: 'always', hd: ['3d8+12', 25], init: 0, speed: 40, ac: [16, 10, 16, 6], bab: [2, 4], attacks: [gore(4, '1d8+3')],
    saves: [6, 3, 2], scores: [15, 10, 17, 2, 13, 4], skills: 'listen 7, spot 5', feats: 'Alertness, Toughness', has: 'ferocity, scent',
    organization: 'Alone, or a herd of 5–8', treasure: 'none', advancement: '4-5 Medium' })),
  monster('Camel', 'Warm deserts', 'A desert mount that seldom drinks.', () => ({
    description: `A dromedary. The two-humped kind has speed 40 and Constitution 16. Its bite is a secondary attack. ${hauls(300)}`,
    cr: 1, is: ['N', 'Large', 'Animal'], aligned: 'always', hd: ['3d8+6', 19], init: 3, speed: 50, ac: [13, 12, 10, 1], bab: [2, 10], attacks: [bite(0, '1d4+2')],
    saves: [5, 6, 1], scores: [18, 16, 14, 2, 11, 4], skills: 'listen 5, spot 5', feats: 'Alertness, Endurance', has: 'scent',
    organization: 'Tame, or a herd of 6–30', treasure: 'none' })),
  monster('Cat', 'Temperate plains', 'A mouser, and a match for some wizards.', () => ({
    description: 'A house cat. It climbs and jumps by Dexterity.',
    cr: 1 / 4, is: ['N', 'Tiny', 'Animal'], aligned: 'always', hd: ['1/2d8', 2], init: 2, speed: 30, ac: [14, 14, 12], bab: [0, -12],
    attacks: [[two(claw(4, '1d2-4')), bite(-1, '1d3-4')]],
    saves: [2, 4, 1], scores: [3, 15, 10, 2, 12, 7], skills: 'balance 10, climb 6, hide 14 (18 in tall grass), jump 10, listen 3, move silently 6, spot 3', racialSkills: '4 climb, hide, move silently; 8 balance, jump',
    feats: 'Weapon Finesse', has: 'scent', organization: 'Tame, or alone', treasure: 'none' })),
  monster('Cheetah', 'Warm plains', 'The fastest thing on the plain.', () => ({
    description: 'A light cat of about 120 pounds that runs its prey down.',
    cr: 2, is: ['N', 'Medium', 'Animal'], aligned: 'always', hd: ['3d8+6', 19], init: 4, speed: 50, ac: [15, 14, 11, 1], bab: [2, 5],
    attacks: [[bite(6, '1d6+3', trip), two(claw(1, '1d2+1', trip))]], specials: [sprint()],
    saves: [5, 7, 2], scores: [16, 19, 15, 2, 12, 6], skills: 'hide 6, listen 4, move silently 6, spot 4', feats: 'Alertness, Weapon Finesse', has: 'scent',
    organization: 'Alone, a pair, or 3–5', treasure: 'none', advancement: '4-5 Medium' })),
  monster('Crocodile', 'Warm marshes', 'A floating log, until it drags you under.', () => ({
    description: 'About 12 feet long. It waits with only its eyes showing, and pins what it catches to the river bed.',
    cr: 2, is: ['N', 'Medium', 'Animal'], aligned: 'always', hd: ['3d8+9', 22], init: 1, speed: '20, swim 30', ac: [15, 11, 14, 4], bab: [2, 6],
    attacks: [bite(6, '1d8+6', grab), tail(6, '1d12+6')],
    saves: [6, 4, 2], scores: [19, 12, 17, 1, 12, 2], skills: 'hide 7 (11 in water; 21 all but submerged), listen 4, spot 4, swim 12', racialSkills: '8 swim',
    feats: 'Alertness, Skill Focus (Hide)', has: 'hold breath', organization: 'Alone, or 6–11', treasure: 'none', advancement: '4-5 Medium' })),
  monster('Giant Crocodile', 'Warm marshes', 'A saltwater ambusher longer than a boat.', () => ({
    description: 'Over 20 feet long, and it hunts as its smaller kin do.',
    cr: 4, is: ['N', 'Huge', 'Animal'], aligned: 'always', hd: ['7d8+28', 59], init: 1, speed: '20, swim 30', ac: [16, 9, 15, 7], bab: [5, 21],
    attacks: [bite(11, '2d8+12', grab), tail(11, '1d12+12')],
    saves: [9, 6, 3], scores: [27, 12, 19, 1, 12, 2], skills: 'hide 1 (5 in water; 15 all but submerged), listen 5, spot 5, swim 16', racialSkills: '8 swim',
    feats: 'Alertness, Endurance, Skill Focus (Hide)', has: 'hold breath', organization: 'Alone, or 6–11', treasure: 'none', advancement: '8-14 Huge' })),
  monster('Dog', 'Temperate plains', 'A small hound or a wild scavenger.', () => ({
    description: 'Of 20 to 50 pounds. Use it for a coyote or a jackal too.',
    cr: 1 / 3, is: ['N', 'Small', 'Animal'], aligned: 'always', hd: ['1d8+2', 6], init: 3, speed: 40, ac: [15, 14, 12, 1], bab: [0, -3], attacks: [bite(2, '1d4+1')],
    saves: [4, 5, 1], scores: [13, 17, 15, 2, 12, 6], skills: 'jump 7, listen 5, spot 5, survival 1 (5 tracking by scent)', racialSkills: '4 jump',
    bonusFeats: 'Track', feats: 'Alertness, Track', has: 'scent', organization: 'Alone, or a pack of 5–12', treasure: 'none' })),
  monster('Riding Dog', 'Temperate plains', 'A working breed big enough to carry a halfling.', () => ({
    description: `A husky, a collie or the like. It fights under a rider, who needs a Ride check to attack too. ${hauls(100)}`,
    cr: 1, is: ['N', 'Medium', 'Animal'], aligned: 'always', hd: ['2d8+4', 13], init: 2, speed: 40, ac: [16, 12, 14, 4], bab: [1, 3], attacks: [bite(3, '1d6+3')],
    saves: [5, 5, 1], scores: [15, 15, 15, 2, 12, 6], skills: 'jump 8, listen 5, spot 5, swim 3, survival 1 (5 tracking by scent)', racialSkills: '4 jump',
    bonusFeats: 'Track', feats: 'Alertness, Track', has: 'scent', leftToDm: ['One that is trained for war trips as a wolf does: give it the feature “trip”.'],
    organization: 'Alone, or a pack of 5–12', treasure: 'none' })),
  monster('Donkey', 'Temperate deserts', 'A small, sure-footed beast of burden.', () => ({
    description: `It bites only when cornered. ${hauls(50)}`,
    cr: 1 / 6, is: ['N', 'Medium', 'Animal'], aligned: 'always', hd: ['2d8+2', 11], init: 1, speed: 30, ac: [13, 11, 12, 2], bab: [1, 1], attacks: [bite(1, '1d2')],
    saves: [4, 4, 0], scores: [10, 13, 12, 2, 11, 4], skills: 'balance 3, listen 3, spot 2', racialSkills: '2 balance', feats: 'Endurance', has: 'scent',
    organization: 'Alone', treasure: 'none' })),
  monster('Eagle', 'Temperate mountains', 'A far-sighted raptor of the crags.', () => ({
    description: 'Its wings span 7 feet. Use it for any day-flying raptor of that size.',
    cr: 1 / 2, is: ['N', 'Small', 'Animal'], aligned: 'always', hd: ['1d8+1', 5], init: 2, speed: '10, fly 80 (average)', ac: [14, 13, 12, 1], bab: [0, -4],
    attacks: [[two(talon(3, '1d4')), bite(-2, '1d4')]], saves: [3, 4, 2], scores: [10, 15, 12, 2, 14, 6], skills: 'listen 2, spot 14', racialSkills: '8 spot',
    feats: 'Weapon Finesse', organization: 'Alone or a pair', treasure: 'none', advancement: '2-3 Medium' })),
  monster('Elephant', 'Warm plains', 'A tusked giant that walks over its enemies.', () => ({
    description: 'The African kind, which also serves for a mammoth. The Indian kind has Strength 28 and Wisdom 15.',
    cr: 7, is: ['N', 'Huge', 'Animal'], aligned: 'always', hd: ['11d8+55', 104], init: 0, speed: 40, ac: [15, 8, 15, 7], bab: [8, 26],
    attacks: [gore(16, '2d8+15'), [slam(16, '2d6+10'), two(hoof(11, '2d6+5', { name: 'Stamp' }))]], specials: [trample('2d8+15', 25)],
    saves: [12, 7, 6], scores: [30, 10, 21, 2, 13, 7], skills: 'listen 12, spot 10',
    feats: 'Alertness, Endurance, Iron Will, Skill Focus (Listen)', has: 'scent', aliases: ['Mammoth'],
    organization: 'Alone, or a herd of 6–30', treasure: 'none', advancement: '12-22 Huge' })),
  monster('Hawk', 'Temperate forests', 'A falconer’s bird, and a common familiar.', () => ({
    description: 'A smaller eagle. Both talons make one attack.',
    cr: 1 / 3, is: ['N', 'Tiny', 'Animal'], aligned: 'always', hd: ['1d8', 4], init: 3, speed: '10, fly 60 (average)', ac: [17, 15, 14, 2], bab: [0, -10],
    attacks: [talon(5, '1d4-2')], saves: [2, 5, 2], scores: [6, 17, 10, 2, 14, 6], skills: 'listen 2, spot 14', racialSkills: '8 spot', feats: 'Weapon Finesse',
    organization: 'Alone or a pair', treasure: 'none' })),
  monster('Heavy Horse', 'Temperate plains', 'A draught horse.', () => ({
    description: `A plough or wagon horse. Its hooves are a secondary attack, and it cannot fight under a rider. ${hauls(200)}`,
    leftToDm: ['It cannot fight under a rider.'],
    cr: 1, is: ['N', 'Large', 'Animal'], aligned: 'always', hd: ['3d8+6', 19], init: 1, speed: 50, ac: [13, 10, 12, 3], bab: [2, 9], attacks: [two(hoof(-1, '1d6+1'))],
    saves: [5, 4, 2], scores: [16, 13, 15, 2, 12, 6], skills: 'listen 4, spot 4', feats: 'Endurance, Run', has: 'scent', organization: 'Tame', treasure: 'none' })),
  monster('Light Horse', 'Temperate plains', 'A quick riding horse with no stomach for battle.', () => ({
    description: `A riding horse or a wild one. Its hooves are a secondary attack, and it cannot fight under a rider. ${hauls(150)}`,
    leftToDm: ['It cannot fight under a rider.'],
    cr: 1, is: ['N', 'Large', 'Animal'], aligned: 'always', hd: ['3d8+6', 19], init: 1, speed: 60, ac: [13, 10, 12, 3], bab: [2, 8], attacks: [two(hoof(-2, '1d4+1'))],
    saves: [5, 4, 2], scores: [14, 13, 15, 2, 12, 6], skills: 'listen 4, spot 4', feats: 'Endurance, Run', has: 'scent',
    organization: 'Tame, or a herd of 6–30', treasure: 'none' })),
  monster('Heavy Warhorse', 'Temperate plains', 'A knight’s charger, trained to kick and bite.', () => ({
    description: `It fights under a rider, who needs a Ride check to attack too. ${hauls(300)}`,
    cr: 2, is: ['N', 'Large', 'Animal'], aligned: 'always', hd: ['4d8+12', 30], init: 1, speed: 50, ac: [14, 10, 13, 4], bab: [3, 11],
    attacks: [[two(hoof(6, '1d6+4')), bite(1, '1d4+2')]], saves: [7, 5, 2], scores: [18, 13, 17, 2, 13, 6], skills: 'listen 5, spot 4', feats: 'Endurance, Run', has: 'scent',
    organization: 'Tame', treasure: 'none' })),
  monster('Light Warhorse', 'Temperate plains', 'A skirmisher’s mount, fast and steady in a fight.', () => ({
    description: `It fights under a rider, who needs a Ride check to attack too. ${hauls(230)}`,
    cr: 1, is: ['N', 'Large', 'Animal'], aligned: 'always', hd: ['3d8+9', 22], init: 1, speed: 60, ac: [14, 10, 13, 4], bab: [2, 9],
    attacks: [[two(hoof(4, '1d4+3')), bite(-1, '1d3+1')]], saves: [6, 4, 2], scores: [16, 13, 17, 2, 13, 6], skills: 'listen 4, spot 4', feats: 'Endurance, Run', has: 'scent',
    organization: 'Tame', treasure: 'none' })),
  monster('Hyena', 'Warm deserts', 'A laughing scavenger, often kept by gnolls.', () => ({
    description: 'A few hold the prey’s attention while the pack closes from behind.',
    cr: 1, is: ['N', 'Medium', 'Animal'], aligned: 'always', hd: ['2d8+4', 13], init: 2, speed: 50, ac: [14, 12, 12, 2], bab: [1, 3], attacks: [bite(3, '1d6+3', trip)],
    saves: [5, 5, 1], scores: [14, 15, 15, 2, 13, 6], skills: 'hide 3 (7 in tall grass), listen 6, spot 4', feats: 'Alertness', has: 'scent',
    organization: 'Alone, a pair, or a pack of 7–16', treasure: 'none', advancement: '3 Medium; 4-5 Large' })),
  monster('Leopard', 'Warm forests', 'A spotted cat that drops from the branches.', () => ({
    description: 'A night hunter of about 120 pounds. Use it for a jaguar, a panther or a puma too.',
    cr: 2, is: ['N', 'Medium', 'Animal'], aligned: 'always', hd: ['3d8+6', 19], init: 4, speed: '40, climb 20', ac: [15, 14, 11, 1], bab: [2, 5],
    attacks: [[bite(6, '1d6+3', grab), two(claw(1, '1d3+1'))], two(rake(6, '1d3+1'))],
    saves: [5, 7, 2], scores: [16, 19, 15, 2, 12, 6], skills: 'balance 12, climb 11, hide 8 (12 in tall grass), jump 11, listen 6, move silently 8, spot 6', racialSkills: '4 hide, move silently; 8 balance, climb, jump',
    feats: 'Alertness, Weapon Finesse', has: 'pounce, rake, scent', aliases: ['Panther'], organization: 'Alone or a pair', treasure: 'none', advancement: '4-5 Medium' })),
  monster('Lion', 'Warm plains', 'A pride hunter that lands with every claw at once.', () => ({
    description: 'Up to 8 feet long and 550 pounds.',
    cr: 3, is: ['N', 'Large', 'Animal'], aligned: 'always', hd: ['5d8+10', 32], init: 3, speed: 40, ac: [15, 12, 12, 3], bab: [3, 12],
    attacks: [[two(claw(7, '1d4+5')), bite(2, '1d8+2', grab)], two(rake(7, '1d4+2'))],
    saves: [6, 7, 2], scores: [21, 17, 15, 2, 12, 6], skills: 'balance 7, hide 3 (11 in tall grass), listen 5, move silently 11, spot 5', racialSkills: '4 balance, hide, move silently',
    feats: 'Alertness, Run', has: 'pounce, rake, scent', organization: 'Alone, a pair, or a pride of 6–10', treasure: 'none', advancement: '6-8 Large' })),
  monster('Lizard', 'Warm forests', 'A harmless wall-climber.', () => ({
    description: 'An iguana or the like, which bites only if it cannot run. It climbs by Dexterity.',
    cr: 1 / 6, is: ['N', 'Tiny', 'Animal'], aligned: 'always', hd: ['1/2d8', 2], init: 2, speed: '20, climb 20', ac: [14, 14, 12], bab: [0, -12], attacks: [bite(4, '1d4-4')],
    saves: [2, 4, 1], scores: [3, 15, 10, 1, 12, 2], skills: 'balance 10, climb 12, hide 10, listen 3, spot 3', racialSkills: '8 balance, climb', feats: 'Weapon Finesse',
    organization: 'Alone', treasure: 'none' })),
  monster('Monitor Lizard', 'Warm forests', 'A big lizard with a tearing bite.', () => ({
    description: 'A meat eater of up to 5 feet.',
    cr: 2, is: ['N', 'Medium', 'Animal'], aligned: 'always', hd: ['3d8+9', 22], init: 2, speed: '30, swim 30', ac: [15, 12, 13, 3], bab: [2, 5], attacks: [bite(5, '1d8+4')],
    saves: [8, 5, 2], scores: [17, 15, 17, 1, 12, 2], skills: 'climb 7, hide 6 (10 in forest), listen 4, move silently 6, spot 4, swim 11', racialSkills: '4 hide, move silently; 8 swim',
    feats: 'Alertness, Great Fortitude', organization: 'Alone', treasure: 'none', advancement: '4-5 Medium' })),
  monster('Manta Ray', 'Warm aquatic', 'A gentle, winged fish.', () => ({
    description: 'It strains its food from the water. If threatened it rams, as a secondary attack.',
    cr: 1, is: ['N', 'Large', 'Animal', 'aquatic'], aligned: 'always', hd: ['4d8', 18], init: 0, speed: 'swim 30', ac: [12, 9, 12, 3], bab: [3, 9],
    attacks: [slam(-1, '1d6+1', { name: 'Ram' })], saves: [4, 4, 2], scores: [15, 11, 10, 1, 12, 2], skills: 'listen 7, spot 6, swim 10', racialSkills: '8 swim',
    feats: 'Alertness, Endurance', organization: 'Alone, or a school of 2–5', treasure: 'none', advancement: '5-6 Medium' })),
  monster('Monkey', 'Warm forests', 'A chattering thief of the treetops.', () => ({
    description: 'No bigger than a cat. It climbs by Dexterity, and flees upward.',
    cr: 1 / 6, is: ['N', 'Tiny', 'Animal'], aligned: 'always', hd: ['1d8', 4], init: 2, speed: '30, climb 30', ac: [14, 14, 12], bab: [0, -12], attacks: [bite(4, '1d3-4')],
    saves: [2, 4, 1], scores: [3, 15, 10, 2, 12, 5], skills: 'balance 10, climb 10, hide 10, listen 3, spot 3', racialSkills: '8 balance, climb', feats: 'Weapon Finesse',
    organization: 'A troop of 10–40', treasure: 'none', advancement: '2-3 Small' })),
  monster('Mule', 'Warm plains', 'A pack animal that will follow you into a dungeon.', () => ({
    description: `It has +2 on Dexterity checks to keep its footing. ${hauls(230)}`,
    leftToDm: ['Add 2 to its Dexterity checks to keep its footing.'],
    cr: 1, is: ['N', 'Large', 'Animal'], aligned: 'always', hd: ['3d8+9', 22], init: 1, speed: 30, ac: [13, 10, 12, 3], bab: [2, 9], attacks: [two(hoof(4, '1d4+3'))],
    saves: [6, 4, 1], scores: [16, 13, 17, 2, 11, 6], skills: 'listen 6, spot 6', feats: 'Alertness, Endurance', has: 'scent', organization: 'Tame', treasure: 'none' })),
  monster('Octopus', 'Warm aquatic', 'Eight arms, and a cloud of ink to leave by.', () => ({
    description: 'A shy dweller on the sea bed, which changes its color.',
    cr: 1, is: ['N', 'Small', 'Animal', 'aquatic'], aligned: 'always', hd: ['2d8', 9], init: 3, speed: '20, swim 30', ac: [16, 14, 13, 2], bab: [1, 2],
    attacks: [[tentacle(5, null, grabs('any'), { name: 'Arms' }), bite(0, '1d3')]], specials: [bitesWhatItHolds(), inkCloud(), jet()],
    saves: [3, 6, 1], scores: [12, 17, 11, 2, 12, 3], skills: 'escape artist 13, hide 11, listen 2, spot 5, swim 9', racialSkills: '4 hide; 8 swim; 10 escape artist',
    feats: 'Weapon Finesse', organization: 'Alone', treasure: 'none', advancement: '3-6 Medium' })),
  monster('Giant Octopus', 'Warm aquatic', 'It can hold a whole boat’s crew at once.', () => ({
    description: 'A territorial hunter with barbed suckers. It usually leaves once it has lost four tentacles.',
    cr: 8, is: ['N', 'Large', 'Animal', 'aquatic'], aligned: 'always', hd: ['8d8+11', 47], init: 2, speed: '20, swim 30', reach: 10, reaches: { Tentacle: 20 }, ac: [18, 11, 16, 7], bab: [6, 15],
    attacks: [[times(8, tentacle(10, '1d4+5', grabs('any'))), bite(5, '1d8+2')]], specials: [constrict('2d8+6'), severableArms(), inkCloud({ feet: 20 }), jet()],
    saves: [7, 8, 3], scores: [20, 15, 13, 2, 12, 3], skills: 'escape artist 12, hide 12, listen 4, spot 6, swim 13', racialSkills: '4 hide; 8 swim; 10 escape artist',
    feats: 'Alertness, Skill Focus (Hide), Toughness', organization: 'Alone', treasure: 'none', advancement: '9-12 Large; 13-24 Huge' })),
  monster('Owl', 'Temperate forests', 'A silent night hunter.', () => ({
    description: 'Its wings span up to 6 feet. Both talons make one attack.',
    cr: 1 / 4, is: ['N', 'Tiny', 'Animal'], aligned: 'always', hd: ['1d8', 4], init: 3, speed: '10, fly 40 (average)', ac: [17, 15, 14, 2], bab: [0, -11],
    attacks: [talon(5, '1d4-3')],
    saves: [2, 5, 2], scores: [4, 17, 10, 2, 14, 4], skills: 'listen 14, move silently 17, spot 6 (14 in shadows)', racialSkills: '8 listen; 14 move silently',
    feats: 'Weapon Finesse', organization: 'Alone', treasure: 'none', advancement: '2 Small' })),
  monster('Pony', 'Temperate plains', 'A small rider’s mount.', () => ({
    description: `Its hooves are a secondary attack, and it cannot fight under a rider. ${hauls(75)}`,
    leftToDm: ['It cannot fight under a rider.'],
    cr: 1 / 4, is: ['N', 'Medium', 'Animal'], aligned: 'always', hd: ['2d8+2', 11], init: 1, speed: 40, ac: [13, 11, 12, 2], bab: [1, 2], attacks: [two(hoof(-3, '1d3'))],
    saves: [4, 4, 0], scores: [13, 13, 12, 2, 11, 4], skills: 'listen 5, spot 5', feats: 'Endurance', has: 'scent', organization: 'Alone', treasure: 'none' })),
  monster('Warpony', 'Temperate plains', 'A small knight’s charger.', () => ({
    description: `It fights under a rider, who needs a Ride check to attack too. ${hauls(100)}`,
    cr: 1 / 2, is: ['N', 'Medium', 'Animal'], aligned: 'always', hd: ['2d8+4', 13], init: 1, speed: 40, ac: [13, 11, 12, 2], bab: [1, 3], attacks: [two(hoof(3, '1d3+2'))],
    saves: [5, 4, 0], scores: [15, 13, 14, 2, 11, 4], skills: 'listen 5, spot 5', feats: 'Endurance', has: 'scent', aliases: ['War Pony'],
    organization: 'Tame', treasure: 'none' })),
  monster('Porpoise', 'Temperate aquatic', 'A playful friend to sailors.', () => ({
    description: byEcho,
    cr: 1 / 2, is: ['N', 'Medium', 'Animal'], aligned: 'always', hd: ['2d8+2', 11], init: 3, speed: 'swim 80', ac: [15, 13, 12, 2], bab: [1, 1], attacks: [slam(4, '2d4')],
    saves: [4, 6, 1], scores: [11, 17, 13, 2, 12, 6], skills: 'listen 8, spot 7, swim 8', racialSkills: '4 listen, spot; 8 swim',
    feats: 'Weapon Finesse', has: 'blindsight 120 ft., hold breath 6', leftToDm: deafened, aliases: ['Dolphin'],
    organization: 'Alone, a pair, or a school of 3–20', treasure: 'none', advancement: '3-4 Medium; 5-6 Large' })),
  monster('Rat', 'Any', 'The tenant of every cellar.', () => ({
    description: 'It runs if it can. It climbs and swims by Dexterity.',
    cr: 1 / 8, is: ['N', 'Tiny', 'Animal'], aligned: 'always', hd: ['1/4d8', 1], init: 2, speed: '15, climb 15, swim 15', ac: [14, 14, 12], bab: [0, -12],
    attacks: [bite(4, '1d3-4')],
    saves: [2, 4, 1], scores: [2, 15, 10, 2, 12, 2], skills: 'balance 10, climb 12, hide 14, move silently 10, swim 10', racialSkills: '4 hide, move silently; 8 balance, climb, swim',
    feats: 'Weapon Finesse', has: 'scent', organization: '10–100', treasure: 'none' })),
  monster('Raven', 'Temperate forests', 'A clever carrion bird.', () => ({
    description: 'Both claws make one attack. Use it for most birds of its size that do not hunt.',
    cr: 1 / 6, is: ['N', 'Tiny', 'Animal'], aligned: 'always', hd: ['1/4d8', 1], init: 2, speed: '10, fly 40 (average)', ac: [14, 14, 12], bab: [0, -13],
    attacks: [claw(4, '1d2-5')], saves: [2, 4, 2], scores: [1, 15, 10, 2, 14, 6], skills: 'listen 3, spot 5', feats: 'Weapon Finesse', organization: 'Alone', treasure: 'none' })),
  monster('Rhinoceros', 'Warm plains', 'A near-sighted battering ram.', () => ({
    description: 'Up to three tons of bad temper. Use it for any horned grazer of that size.',
    cr: 4, is: ['N', 'Large', 'Animal'], aligned: 'always', hd: ['8d8+40', 76], init: 0, speed: 30, ac: [16, 9, 16, 7], bab: [6, 18], attacks: [gore(13, '2d6+12')],
    saves: [11, 6, 3], scores: [26, 10, 21, 2, 13, 2], skills: 'listen 14, spot 3',
    feats: 'Alertness, Endurance, Improved Natural Attack (gore)', has: 'powerful charge 4d6+24',
    organization: 'Alone, or a herd of 2–12', treasure: 'none', advancement: '9-12 Large; 13-24 Huge' })),
  monster('Roc', 'Warm mountains', 'A bird that carries off elephants.', () => ({
    description: 'Thirty feet long, with wings of eighty. It snatches anything of Medium size or more, and a pair dies for its nest.',
    cr: 9, is: ['N', 'Gargantuan', 'Animal'], aligned: 'always', hd: ['18d8+126', 207], init: 2, speed: '20, fly 80 (average)', ac: [17, 8, 15, 9], bab: [13, 37],
    attacks: [[two(talon(21, '2d6+12')), bite(19, '2d8+6')]],
    saves: [18, 13, 9], scores: [34, 15, 24, 2, 13, 11], skills: 'hide -3, listen 10, spot 14', racialSkills: '4 spot',
    feats: 'Alertness, Flyby Attack, Iron Will, Multiattack, Power Attack, Snatch, Wingover',
    organization: 'Alone or a pair', treasure: 'none', advancement: '19-32 Gargantuan; 33-54 Colossal' })),
  monster('Medium Shark', 'Cold aquatic', 'A reef hunter drawn by blood.', () => ({
    description: circling,
    cr: 1, is: ['N', 'Medium', 'Animal', 'aquatic'], aligned: 'always', hd: ['3d8+3', 16], init: 2, speed: 'swim 60', ac: [15, 12, 13, 3], bab: [2, 3],
    attacks: [bite(4, '1d6+1')], saves: [4, 5, 2], scores: [13, 15, 13, 1, 12, 2], skills: 'listen 6, spot 6, swim 9', racialSkills: '8 swim',
    feats: 'Alertness, Weapon Finesse', has: 'blindsense 30 ft., keen scent', organization: 'Alone, or 2–11', treasure: 'none', advancement: '4-6 Medium' })),
  monster('Large Shark', 'Cold aquatic', 'A man-eater of open water.', () => ({
    description: circling,
    cr: 2, is: ['N', 'Large', 'Animal', 'aquatic'], aligned: 'always', hd: ['7d8+7', 38], init: 6, speed: 'swim 60', ac: [15, 11, 13, 4], bab: [5, 12],
    attacks: [bite(7, '1d8+4')], saves: [8, 7, 3], scores: [17, 15, 13, 1, 12, 2], skills: 'listen 8, spot 7, swim 11', racialSkills: '8 swim',
    feats: 'Alertness, Great Fortitude, Improved Initiative', has: 'blindsense 30 ft., keen scent', organization: 'Alone, or 2–11', treasure: 'none', advancement: '8-9 Large' })),
  monster('Huge Shark', 'Cold aquatic', 'A great white, over 20 feet long.', () => ({
    description: circling,
    cr: 4, is: ['N', 'Huge', 'Animal', 'aquatic'], aligned: 'always', hd: ['10d8+20', 65], init: 6, speed: 'swim 60', ac: [15, 10, 13, 5], bab: [7, 20],
    attacks: [bite(10, '2d6+7')], saves: [11, 9, 4], scores: [21, 15, 15, 1, 12, 2], skills: 'listen 10, spot 10, swim 13', racialSkills: '8 swim',
    feats: 'Alertness, Great Fortitude, Improved Initiative, Iron Will', has: 'blindsense 30 ft., keen scent',
    organization: 'Alone, or 2–11', treasure: 'none', advancement: '11-17 Huge' })),
  monster('Constrictor Snake', 'Warm forests', 'A python that bites only to get a grip.', () => ({
    description: 'It leaves alone whatever is too big to crush.',
    cr: 2, is: ['N', 'Medium', 'Animal'], aligned: 'always', hd: ['3d8+6', 19], init: 3, speed: '20, climb 20, swim 20', ac: [15, 13, 12, 2], bab: [2, 5],
    attacks: [bite(5, '1d3+4', grab)], specials: [constrict('1d3+4')],
    saves: [4, 6, 2], scores: [17, 17, 13, 1, 12, 2], skills: 'balance 11, climb 14, hide 10, listen 7, spot 7, swim 11', racialSkills: '4 hide, listen, spot; 8 balance, climb, swim',
    feats: 'Alertness, Toughness', has: 'scent', organization: 'Alone', treasure: 'none', advancement: '4-5 Medium; 6-10 Large' })),
  monster('Giant Constrictor Snake', 'Warm forests', 'A coil of muscle that can crush a horse.', () => ({
    description: 'Its great hunger makes it bolder than its kin.',
    cr: 5, is: ['N', 'Huge', 'Animal'], aligned: 'always', hd: ['11d8+14', 63], init: 3, speed: '20, climb 20, swim 20', ac: [15, 11, 12, 4], bab: [8, 23],
    attacks: [bite(13, '1d8+10', grab)], specials: [constrict('1d8+10')],
    saves: [8, 10, 4], scores: [25, 17, 13, 1, 12, 2], skills: 'balance 11, climb 17, hide 10, listen 9, spot 9, swim 16', racialSkills: '4 hide, listen, spot; 8 balance, climb, swim',
    feats: 'Alertness, Endurance, Skill Focus (Hide), Toughness', has: 'scent', organization: 'Alone', treasure: 'none', advancement: '12-16 Huge; 17-33 Gargantuan' })),
  monster('Tiny Viper', 'Temperate marshes', 'An adder, and a wizard’s familiar.', () => ({
    description: skittish,
    cr: 1 / 3, is: ['N', 'Tiny', 'Animal'], aligned: 'always', hd: ['1/4d8', 1], init: 3, speed: '15, climb 15, swim 15', ac: [17, 15, 14, 2], bab: [0, -11],
    attacks: [bite(5, '1', poison(10, '1d6 con'), { strength: 0 })],
    saves: [2, 5, 1], scores: [4, 17, 11, 1, 12, 2], skills: 'balance 11, climb 11, hide 15, listen 6, spot 6, swim 5',
    ...snake, feats: 'Weapon Finesse', has: 'scent', aliases: ['Tiny Viper Snake'], organization: 'Alone', treasure: 'none' })),
  monster('Small Viper', 'Temperate marshes', 'The snake in the boot.', () => ({
    description: skittish,
    cr: 1 / 2, is: ['N', 'Small', 'Animal'], aligned: 'always', hd: ['1d8', 4], init: 3, speed: '20, climb 20, swim 20', ac: [17, 14, 14, 3], bab: [0, -6],
    attacks: [bite(4, '1d2-2', poison(10, '1d6 con'))],
    saves: [2, 5, 1], scores: [6, 17, 11, 1, 12, 2], skills: 'balance 11, climb 11, hide 11, listen 7, spot 7, swim 6', racialSkills: '4 hide, listen, spot; 8 balance, climb, swim',
    feats: 'Weapon Finesse', has: 'scent', aliases: ['Small Viper Snake'], organization: 'Alone', treasure: 'none' })),
  monster('Medium Viper', 'Temperate marshes', 'A venomous snake as long as a man is tall.', () => ({
    description: skittish,
    cr: 1, is: ['N', 'Medium', 'Animal'], aligned: 'always', hd: ['2d8', 9], init: 3, speed: '20, climb 20, swim 20', ac: [16, 13, 13, 3], bab: [1, 0],
    attacks: [bite(4, '1d4-1', poison(11, '1d6 con'))],
    saves: [3, 6, 1], scores: [8, 17, 11, 1, 12, 2], skills: 'balance 11, climb 11, hide 12, listen 5, spot 5, swim 7', racialSkills: '4 hide, listen, spot; 8 balance, climb, swim',
    feats: 'Weapon Finesse', has: 'scent', aliases: ['Medium Viper Snake'], organization: 'Alone', treasure: 'none' })),
  monster('Large Viper', 'Temperate marshes', 'A temple serpent that strikes first.', () => ({
    description: skittish,
    cr: 2, is: ['N', 'Large', 'Animal'], aligned: 'always', hd: ['3d8', 13], init: 7, speed: '20, climb 20, swim 20', ac: [15, 12, 12, 3], bab: [2, 6],
    attacks: [bite(4, '1d4', poison(11, '1d6 con'))],
    saves: [3, 6, 2], scores: [10, 17, 11, 1, 12, 2], skills: 'balance 11, climb 11, hide 8, listen 5, spot 6, swim 8', racialSkills: '4 hide, listen, spot; 8 balance, climb, swim',
    feats: 'Improved Initiative, Weapon Finesse', has: 'scent', aliases: ['Large Viper Snake'], organization: 'Alone', treasure: 'none' })),
  monster('Huge Viper', 'Temperate marshes', 'A serpent whose head is the size of a shield.', () => ({
    description: skittish,
    cr: 3, is: ['N', 'Huge', 'Animal'], aligned: 'always', hd: ['6d8+6', 33], init: 6, speed: '20, climb 20, swim 20', ac: [15, 10, 15, 5], bab: [4, 15],
    attacks: [bite(6, '1d6+4', poison(14, '1d6 con'))], saves: [6, 7, 3], scores: [16, 15, 13, 1, 12, 2], skills: 'balance 10, climb 11, hide 3, listen 7, spot 7, swim 11',
    ...snake, feats: 'Improved Initiative, Run, Weapon Focus (bite)', has: 'scent', aliases: ['Huge Viper Snake'],
    organization: 'Alone', treasure: 'none', advancement: '7-18 Huge' })),
  monster('Squid', 'Temperate aquatic', 'Some fishers fear it more than sharks.', () => ({
    description: 'Its grapple bonus holds a racial +4.',
    cr: 1, is: ['N', 'Medium', 'Animal', 'aquatic'], aligned: 'always', hd: ['3d8', 13], init: 3, speed: 'swim 60', ac: [16, 13, 13, 3], bab: [2, 8],
    attacks: [[tentacle(4, null, grabs('any'), { name: 'Arms' }), bite(-1, '1d6+1')]], specials: [bitesWhatItHolds(), inkCloud(), jet({ feet: 240 })],
    saves: [3, 6, 2], scores: [14, 17, 11, 1, 12, 2], skills: 'listen 7, spot 7, swim 10', racialSkills: '8 swim', feats: 'Alertness, Endurance',
    organization: 'Alone, or a school of 6–11', treasure: 'none', advancement: '4-6 Medium; 7-11 Large' })),
  monster('Giant Squid', 'Temperate aquatic', 'It attacks almost anything that it meets.', () => ({
    description: 'Its body is over 20 feet long, and its grapple bonus holds a racial +4. It usually leaves once it has lost five tentacles.',
    cr: 9, is: ['N', 'Huge', 'Animal', 'aquatic'], aligned: 'always', hd: ['12d8+18', 72], init: 3, speed: 'swim 80', reach: 15, reaches: { Tentacle: 30 }, ac: [17, 11, 14, 6], bab: [9, 29],
    attacks: [[times(10, tentacle(15, '1d6+8', grabs('any'))), bite(10, '2d8+4')]], specials: [constrict('1d6+8'), severableArms({ tentacles: 10 }), inkCloud({ feet: 20 }), jet({ feet: 320 })],
    saves: [9, 11, 5], scores: [26, 17, 13, 1, 12, 2], skills: 'listen 10, spot 11, swim 16', racialSkills: '8 swim',
    feats: 'Alertness, Diehard, Endurance, Toughness, Toughness', organization: 'Alone', treasure: 'none', advancement: '13-18 Huge; 19-36 Gargantuan' })),
  monster('Tiger', 'Warm forests', 'A lone striped stalker of the tall grass.', () => ({
    description: 'Nine feet long and about 500 pounds.',
    cr: 4, is: ['N', 'Large', 'Animal'], aligned: 'always', hd: ['6d8+18', 45], init: 2, speed: 40, ac: [14, 11, 12, 3], bab: [4, 14],
    attacks: [[two(claw(9, '1d8+6', grab)), bite(4, '2d6+3', grab)], two(rake(9, '1d8+3'))],
    saves: [8, 7, 3], scores: [23, 15, 17, 2, 12, 6], skills: 'balance 6, hide 3 (7 in tall grass), listen 3, move silently 9, spot 3, swim 11', racialSkills: '4 balance, hide, move silently',
    feats: 'Alertness, Improved Natural Attack (bite), Improved Natural Attack (claw)', has: 'pounce, rake, scent',
    organization: 'Alone', treasure: 'none', advancement: '7-12 Large; 13-18 Huge' })),
  monster('Toad', 'Temperate marshes', 'A hardy little familiar.', () => ({
    description: 'It eats insects and harms nobody.',
    cr: 1 / 10, is: ['N', 'Diminutive', 'Animal'], aligned: 'always', hd: ['1/4d8', 1], init: 1, speed: 5, ac: [15, 15, 14], bab: [0, -17], attacks: [],
    saves: [2, 3, 2], scores: [1, 12, 11, 1, 14, 4], skills: 'hide 21, listen 4, spot 4', racialSkills: '4 hide', feats: 'Alertness', has: 'amphibious',
    organization: '10–100', treasure: 'none' })),
  monster('Weasel', 'Temperate hills', 'It bites, and does not let go.', () => ({
    description: 'Use it for a ferret too. It climbs by Dexterity.',
    cr: 1 / 4, is: ['N', 'Tiny', 'Animal'], aligned: 'always', hd: ['1/2d8', 2], init: 2, speed: '20, climb 20', ac: [14, 14, 12], bab: [0, -12],
    attacks: [bite(4, '1d3-4')], specials: [latchOn()],
    saves: [2, 4, 1], scores: [3, 15, 10, 2, 12, 5], skills: 'balance 10, climb 10, hide 11, move silently 8, spot 3', racialSkills: '4 move silently; 8 balance, climb',
    feats: 'Weapon Finesse', has: 'scent', organization: 'Alone', treasure: 'none' })),
  monster('Baleen Whale', 'Warm aquatic', 'A gentle grazer of up to 60 feet.', () => ({
    description: byEcho,
    cr: 6, is: ['N', 'Gargantuan', 'Animal'], aligned: 'always', hd: ['12d8+78', 132], init: 1, speed: 'swim 40', ac: [16, 7, 15, 9], bab: [9, 33],
    attacks: [tail(17, '1d8+18')], saves: [14, 9, 5], scores: [35, 13, 22, 2, 12, 6], skills: 'listen 15, spot 14, swim 20',
    ...whale, feats: 'Alertness, Diehard, Endurance, Toughness, Toughness', organization: 'Alone', treasure: 'none', advancement: '13-18 Gargantuan; 19-36 Colossal' })),
  monster('Cachalot Whale', 'Temperate aquatic', 'The sperm whale, which dives for giant squid.', () => ({
    description: byEcho,
    cr: 7, is: ['N', 'Gargantuan', 'Animal'], aligned: 'always', hd: ['12d8+87', 141], init: 1, speed: 'swim 40', ac: [16, 7, 15, 9], bab: [9, 33],
    attacks: [[bite(17, '4d6+12'), tail(12, '1d8+6')]], saves: [15, 9, 6], scores: [35, 13, 24, 2, 14, 6], skills: 'listen 15, spot 14, swim 20',
    ...whale, feats: 'Alertness, Diehard, Endurance, Improved Natural Attack (bite), Toughness',
    organization: 'Alone, or a pod of 6–11', treasure: 'none', advancement: '13-18 Gargantuan; 19-36 Colossal' })),
  monster('Orca', 'Cold aquatic', 'A 30-foot hunter of seals and whales.', () => ({
    description: byEcho,
    cr: 5, is: ['N', 'Huge', 'Animal'], aligned: 'always', hd: ['9d8+48', 88], init: 2, speed: 'swim 50', ac: [16, 10, 14, 6], bab: [6, 22], attacks: [bite(12, '2d6+12')],
    saves: [11, 8, 5], scores: [27, 15, 21, 2, 14, 6], skills: 'listen 14, spot 14, swim 16', ...whale, feats: 'Alertness, Endurance, Run, Toughness', aliases: ['Orca Whale'],
    organization: 'Alone, or a pod of 6–11', treasure: 'none', advancement: '10-13 Huge; 14-27 Gargantuan' })),
  monster('Wolf', 'Temperate forests', 'A pack hunter that drags its prey to the ground.', () => ({
    description: 'A few hold the prey’s attention while the pack closes from behind.',
    cr: 1, is: ['N', 'Medium', 'Animal'], aligned: 'always', hd: ['2d8+4', 13], init: 2, speed: 50, ac: [14, 12, 12, 2], bab: [1, 2], attacks: [bite(3, '1d6+1', trip)],
    saves: [5, 5, 1], scores: [13, 15, 15, 2, 12, 6], skills: 'hide 2, listen 3, move silently 3, spot 3, survival 1 (5 tracking by scent)',
    bonusFeats: 'Track', feats: 'Track, Weapon Focus (bite)', has: 'scent',
    organization: 'Alone, a pair, or a pack of 7–16', treasure: 'none', advancement: '3 Medium; 4-6 Large' })),
  monster('Wolverine', 'Cold forests', 'A badger’s larger and angrier cousin.', () => ({
    description: 'It fears nothing, whatever the size.',
    cr: 2, is: ['N', 'Medium', 'Animal'], aligned: 'always', hd: ['3d8+15', 28], init: 2, speed: '30, burrow 10, climb 10', ac: [14, 12, 12, 2], bab: [2, 4],
    attacks: [[two(claw(4, '1d4+2')), bite(-1, '1d6+1')]], specials: [animalRage()],
    saves: [7, 5, 2], scores: [14, 15, 19, 2, 12, 10], skills: 'climb 10, listen 6, spot 6', racialSkills: '8 climb',
    bonusFeats: 'Track', feats: 'Alertness, Toughness, Track', has: 'scent', organization: 'Alone', treasure: 'none', advancement: '4-5 Large' })),
  monster('Deinonychus', 'Warm forests', 'A sprinting dinosaur with a sickle on each foot.', () => ({
    description: 'A green, striped runner of 600 pounds, clever enough to hunt as a pack. Both talons make one attack.',
    cr: 3, is: ['N', 'Large', 'Animal'], aligned: 'always', hd: ['4d8+16', 34], init: 2, speed: 60, ac: [16, 11, 14, 5], bab: [3, 11],
    attacks: [[talon(6, '2d6+4'), two(claw(1, '1d3+2')), bite(1, '2d4+2')]],
    saves: [8, 6, 2], scores: [19, 15, 19, 2, 12, 10], skills: 'hide 8, jump 26, listen 10, spot 10, survival 10', racialSkills: '8 hide, jump, listen, spot, survival',
    feats: 'Run, Track', has: 'pounce, scent', organization: 'Alone, a pair, or a pack of 3–6', treasure: 'none', advancement: '5-8 Large' })),
  monster('Elasmosaurus', 'Warm aquatic', 'A long neck that snaps down from the waves.', () => ({
    description: 'Thirty feet long, and it breathes air. It swims with its head raised, and is easily taken for a great snake.',
    cr: 7, is: ['N', 'Huge', 'Animal'], aligned: 'always', hd: ['10d8+66', 111], init: 2, speed: '20, swim 50', ac: [13, 10, 11, 3], bab: [7, 23],
    attacks: [bite(13, '2d8+12')], saves: [15, 9, 4], scores: [26, 14, 22, 2, 13, 9], skills: 'hide -4 (4 in water), listen 4, spot 9, swim 16',
    feats: 'Dodge, Great Fortitude, Toughness, Toughness', has: 'scent',
    organization: 'Alone, a pair, or a herd of 5–8', treasure: 'none', advancement: '11-20 Huge; 21-30 Gargantuan' })),
  monster('Megaraptor', 'Warm forests', 'A deinonychus at twice the height.', () => ({
    description: 'Twelve feet tall and 24 long.',
    cr: 6, is: ['N', 'Huge', 'Animal'], aligned: 'always', hd: ['8d8+43', 79], init: 2, speed: 60, ac: [16, 10, 14, 6], bab: [6, 19],
    attacks: [[talon(9, '2d8+5'), two(claw(4, '1d4+2')), bite(4, '2d6+2')]],
    saves: [10, 8, 4], scores: [21, 15, 21, 2, 15, 10], skills: 'hide 5, jump 27, listen 12, spot 12, survival 12', racialSkills: '8 hide, jump, listen, spot, survival',
    feats: 'Run, Toughness, Track', has: 'pounce, scent', organization: 'Alone, a pair, or a pack of 3–6', treasure: 'none', advancement: '9-16 Huge; 17-24 Gargantuan' })),
  monster('Triceratops', 'Temperate plains', 'Three horns and a shield of bone.', () => ({
    description: 'Ten tons and 25 feet long. It charges large intruders, and tramples small ones.',
    cr: 9, is: ['N', 'Huge', 'Animal'], aligned: 'always', hd: ['16d8+124', 196], init: -1, speed: 30, ac: [18, 7, 18, 11], bab: [12, 30],
    attacks: [gore(20, '2d8+15')], specials: [trample('2d12+15', 28)], saves: [19, 9, 6], scores: [30, 9, 25, 1, 12, 7], skills: 'listen 13, spot 12',
    feats: 'Alertness, Great Fortitude, Toughness, Toughness, Toughness, Toughness', has: 'powerful charge 4d8+20, scent',
    organization: 'Alone, a pair, or a herd of 5–8', treasure: 'none', advancement: '17-32 Huge; 33-48 Gargantuan' })),
  monster('Tyrannosaurus', 'Warm plains', 'Jaws on legs, which swallow a knight in one gulp.', () => ({
    description: 'Thirty feet long, six tons and quick. Its gullet holds 2 Medium creatures, or 8 Small.',
    cr: 8, is: ['N', 'Huge', 'Animal'], aligned: 'always', hd: ['18d8+99', 180], init: 1, speed: 40, ac: [14, 9, 13, 5], bab: [13, 30],
    attacks: [bite(20, '3d6+13', grab)], specials: [swallowWhole('2d8+8', '8', 'acid', 25, 12, 'Medium')],
    saves: [16, 12, 8], scores: [28, 12, 21, 2, 15, 10], skills: 'hide -2, listen 14, spot 14', racialSkills: '2 listen, spot',
    feats: 'Alertness, Improved Natural Attack (bite), Run, Toughness, Toughness, Toughness, Track', has: 'scent',
    organization: 'Alone or a pair', treasure: 'none', advancement: '19-36 Huge; 37-54 Gargantuan' })),
];
