import { ex, inflicts } from '../special-attacks';
import { monster, type Monster } from '../monster';
import { dagger, longbow, shortbow, shortSword, slam } from '../weapons';

// prettier-ignore
export const fey: Monster[] = [
  monster('Dryad', 'Temperate forests', 'The spirit of one oak, who charms intruders away from it.', () => ({
    cr: 3, is: ['CG', 'Medium', 'Fey'], hd: ['4d6', 14], init: 4, speed: 30, ac: [17, 14, 13, 3], bab: [2, 2], attacks: [dagger(6, '1d4'), longbow(7, '1d8', { properties: ['masterwork'] })],
    saves: [3, 8, 6], scores: [10, 19, 11, 14, 15, 18], senses: [9, 9], stealth: [11, 11], feats: 'Great Fortitude, Weapon Finesse', has: 'tree dependent, wild empathy', dr: '5/cold iron',
    casterLevel: 6, atWill: 'entangle 13, speak with plants, tree shape', daily: { 3: 'charm person 13, deep slumber 15, tree stride', 1: 'suggestion 15' } })),
  monster('Satyr', 'Temperate forests', 'A goat-legged reveller.', () => ({
    cr: 2, is: ['CN', 'Medium', 'Fey'], hd: ['5d6+5', 22], init: 1, speed: 40, ac: [15, 11, 14, 4], bab: [2, 2], attacks: [[slam(2, '1d6', { name: 'Head butt' }), dagger(-3, '1d4')], shortbow(3, '1d6')],
    saves: [2, 5, 5], scores: [10, 13, 12, 12, 13, 13], racialSkills: '4 hide, listen, move silently, perform, spot', bonusFeats: 'Alertness', senses: [15, 15], stealth: [13, 13], feats: 'Alertness, Dodge, Mobility', dr: '5/cold iron',
    notes: 'One with pipes is CR 4, and plays charm person, sleep or fear on all within 60 ft. (DC 13, caster level 10).' })),
  monster('Pixie', 'Temperate forests', 'An invisible prankster with a bow.', () => ({
    cr: 4, is: ['NG', 'Small', 'Fey'], hd: ['1d6', 3], init: 4, speed: '20, fly 60 (good)', ac: [16, 15, 12, 1], bab: [0, -6], attacks: [shortSword(5, '1d4-2'), longbow(5, '1d6-2')],
    saves: [0, 6, 4], scores: [7, 18, 11, 16, 15, 16], racialSkills: '2 listen, search, spot', bonusFeats: 'Dodge', senses: [8, 8], stealth: [8, 8], feats: 'Dodge, Weapon Finesse', has: 'greater invisibility', dr: '10/cold iron', sr: 15, missChance: 50, casterLevel: 8,
    specials: [{ ...ex(inflicts('Sleep arrow', 'fort', 15, 'unconscious', '80', 'sleep')), summary: 'In place of an arrow’s damage.' }],
    daily: { 1: 'dancing lights, detect chaos, detect evil, detect good, detect law, detect thoughts 15, dispel magic, entangle 14, lesser confusion 14, permanent image 19, polymorph' } })),
];
