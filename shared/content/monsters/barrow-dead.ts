import { energyDrain, ghoulFever, paralysis } from './special-attacks';
import { monster } from './stat-block';
import { bite, claw, scimitar, slam, two } from './weapons';

// These stand apart from the other undead so that the sample campaign can have them without the whole bestiary.

const ghoulParalysis = paralysis(12, '1d4+1', 'ghoul paralysis');

// prettier-ignore
export const ghoul = monster('Ghoul', 'Any', 'A grave-robbing corpse eater whose touch locks the limbs of all but elves.', {
  cr: 1, is: ['CE', 'Medium', 'Undead'], hd: ['2d12', 13], init: 2, speed: 30, ac: [14, 12, 12, 2], bab: [1, 2],
  attacks: [[bite(2, '1d6+1', ghoulParalysis, ghoulFever(12)), two(claw(0, '1d3', ghoulParalysis))]],
  saves: [0, 2, 5], scores: [13, 15, null, 13, 14, 12], senses: [2, 7], stealth: [6, 6], feats: 'Multiattack', has: 'turn resistance +2' });

// prettier-ignore
export const skeleton = monster('Human Warrior Skeleton', 'Any', 'A soldier’s bones, still holding sword and shield.', {
  cr: 1 / 3, is: ['NE', 'Medium', 'Undead'], hd: ['1d12', 6], init: 5, speed: 30, ac: [15, 11, 14, { natural: 2, shield: 2 }], bab: [0, 1],
  attacks: [scimitar(1, '1d6+1'), two(claw(1, '1d4+1'))],
  saves: [0, 1, 2], scores: [13, 13, null, null, 10, 1], feats: 'Improved Initiative', dr: '5/bludgeoning', immune: 'cold' });

// prettier-ignore
export const wight = monster('Wight', 'Any', 'A barrow corpse whose fists beat the life out of the living, a level at a time.', {
  cr: 3, is: ['LE', 'Medium', 'Undead'], hd: ['4d12', 26], init: 1, speed: 30, ac: [15, 11, 14, 4], bab: [2, 3],
  attacks: [slam(3, '1d4+1', energyDrain(14))],
  saves: [1, 2, 5], scores: [12, 12, null, 11, 13, 15], racialSkills: '8 move silently', senses: [7, 7], stealth: [8, 16], feats: 'Alertness, Blind-Fight', has: 'create spawn',
  notes: 'A humanoid that it kills rises as a wight 1d4 rounds later.' });
