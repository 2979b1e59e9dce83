import { monster, type Monster } from '../monster';
import { filthFever, rend, swallowWhole } from '../special-attacks';
import { bite, claw, gore, grab, rake, trip, two } from '../weapons';
import { animalRage, bloodDrain, latchOn } from './abilities/animal';

// prettier-ignore
export const direAnimals: Monster[] = [
  monster('Dire Rat', 'Any', 'A dog-sized rat with a filthy bite.', () => ({
    description: 'Four feet long, and fearless in a pack. It climbs and swims by Dexterity.',
    cr: 1 / 3, is: ['N', 'Small', 'Animal'], aligned: 'always', hd: ['1d8+1', 5], init: 3, speed: '40, climb 20', ac: [15, 14, 12, 1], bab: [0, -4],
    attacks: [bite(4, '1d4', filthFever(11))],
    saves: [3, 5, 3], scores: [10, 17, 12, 1, 12, 4], skills: 'climb 11, hide 8, listen 4, move silently 4, spot 4, swim 11', racialSkills: '8 climb, swim',
    bonusFeats: 'Weapon Finesse', feats: 'Alertness, Weapon Finesse', has: 'scent',
    organization: 'Alone, or a pack of 11–20', treasure: 'none', advancement: '2-3 Small; 4-6 Medium' })),
  monster('Dire Ape', 'Warm forests', 'A nine-foot ape that tears prey in two.', () => ({
    description: 'It attacks whatever enters its ground, and wrestles down those whom its claws cannot hurt.',
    cr: 3, is: ['N', 'Large', 'Animal'], aligned: 'always', hd: ['5d8+13', 35], init: 2, speed: '30, climb 15', reach: 10, ac: [15, 11, 13, 4], bab: [3, 13],
    attacks: [[two(claw(8, '1d6+6')), bite(3, '1d8+3')]], specials: [rend('2d6+9')],
    saves: [6, 6, 5], scores: [22, 15, 14, 2, 12, 7], skills: 'climb 14, listen 5, move silently 4, spot 6', racialSkills: '8 climb',
    feats: 'Alertness, Toughness', has: 'scent', organization: 'Alone, or 5–8', treasure: 'none', advancement: '6-15 Large' })),
  monster('Dire Badger', 'Temperate forests', 'A tunneller that never backs down.', () => ({
    description: 'Up to 500 pounds. It digs through anything softer than rock, and leaves a 5-foot tunnel.',
    cr: 2, is: ['N', 'Medium', 'Animal'], aligned: 'always', hd: ['3d8+15', 28], init: 3, speed: '30, burrow 10', ac: [16, 13, 13, 3], bab: [2, 4],
    attacks: [[two(claw(4, '1d4+2')), bite(-1, '1d6+1')]], specials: [animalRage()], saves: [7, 6, 4], scores: [14, 17, 19, 2, 12, 10], skills: 'listen 6, spot 6',
    bonusFeats: 'Track', feats: 'Alertness, Toughness, Track', has: 'scent', organization: 'Alone, or 2–5', treasure: 'none', advancement: '4-9 Large' })),
  monster('Dire Bat', 'Temperate deserts', 'A cave flier with the span of a sail.', () => ({
    description: 'Its wings span 15 feet. It loses 4 from Listen and Spot if its blindsense fails.',
    leftToDm: ['Take 4 from its Listen and Spot if its blindsense fails.'],
    cr: 2, is: ['N', 'Large', 'Animal'], aligned: 'always', hd: ['4d8+12', 30], init: 6, speed: '20, fly 40 (good)', ac: [20, 15, 14, 5], bab: [3, 10],
    attacks: [bite(5, '1d8+4')], saves: [7, 10, 6], scores: [17, 22, 17, 2, 14, 6], skills: 'hide 4, listen 12, move silently 11, spot 8', racialSkills: '4 listen, spot',
    feats: 'Alertness, Stealthy', has: 'blindsense 40 ft.', organization: 'Alone, or 5–8', treasure: 'none', advancement: '5-12 Large' })),
  monster('Dire Bear', 'Cold forests', 'A cave bear that breaks into houses for the larder.', () => ({
    description: 'Twelve feet long and four tons. It ignores those who keep away from its food.',
    cr: 7, is: ['N', 'Large', 'Animal'], aligned: 'always', hd: ['12d8+51', 105], init: 1, speed: 40, ac: [17, 10, 16, 7], bab: [9, 23],
    attacks: [[two(claw(19, '2d4+10', grab)), bite(13, '2d8+5')]], saves: [12, 9, 9], scores: [31, 13, 19, 2, 12, 10], skills: 'listen 10, spot 10, swim 13',
    feats: 'Alertness, Endurance, Run, Toughness, Weapon Focus (claw)', has: 'scent', organization: 'Alone or a pair', treasure: 'none', advancement: '13-16 Large; 17-36 Huge' })),
  monster('Dire Boar', 'Temperate forests', 'A wagon-sized hog that charges on through mortal wounds.', () => ({
    description: 'Twelve feet long and a ton. It charges anything that comes near.',
    cr: 4, is: ['N', 'Large', 'Animal'], aligned: 'always', hd: ['7d8+21', 52], init: 0, speed: 40, ac: [15, 9, 15, 6], bab: [5, 17], attacks: [gore(12, '1d8+12')],
    saves: [8, 5, 8], scores: [27, 10, 17, 2, 13, 8], skills: 'listen 8, spot 8', feats: 'Alertness, Endurance, Iron Will', has: 'ferocity, scent',
    organization: 'Alone, or a herd of 5–8', treasure: 'none', advancement: '8-16 Large; 17-21 Huge' })),
  monster('Dire Lion', 'Warm plains', 'A bony-ridged lion that hunts the largest game.', () => ({
    description: 'Up to 15 feet long. It will leap on prey that is larger than itself.',
    cr: 5, is: ['N', 'Large', 'Animal'], aligned: 'always', hd: ['8d8+24', 60], init: 2, speed: 40, ac: [15, 11, 13, 4], bab: [6, 17],
    attacks: [[two(claw(13, '1d6+7')), bite(7, '1d8+3', grab)], two(rake(12, '1d6+3'))],
    saves: [9, 8, 7], scores: [25, 15, 17, 2, 12, 10], skills: 'hide 2 (6 in tall grass), listen 7, move silently 5, spot 7', racialSkills: '4 hide, move silently',
    feats: 'Alertness, Run, Weapon Focus (claw)', has: 'pounce, rake, scent',
    organization: 'Alone, a pair, or a pride of 6–10', treasure: 'none', advancement: '9-16 Large; 17-24 Huge' })),
  monster('Dire Shark', 'Cold aquatic', 'It swallows a swimmer in one gulp.', () => ({
    description: 'Twenty-five feet long and ten tons. Its gullet holds 2 Large creatures, or 8 Medium.',
    cr: 9, is: ['N', 'Huge', 'Animal', 'aquatic'], aligned: 'always', hd: ['18d8+66', 147], init: 2, speed: 'swim 60', ac: [17, 10, 15, 7], bab: [13, 27],
    attacks: [bite(18, '2d8+9', grab)], specials: [swallowWhole('2d6+6', '1d8+4', 'acid', 25, 13)],
    saves: [14, 13, 12], scores: [23, 15, 17, 1, 12, 10], skills: 'listen 12, spot 11, swim 14', racialSkills: '8 swim',
    feats: 'Improved Natural Attack (bite), Toughness, Toughness, Toughness, Toughness, Weapon Focus (bite)', has: 'keen scent',
    organization: 'Alone, or a school of 2–5', treasure: 'none', advancement: '19-32 Huge; 33-54 Gargantuan' })),
  monster('Dire Tiger', 'Warm forests', 'A sabre-toothed ambusher of three tons.', () => ({
    description: 'Over 12 feet long. It follows its prey until the guard drops.',
    cr: 8, is: ['N', 'Large', 'Animal'], aligned: 'always', hd: ['16d8+48', 120], init: 2, speed: 40, ac: [17, 11, 15, 6], bab: [12, 24],
    attacks: [[two(claw(20, '2d4+8')), bite(14, '2d6+4', grab)], two(rake(18, '2d4+4'))],
    saves: [13, 12, 11], scores: [27, 15, 17, 2, 12, 10], skills: 'hide 7 (11 in tall grass), jump 14, listen 6, move silently 11, spot 7, swim 10', racialSkills: '4 hide, move silently',
    has: 'pounce, rake, scent', feats: 'Alertness, Improved Natural Attack (bite), Improved Natural Attack (claw), Run, Stealthy, Weapon Focus (claw)',
    organization: 'Alone or a pair', treasure: 'none', advancement: '17-32 Large; 33-48 Huge' })),
  monster('Dire Weasel', 'Temperate hills', 'It latches on and drinks.', () => ({
    description: 'Up to 10 feet long. It hunts in the dark.',
    cr: 2, is: ['N', 'Medium', 'Animal'], aligned: 'always', hd: ['3d8', 13], init: 4, speed: 40, ac: [16, 14, 12, 2], bab: [2, 4],
    attacks: [bite(6, '1d6+3')], specials: [latchOn({ drain: '1d4' }), bloodDrain()],
    saves: [3, 7, 4], scores: [14, 19, 10, 2, 12, 11], skills: 'hide 8, listen 3, move silently 8, spot 5',
    bonusFeats: 'Weapon Finesse', feats: 'Alertness, Stealthy, Weapon Finesse', has: 'scent',
    organization: 'Alone or a pair', treasure: 'none', advancement: '4-6 Medium; 7-9 Large' })),
  monster('Dire Wolf', 'Temperate forests', 'A wolf the size of a horse.', () => ({
    description: 'Nine feet long and 800 pounds. A pack surrounds its prey and flanks it.',
    cr: 3, is: ['N', 'Large', 'Animal'], aligned: 'always', hd: ['6d8+18', 45], init: 2, speed: 50, ac: [14, 11, 12, 3], bab: [4, 15], attacks: [bite(11, '1d8+10', trip)],
    saves: [8, 7, 6], scores: [25, 15, 17, 2, 12, 10], skills: 'hide 0, listen 7, move silently 4, spot 7, survival 2 (6 tracking by scent)', racialSkills: '2 hide, listen, move silently, spot',
    bonusFeats: 'Track', feats: 'Alertness, Run, Track, Weapon Focus (bite)', has: 'scent',
    organization: 'Alone, or a pack of 5–8', treasure: 'none', advancement: '7-18 Large' })),
  monster('Dire Wolverine', 'Cold forests', 'A ton of fearless bad temper.', () => ({
    description: 'Twelve feet long, and it picks fights.',
    cr: 4, is: ['N', 'Large', 'Animal'], aligned: 'always', hd: ['5d8+23', 45], init: 3, speed: '30, climb 10', ac: [16, 12, 13, 4], bab: [3, 13],
    attacks: [[two(claw(8, '1d6+6')), bite(3, '1d8+3')]], specials: [animalRage()],
    saves: [8, 7, 5], scores: [22, 17, 19, 2, 12, 10], skills: 'climb 14, listen 7, spot 7', racialSkills: '8 climb',
    bonusFeats: 'Track', feats: 'Alertness, Toughness, Track', has: 'scent', organization: 'Alone or a pair', treasure: 'none', advancement: '6-15 Large' })),
];
