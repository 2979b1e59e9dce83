import { rotting } from '../../afflictions';
import {
  abilityDrain,
  aura,
  deadlyWeakness,
  disease,
  energyDrain,
  ex,
  gaze,
  ghoulFever,
  inflicts,
  paralysis,
  poison,
  power,
  presence,
  save,
  special,
  swallowWhole,
} from '../special-attacks';
import { monster, type Monster } from '../monster';
import { bite, claw, grab, incorporealTouch, slam, sting, touch, two } from '../weapons';

const ghoulParalysis = paralysis(12, '1d4+1', 'ghoul paralysis');
const ghastParalysis = paralysis(15, '1d4+1');

// prettier-ignore
export const undead: Monster[] = [
  monster('Ghoul', 'Any', 'A grave-robbing corpse eater whose touch locks the limbs of all but elves.', () => ({
  cr: 1, is: ['CE', 'Medium', 'Undead'], hd: ['2d12', 13], init: 2, speed: 30, ac: [14, 12, 12, 2], bab: [1, 2],
  attacks: [[bite(2, '1d6+1', ghoulParalysis, ghoulFever(12)), two(claw(0, '1d3', ghoulParalysis))]],
  saves: [0, 2, 5], scores: [13, 15, null, 13, 14, 12], senses: [2, 7], stealth: [6, 6], feats: 'Multiattack', has: 'turn resistance +2' })),
  monster('Wight', 'Any', 'A barrow corpse whose fists beat the life out of the living, a level at a time.', () => ({
  cr: 3, is: ['LE', 'Medium', 'Undead'], hd: ['4d12', 26], init: 1, speed: 30, ac: [15, 11, 14, 4], bab: [2, 3],
  attacks: [slam(3, '1d4+1', energyDrain(14))],
  saves: [1, 2, 5], scores: [12, 12, null, 11, 13, 15], racialSkills: '8 move silently', senses: [7, 7], stealth: [8, 16], feats: 'Alertness, Blind-Fight', has: 'create spawn',
  notes: 'A humanoid that it kills rises as a wight 1d4 rounds later.' })),
  monster('Ghast', 'Any', 'A reeking elder ghoul that paralyses even elves.', () => ({
    cr: 3, is: ['CE', 'Medium', 'Undead'], hd: ['4d12+3', 29], init: 3, speed: 30, ac: [17, 12, 14, 4], bab: [2, 5],
    attacks: [[bite(5, '1d8+3', ghastParalysis, ghoulFever(15)), two(claw(3, '1d4+1', ghastParalysis))]],
    saves: [1, 4, 6], scores: [17, 17, null, 13, 14, 16], senses: [2, 8], stealth: [8, 8], feats: 'Multiattack, Toughness', has: 'turn resistance +2',
    specials: [aura(10, ex(inflicts('Stench', 'fort', 15, 'sickened', '(1d6+4) * 10', 'poison')))] })),
  monster('Shadow', 'Any', 'A patch of living darkness that saps Strength until its victim joins it.', () => ({
    cr: 3, is: ['CE', 'Medium', 'Undead', 'incorporeal'], hd: ['3d12', 19], init: 2, speed: 'fly 40 (good)', ac: [13, 13, 11, { deflection: 1 }], bab: [1, null],
    attacks: [incorporealTouch(3, null, deadlyWeakness('1d6 str'))],
    saves: [1, 3, 4], scores: [null, 14, null, 6, 12, 13], senses: [7, 7], stealth: [8], feats: 'Alertness, Dodge', has: 'create spawn, turn resistance +2',
    notes: 'Whoever it brings to Strength 0 dies, and a humanoid rises as a shadow 1d4 rounds later.' })),
  monster('Greater Shadow', 'Any', 'An old shadow that darts out of a wall, touches and is gone.', () => ({
    cr: 8, is: ['CE', 'Medium', 'Undead', 'incorporeal'], hd: ['9d12', 58], init: 2, speed: 'fly 40 (good)', ac: [14, 14, 12, { deflection: 2 }], bab: [4, null],
    attacks: [incorporealTouch(6, null, deadlyWeakness('1d8 str'))],
    saves: [3, 5, 7], scores: [null, 15, null, 6, 12, 14], senses: [9, 9], stealth: [14], feats: 'Alertness, Dodge, Mobility, Spring Attack', has: 'create spawn, turn resistance +2',
    notes: 'Whoever it brings to Strength 0 dies, and a humanoid rises as a shadow 1d4 rounds later.' })),
  monster('Wraith', 'Any', 'A hooded spirit that feeds on Constitution and is helpless under the sun.', () => ({
    cr: 5, is: ['LE', 'Medium', 'Undead', 'incorporeal'], hd: ['5d12', 32], init: 7, speed: 'fly 60 (good)', ac: [15, 15, 12, { deflection: 2 }], bab: [2, null],
    attacks: [incorporealTouch(5, '1d4', abilityDrain('Constitution drain', '1d6 con', save('fort', 14)))],
    saves: [1, 4, 6], scores: [null, 16, null, 14, 14, 15], senses: [12, 12], stealth: [11], feats: 'Alertness, Blind-Fight, Combat Reflexes, Improved Initiative',
    has: 'create spawn, daylight powerlessness, turn resistance +2, unnatural aura' })),
  monster('Dread Wraith', 'Any', 'A wraith as big as an ogre, which senses the living in any darkness.', () => ({
    cr: 11, is: ['LE', 'Large', 'Undead', 'incorporeal'], hd: ['16d12', 104], init: 13, speed: 'fly 60 (good)', ac: [25, 25, 16, { deflection: 7 }], bab: [8, null],
    attacks: [incorporealTouch(16, '2d6', abilityDrain('Constitution drain', '1d8 con', save('fort', 25)))],
    saves: [5, 14, 14], scores: [null, 28, null, 17, 18, 24], senses: [25, 25], stealth: [24],
    feats: 'Alertness, Blind-Fight, Combat Reflexes, Dodge, Improved Initiative, Improved Natural Attack (incorporeal touch), Mobility, Spring Attack',
    has: 'create spawn, daylight powerlessness, lifesense, unnatural aura' })),
  monster('Spectre', 'Any', 'The hateful ghost of a violent death; each touch takes two levels.', () => ({
    cr: 7, is: ['LE', 'Medium', 'Undead', 'incorporeal'], hd: ['7d12', 45], init: 7, speed: '40, fly 80 (perfect)', ac: [15, 15, 12, { deflection: 2 }], bab: [3, null],
    attacks: [incorporealTouch(6, '1d8', energyDrain(15, 2))],
    saves: [2, 5, 7], scores: [null, 16, null, 14, 14, 15], senses: [14, 14], stealth: [13], feats: 'Alertness, Blind-Fight, Improved Initiative',
    has: 'create spawn, sunlight powerlessness, turn resistance +2, unnatural aura' })),
  monster('Allip', 'Any', 'The muttering spirit of a suicide, whose touch takes away the wits.', () => ({
    cr: 3, is: ['NE', 'Medium', 'Undead', 'incorporeal'], hd: ['4d12', 26], init: 5, speed: 'fly 30 (perfect)', ac: [15, 15, 14, { deflection: 4 }], bab: [2, null],
    attacks: [incorporealTouch(3, null, abilityDrain('Wisdom drain', '1d4 wis'))], specials: [aura(60, inflicts('Babble', 'will', 16, 'fascinated', '2d4', 'mind-affecting'))],
    saves: [1, 4, 4], scores: [null, 12, null, 11, 11, 18], senses: [7, 7], stealth: [8], feats: 'Improved Initiative, Lightning Reflexes', has: 'turn resistance +2',
    notes: 'Touching its mind deals 1d4 Wisdom damage.' })),
  monster('Bodak', 'Chaotic evil planes', 'A grey husk whose empty eyes kill.', () => ({
    cr: 8, is: ['CE', 'Medium', 'Undead', 'extraplanar'], hd: ['9d12', 58], init: 6, speed: 20, ac: [20, 12, 18, 8], bab: [4, 5], attacks: [slam(6, '1d8+1')],
    saves: [3, 5, 7], scores: [13, 15, null, 6, 12, 12], senses: [11, 11], stealth: [2, 10], feats: 'Alertness, Dodge, Improved Initiative, Weapon Focus (slam)',
    dr: '10/cold iron', immune: 'electricity', resist: { acid: 10, fire: 10 }, specials: [gaze(power('Death gaze', [{ kind: 'death' }], { ...save('fort', 15), tags: ['death'] }))],
    notes: 'Sunlight deals it 1 damage a round. A humanoid that its gaze kills is a bodak a day later.' })),
  monster('Devourer', 'Any', 'A withered giant that burns a caged soul to fuel its magic.', () => ({
    cr: 11, is: ['NE', 'Large', 'Undead', 'extraplanar'], hd: ['12d12', 78], init: 4, speed: 30, ac: [24, 9, 24, 15], bab: [6, 19], attacks: [two(claw(15, '1d6+9', energyDrain(19)))],
    saves: [4, 4, 11], scores: [28, 10, null, 16, 16, 17], senses: [18, 18], stealth: [-4, 15], feats: 'Blind-Fight, Combat Casting, Combat Expertise, Improved Initiative, Weapon Focus (claw)', sr: 21, has: 'spell deflection',
    specials: [power('Trap essence', [{ kind: 'death' }], { ...save('fort', 19), tags: ['death'], touch: 'melee' })],
    casterLevel: 18, atWill: 'confusion 17, control undead 20, ghoul touch 15, lesser planar ally, ray of enfeeblement, spectral hand, suggestion 16, true seeing',
    notes: 'The trapped soul has 3d4+3 levels, and each pays for five spell-like abilities.' })),
  monster('Mohrg', 'Any', 'A murderer’s skeleton, wound with a paralyzing tongue.', () => ({
    cr: 8, is: ['CE', 'Medium', 'Undead'], hd: ['14d12', 91], init: 9, speed: 30, ac: [23, 14, 19, 9], bab: [7, 12],
    attacks: [[slam(12, '1d6+7', grab), touch(12, null, { name: 'Tongue' }, paralysis(17, '1d4 * 10'))]],
    saves: [4, 10, 9], scores: [21, 19, null, 11, 10, 10], senses: [11, 15], stealth: [21, 21], feats: 'Alertness, Dodge, Improved Initiative, Lightning Reflexes, Mobility', has: 'create spawn' })),
  monster('Mummy', 'Any', 'A wrapped tomb guardian that freezes the heart and rots the flesh.', () => ({
    cr: 5, is: ['LE', 'Medium', 'Undead'], hd: ['8d12+3', 55], init: 0, speed: 20, ac: [20, 10, 20, 10], bab: [4, 11], attacks: [slam(11, '1d6+10', disease('Mummy rot', 16, '1', ['1d6 con', '1d6 cha'], { ...rotting, inMinutes: true }))],
    saves: [4, 2, 8], scores: [24, 10, null, 6, 14, 15], senses: [8, 8], stealth: [7, 7], feats: 'Alertness, Great Fortitude, Toughness', dr: '5/-', vulnerable: 'fire',
    specials: [presence({ shape: 'other', note: 'in sight' }, inflicts('Despair', 'will', 16, 'paralyzed', '1d4', 'fear', 'mind-affecting'))] })),
  monster('Nightwalker', 'Plane of Shadow', 'A house-high figure of darkness that crushes weapons in its fists.', () => ({
    cr: 16, is: ['CE', 'Huge', 'Undead', 'extraplanar'], hd: ['21d12+42', 178], init: 6, speed: '40, fly 20 (poor)', ac: [32, 10, 30, 22], bab: [10, 34], attacks: [two(slam(24, '2d6+16'))],
    saves: [11, 11, 19], scores: [38, 14, null, 20, 20, 18], senses: [29, 29], stealth: [18, 26], dr: '15/silver and magic', immune: 'cold', sr: 29, has: 'aversion to daylight, desecrating aura, summon undead, telepathy',
    feats: 'Cleave, Combat Expertise, Combat Reflexes, Great Fortitude, Improved Disarm, Improved Initiative, Power Attack, Quicken Spell-Like Ability (unholy blight)',
    specials: [gaze({ ...inflicts('Evil gaze', 'will', 24, 'paralyzed', '1d8', 'fear', 'mind-affecting'), onceADay: true }), special('Crush item', 'a seized item makes a DC 34 Fortitude save or is destroyed.')],
    casterLevel: 21, atWill: 'contagion 18, deeper darkness, detect magic, greater dispel magic, haste, see invisibility, unholy blight 18',
    daily: { 3: 'confusion 18, hold monster 19, invisibility', 1: 'cone of cold 19, finger of death 21, plane shift 21' } })),
  monster('Nightcrawler', 'Plane of Shadow', 'A black worm whose gullet drains the life from what it swallows.', () => ({
    cr: 18, is: ['CE', 'Gargantuan', 'Undead', 'extraplanar'], hd: ['25d12+50', 212], init: 4, speed: '30, burrow 60', reach: 15, ac: [35, 6, 35, 29], bab: [12, 45],
    attacks: [[bite(29, '4d6+21', grab, { threat: 19 }), sting(24, '2d8+11', { threat: 19 }, poison(22, '2d6 str'))]], specials: [swallowWhole('2d8+12', '12', 'acid', 35, 21), energyDrain(26)],
    saves: [12, 10, 23], scores: [48, 10, null, 20, 20, 18], senses: [33, 33], stealth: [16, 28], dr: '15/silver and magic', immune: 'cold', sr: 31, has: 'aversion to daylight, desecrating aura, summon undead, telepathy, tremorsense',
    feats: 'Blind-Fight, Combat Casting, Great Fortitude, Improved Critical (bite), Improved Critical (sting), Improved Initiative, Iron Will, Power Attack, Quicken Spell-Like Ability (cone of cold)',
    casterLevel: 25, atWill: 'contagion 18, deeper darkness, detect magic, greater dispel magic, haste, invisibility, see invisibility, unholy blight 18',
    daily: { 3: 'cone of cold 19, confusion 18, hold monster 19', 1: 'finger of death 21, mass hold monster 23, plane shift 21' }, notes: 'Its energy drain works each round on those that it has swallowed.' })),
];
