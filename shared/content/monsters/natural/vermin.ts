import { constrict, filthFever, poison, trample } from '../special-attacks';
import { monster, type Monster } from '../monster';
import { bite, claw, grab, plus, sting, swarm, two, web } from '../weapons';

// prettier-ignore
export const vermin: Monster[] = [
  monster('Giant Worker Ant', 'Temperate plains', 'A tireless digger and carrier.', () => ({
    cr: 1, is: ['N', 'Medium', 'Vermin'], hd: ['2d8', 9], init: 0, speed: '50, climb 20', ac: [17, 10, 17, 7], bab: [1, 1], attacks: [bite(1, '1d6', grab)],
    saves: [3, 0, 0], scores: [10, 10, 10, null, 11, 9], racialSkills: '8 climb', bonusFeats: 'Track', feats: 'Track', has: 'scent' })),
  monster('Giant Soldier Ant', 'Temperate plains', 'A nest guard that stings whatever its jaws hold.', () => ({
    cr: 2, is: ['N', 'Medium', 'Vermin'], hd: ['2d8+2', 11], init: 0, speed: '50, climb 20', ac: [17, 10, 17, 7], bab: [1, 3], attacks: [bite(3, '2d4+3', grab), sting(3, '1d4+1', plus('1d4', 'acid'))],
    saves: [4, 0, 1], scores: [14, 10, 13, null, 13, 11], racialSkills: '8 climb', bonusFeats: 'Track', feats: 'Track', has: 'scent' })),
  monster('Giant Bee', 'Temperate plains', 'It stings once, and dies of it.', () => ({
    cr: 1, is: ['N', 'Medium', 'Vermin'], hd: ['3d8', 13], init: 2, speed: '20, fly 80 (good)', ac: [14, 12, 12, 2], bab: [2, 2], attacks: [sting(2, '1d4', poison(11, '1d4 con'))],
    saves: [3, 3, 2], scores: [11, 14, 11, null, 12, 9], racialSkills: '4 spot', senses: [1, 5] })),
  monster('Giant Fire Beetle', 'Warm plains', 'A beetle whose glowing glands make good lanterns.', () => ({
    cr: 1 / 3, is: ['N', 'Small', 'Vermin'], hd: ['1d8', 4], init: 0, speed: 30, ac: [16, 11, 16, 5], bab: [0, -4], attacks: [bite(1, '2d4')], saves: [2, 0, 0], scores: [10, 11, 11, null, 10, 7] })),
  monster('Giant Stag Beetle', 'Temperate forests', 'An armored crop-wrecker with shears for a face.', () => ({
    cr: 4, is: ['N', 'Large', 'Vermin'], hd: ['7d8+21', 52], init: 0, speed: 20, ac: [19, 9, 19, 10], bab: [5, 15], attacks: [bite(10, '4d6+9')],
    saves: [8, 2, 2], scores: [23, 10, 17, null, 10, 9], specials: [trample('2d8+3', 19)] })),
  monster('Giant Wasp', 'Temperate forests', 'It numbs its prey and carries it home to the grubs.', () => ({
    cr: 3, is: ['N', 'Large', 'Vermin'], hd: ['5d8+10', 32], init: 1, speed: '20, fly 60 (good)', ac: [14, 10, 13, 4], bab: [3, 11], attacks: [sting(6, '1d3+6', poison(14, '1d6 dex'))],
    saves: [6, 2, 2], scores: [18, 12, 14, null, 13, 11], racialSkills: '8 spot', senses: [1, 9] })),
  monster('Medium Monstrous Centipede', 'Underground', 'A man-length crawler with a numbing bite.', () => ({
    cr: 1 / 2, is: ['N', 'Medium', 'Vermin'], hd: ['1d8', 4], init: 2, speed: '40, climb 40', ac: [14, 12, 12, 2], bab: [0, -1], attacks: [bite(2, '1d6-1', poison(10, '1d3 dex'))],
    saves: [2, 2, 0], scores: [9, 15, 10, null, 10, 2], racialSkills: '4 spot; 8 climb, hide', bonusFeats: 'Weapon Finesse', senses: [0, 4], stealth: [10], feats: 'Weapon Finesse' })),
  monster('Large Monstrous Centipede', 'Underground', 'It comes along the ceiling as fast as the floor.', () => ({
    cr: 1, is: ['N', 'Large', 'Vermin'], hd: ['3d8', 13], init: 2, speed: '40, climb 40', ac: [14, 11, 12, 3], bab: [2, 7], attacks: [bite(3, '1d8+1', poison(11, '1d4 dex'))],
    saves: [3, 3, 1], scores: [13, 15, 10, null, 10, 2], racialSkills: '4 spot; 8 climb, hide', bonusFeats: 'Weapon Finesse', senses: [0, 4], stealth: [6], feats: 'Weapon Finesse' })),
  monster('Huge Monstrous Centipede', 'Underground', 'A corridor’s length of legs.', () => ({
    cr: 2, is: ['N', 'Huge', 'Vermin'], hd: ['6d8+6', 33], init: 2, speed: '40, climb 40', ac: [16, 10, 14, 6], bab: [4, 15], attacks: [bite(5, '2d6+4', poison(14, '1d6 dex'))],
    saves: [6, 4, 2], scores: [17, 15, 12, null, 10, 2], racialSkills: '4 spot; 8 climb, hide', senses: [0, 4], stealth: [2] })),
  monster('Medium Monstrous Scorpion', 'Warm deserts', 'It pins with its pincers, then stings.', () => ({
    cr: 1, is: ['N', 'Medium', 'Vermin'], hd: ['2d8+4', 13], init: 0, speed: 40, ac: [14, 10, 14, 4], bab: [1, 2], attacks: [[two(claw(2, '1d4+1', grab)), sting(-3, '1d4', poison(13, '1d3 con'))]],
    saves: [5, 0, 0], scores: [13, 10, 14, null, 10, 2], racialSkills: '4 climb, hide, spot', senses: [0, 4], stealth: [4], has: 'tremorsense', specials: [constrict('1d4+1')] })),
  monster('Large Monstrous Scorpion', 'Warm deserts', 'A tomb guardian that outruns a man.', () => ({
    cr: 3, is: ['N', 'Large', 'Vermin'], hd: ['5d8+10', 32], init: 0, speed: 50, ac: [16, 9, 16, 7], bab: [3, 11], attacks: [[two(claw(6, '1d6+4', grab)), sting(1, '1d6+2', poison(14, '1d4 con'))]],
    saves: [6, 1, 1], scores: [19, 10, 14, null, 10, 2], racialSkills: '4 climb, hide, spot', senses: [0, 4], stealth: [0], has: 'tremorsense', specials: [constrict('1d6+4')] })),
  monster('Small Monstrous Spider', 'Temperate forests', 'A web-spinner the size of a dog.', () => ({
    cr: 1 / 2, is: ['N', 'Small', 'Vermin'], hd: ['1d8', 4], init: 3, speed: '30, climb 20', ac: [14, 14, 11], bab: [0, -6], attacks: [bite(4, '1d4-2', poison(10, '1d3 str')), web(4, 10)],
    saves: [2, 3, 0], scores: [7, 17, 10, null, 10, 2], racialSkills: '4 hide, spot; 8 climb', bonusFeats: 'Weapon Finesse', senses: [0, 4], stealth: [11], feats: 'Weapon Finesse', has: 'tremorsense' })),
  monster('Medium Monstrous Spider', 'Temperate forests', 'It nets travellers, and its venom takes their strength.', () => ({
    cr: 1, is: ['N', 'Medium', 'Vermin'], hd: ['2d8+2', 11], init: 3, speed: '30, climb 20', ac: [14, 13, 11, 1], bab: [1, 1], attacks: [bite(4, '1d6', poison(12, '1d4 str')), web(4, 12)],
    saves: [4, 3, 0], scores: [11, 17, 12, null, 10, 2], racialSkills: '4 hide, spot; 8 climb', bonusFeats: 'Weapon Finesse', senses: [0, 4], stealth: [7], feats: 'Weapon Finesse', has: 'tremorsense' })),
  monster('Large Monstrous Spider', 'Temperate forests', 'Its webs close a forest road.', () => ({
    cr: 2, is: ['N', 'Large', 'Vermin'], hd: ['4d8+4', 22], init: 3, speed: '30, climb 20', ac: [14, 12, 11, 2], bab: [3, 9], attacks: [bite(4, '1d8+3', poison(13, '1d6 str')), web(5, 13)],
    saves: [5, 4, 1], scores: [15, 17, 12, null, 10, 2], racialSkills: '4 hide, spot; 8 climb', senses: [0, 4], stealth: [3], has: 'tremorsense' })),
  monster('Huge Monstrous Spider', 'Temperate forests', 'The mother of the brood.', () => ({
    cr: 5, is: ['N', 'Huge', 'Vermin'], hd: ['8d8+16', 52], init: 3, speed: '30, climb 20', ac: [16, 11, 13, 5], bab: [6, 18], attacks: [bite(9, '2d6+6', poison(16, '1d8 str')), web(7, 16)],
    saves: [8, 5, 2], scores: [19, 17, 14, null, 10, 2], racialSkills: '4 hide, spot; 8 climb', senses: [0, 4], stealth: [-1], has: 'tremorsense' })),
  monster('Rat Swarm', 'Any', 'A carpet of hungry, filthy rats.', () => ({
    cr: 2, is: ['N', 'Tiny', 'Animal', 'swarm'], hd: ['4d8', 13], init: 2, speed: '15, climb 15', space: 10, ac: [14, 14, 12], bab: [3, null], attacks: [swarm('1d6', filthFever(12))],
    saves: [4, 6, 2], scores: [2, 15, 10, 2, 12, 2], senses: [6, 7], stealth: [14], feats: 'Alertness, Weapon Finesse', has: 'scent' })),
  monster('Spider Swarm', 'Warm forests', 'Thousands of biters that no sword can hurt.', () => ({
    cr: 1, is: ['N', 'Diminutive', 'Vermin', 'swarm'], hd: ['2d8', 9], init: 3, speed: '20, climb 20', space: 10, ac: [17, 17, 14], bab: [1, null], attacks: [swarm('1d6', poison(11, '1d3 str'))],
    saves: [3, 3, 0], scores: [1, 17, 10, null, 10, 2], senses: [4, 4], has: 'tremorsense' })),
];
