import { abilityDamage, gaze, petrification, poison, rage, rend, save, special } from '../special-attacks';
import { monster, type Monster } from '../monster';
import {
  battleaxe,
  bite,
  claw,
  club,
  crossbow,
  dagger,
  gore,
  grab,
  greataxe,
  hoof,
  longbow,
  longsword,
  rake,
  shortbow,
  slam,
  talon,
  touch,
  trident,
  two,
} from '../weapons';

// prettier-ignore
export const monstrousHumanoids: Monster[] = [
  monster('Minotaur', 'Underground', 'A bull-headed maze dweller that is never lost or caught off guard.', () => ({
    cr: 4, is: ['CE', 'Large', 'Monstrous Humanoid'], hd: ['6d8+12', 39], init: 0, speed: 30, ac: [14, 9, 14, 5], bab: [6, 14],
    attacks: [[greataxe([9, 4], '3d6+6'), gore(4, '1d8+2')], gore(9, '1d8+4')],
    saves: [6, 5, 5], scores: [19, 10, 15, 7, 10, 8], racialSkills: '4 listen, search, spot', senses: [7, 7], feats: 'Great Fortitude, Power Attack, Track', has: 'natural cunning, powerful charge 4d6+6, scent, uncanny dodge' })),
  monster('Centaur', 'Temperate forests', 'A horse-bodied archer who guards its woods.', () => ({
    cr: 3, is: ['NG', 'Large', 'Monstrous Humanoid'], hd: ['4d8+8', 26], init: 2, speed: 50, reach: 5, ac: [14, 11, 12, 3], bab: [4, 12], attacks: [[longsword(7, '2d6+6'), two(hoof(3, '1d6+2'))], longbow(5, '2d6+4')],
    saves: [3, 6, 5], scores: [18, 14, 15, 8, 13, 11], senses: [3, 3], stealth: [-2, 4], feats: 'Dodge, Weapon Focus (hoof)' })),
  monster('Doppelganger', 'Any', 'It reads your mind and wears your face.', () => ({
    cr: 3, is: ['N', 'Medium', 'Monstrous Humanoid', 'shapechanger'], hd: ['4d8+4', 22], init: 1, speed: 30, ac: [15, 11, 14, 4], bab: [4, 5], attacks: [slam(5, '1d6+1')],
    saves: [4, 5, 6], scores: [12, 13, 12, 13, 14, 13], racialSkills: '4 bluff, disguise', senses: [6, 6], feats: 'Dodge, Great Fortitude', has: 'change shape', immune: 'sleep, charm', casterLevel: 18, atWill: 'detect thoughts 13' })),
  monster('Gargoyle', 'Any', 'A statue, until you have walked past it.', () => ({
    cr: 4, is: ['CE', 'Medium', 'Monstrous Humanoid', 'earth'], hd: ['4d8+19', 37], init: 2, speed: '40, fly 60 (average)', ac: [16, 12, 14, 4], bab: [4, 6], attacks: [[two(claw(6, '1d4+2')), bite(4, '1d6+1'), gore(4, '1d6+1')]],
    saves: [5, 6, 4], scores: [15, 14, 18, 6, 11, 7], racialSkills: '2 hide, listen, spot', senses: [4, 4], stealth: [7], feats: 'Multiattack, Toughness', has: 'freeze', dr: '10/magic' })),
  monster('Grimlock', 'Underground', 'An eyeless raider that hunts by sound and smell.', () => ({
    cr: 1, is: ['NE', 'Medium', 'Monstrous Humanoid'], hd: ['2d8+2', 11], init: 1, speed: 30, ac: [15, 11, 14, 4], bab: [2, 4], attacks: [battleaxe(4, '1d8+3')],
    saves: [1, 4, 2], scores: [15, 13, 13, 10, 8, 6], bonusFeats: 'Track', senses: [5, 3], stealth: [3], feats: 'Alertness, Track', has: 'blindsight, scent', immune: 'gaze, blinded' })),
  monster('Annis', 'Cold marshes', 'An iron-nailed hag who tears her victims apart.', () => ({
    cr: 6, is: ['CE', 'Large', 'Monstrous Humanoid'], hd: ['7d8+14', 45], init: 1, speed: 40, ac: [20, 10, 19, 10], bab: [7, 18], attacks: [[two(claw(13, '1d6+7', grab)), bite(8, '1d6+3')], two(rake(13, '1d6+7'))],
    saves: [6, 6, 6], scores: [25, 12, 14, 13, 13, 10], senses: [10, 10], stealth: [5], feats: 'Alertness, Blind-Fight, Great Fortitude', dr: '2/bludgeoning', sr: 19,
    specials: [rend('2d6+10')], casterLevel: 8, daily: { 3: 'disguise self, fog cloud' } })),
  monster('Green Hag', 'Temperate marshes', 'A swamp witch who lures with borrowed voices.', () => ({
    cr: 5, is: ['CE', 'Medium', 'Monstrous Humanoid'], hd: ['9d8+9', 49], init: 1, speed: '30, swim 30', ac: [22, 11, 21, 11], bab: [9, 13],
    attacks: [two(claw(13, '1d4+4')), touch(13, null, abilityDamage('Weakness', '2d4 str', save('fort', 16)))],
    saves: [6, 7, 7], scores: [19, 12, 12, 13, 13, 14], racialSkills: '8 swim', senses: [11, 11], stealth: [9], feats: 'Alertness, Blind-Fight, Combat Casting, Great Fortitude', has: 'mimicry', sr: 18,
    casterLevel: 9, atWill: 'dancing lights, disguise self, ghost sound 12, invisibility, pass without trace, tongues, water breathing' })),
  monster('Harpy', 'Temperate marshes', 'A filthy bird-woman with an irresistible song.', () => ({
    cr: 4, is: ['CE', 'Medium', 'Monstrous Humanoid'], hd: ['7d8', 31], init: 2, speed: '20, fly 80 (average)', ac: [13, 12, 11, 1], bab: [7, 7], attacks: [[club([7, 2], '1d6'), two(claw(2, '1d3'))]],
    saves: [2, 7, 6], scores: [10, 15, 10, 7, 12, 17], racialSkills: '4 bluff, listen', senses: [7, 3], feats: 'Dodge, Flyby Attack, Persuasive',
    specials: [special('Captivating song', 'walks to the harpy and offers no resistance while she sings.', { ...save('will', 16), tags: ['charm', 'mind-affecting'], area: { shape: 'radius', feet: 300 }, onceADay: true })] })),
  monster('Medusa', 'Temperate marshes', 'A snake-haired archer with a garden of statues.', () => ({
    cr: 7, is: ['LE', 'Medium', 'Monstrous Humanoid'], hd: ['6d8+6', 33], init: 2, speed: 30, ac: [15, 12, 13, 3], bab: [6, 6], specials: [gaze(petrification('Petrifying gaze', 15))],
    attacks: [shortbow([8, 3], '1d6'), [dagger([8, 3], '1d4'), bite(3, '1d4', { name: 'Snakes' }, poison(14, '1d6 str', '2d6 str'))]],
    saves: [3, 7, 6], scores: [10, 15, 12, 12, 13, 15], senses: [1, 8], stealth: [2, 8], feats: 'Point Blank Shot, Precise Shot, Weapon Finesse' })),
  monster('Sahuagin', 'Warm aquatic', 'A sea devil that raids the coast by night.', () => ({
    cr: 2, is: ['LE', 'Medium', 'Monstrous Humanoid', 'aquatic'], hd: ['2d8+2', 11], init: 1, speed: '30, swim 60', ac: [16, 11, 15, 5], bab: [2, 4],
    attacks: [[two(talon(4, '1d4+2')), bite(2, '1d4+1')], [trident(4, '1d8+3'), bite(2, '1d4+1')], crossbow(3, '1d10', { name: 'Heavy crossbow', weapon: { kind: 'heavy crossbow' } }), two(rake(2, '1d4+1'))],
    saves: [3, 4, 4], scores: [14, 13, 12, 14, 13, 9], racialSkills: '8 swim', bonusFeats: 'Multiattack', senses: [6, 6], stealth: [6], feats: 'Great Fortitude, Multiattack', has: 'blindsense, light blindness, water dependent', specials: [{ ...rage('Blood frenzy', 2), uses: 1 }] })),
];
