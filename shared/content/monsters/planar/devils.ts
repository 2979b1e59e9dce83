import type { Size } from '../../../model/vocabulary';
import { slow } from '../slow';
import {
  aura,
  condition,
  constrict,
  cue,
  damage,
  disease,
  ex,
  fear,
  gaze,
  inflicts,
  lingering,
  penalty,
  poison,
  power,
  rage,
  save,
  summon,
} from '../special-attacks';
import { monster, type Monster } from '../monster';
import { type StatBlock } from '../stat-block';
import {
  bite,
  claw,
  club,
  glaive,
  grab,
  greatclub,
  longbow,
  longsword,
  plus,
  ray,
  spear,
  sting,
  tail,
  two,
  wing,
} from '../weapons';

const devil = (name: string, summary: string, size: Size, block: Omit<StatBlock, 'is'>): Monster =>
  monster(name, 'Lawful evil planes', summary, () => ({
    is: ['LE', size, 'Outsider', 'evil', 'extraplanar', 'lawful'],
    has: 'see in darkness, telepathy',
    immune: 'fire, poison',
    resist: { acid: 10, cold: 10 },
    ...block,
  }));

const infernalWound = (dc: number) =>
  power('Infernal wound', [
    lingering('Infernal wound', [damage('2', 'untyped')], undefined, {
      escape: { action: 'standard', test: { kind: 'heal', dc } },
    }),
    cue(`a Heal check, or a healing spell with a caster level check, closes it at DC ${dc}.`),
  ]);
const devilChills = (dc: number) =>
  disease('Devil chills', dc, '1d4', ['1d4 str'], { savesToRecover: 3, supernatural: true });
const hornedLimbs = [bite(22, '2d8+5'), tail(22, '2d6+5', infernalWound(24))];
const icyLimbs = [bite(14, '2d6+3'), tail(14, '3d6+3', slow('fort', 23, '1d6'))];

// prettier-ignore
export const devils: Monster[] = [
  devil('Lemure', 'A mindless blob of damned soul.', 'Medium', {
    cr: 1, hd: ['2d8', 9], init: 0, speed: 20, ac: [14, 10, 14, 4], bab: [2, 2], attacks: [two(claw(2, '1d4'))], saves: [3, 3, 3], scores: [10, 10, 10, null, 11, 5], has: 'see in darkness', dr: '5/good or silver' }),
  devil('Imp', 'A tiny devil that gives its master bad advice.', 'Tiny', {
    cr: 2, hd: ['3d8', 13], init: 3, speed: '20, fly 50 (perfect)', ac: [20, 15, 17, 5], bab: [3, -5], attacks: [sting(8, '1d4', poison(13, '1d4 dex', '2d4 dex'))],
    saves: [3, 6, 4], scores: [10, 17, 10, 10, 12, 14], senses: [7, 7], stealth: [17, 9], feats: 'Dodge, Weapon Finesse', has: 'alternate form', dr: '5/good or silver', fastHealing: 2, immune: 'poison', resist: { fire: 5 },
    casterLevel: 6, atWill: 'detect good, detect magic, invisibility', daily: { 1: 'suggestion 15' } }),
  devil('Bearded Devil', 'A shock trooper whose glaive leaves wounds that keep bleeding.', 'Medium', {
    cr: 5, hd: ['6d8+18', 45], init: 6, speed: 40, ac: [19, 12, 17, 7], bab: [6, 8], attacks: [glaive([9, 4], '1d10+3', infernalWound(16)), two(claw(8, '1d6+2'))],
    saves: [8, 7, 5], scores: [15, 15, 17, 6, 10, 10], senses: [9, 9], stealth: [11, 9], feats: 'Improved Initiative, Power Attack, Weapon Focus (glaive)', dr: '5/silver or good', sr: 17, casterLevel: 12, atWill: 'greater teleport',
    specials: [ex(power('Beard', [damage('1d8+2', 'piercing')], { action: 'free', summary: 'When both claws hit. It carries devil chills.' })), devilChills(16), { ...rage('Battle frenzy', 4, '6', 2), uses: 2 },
      summon('2d10 lemures (50%) or a bearded devil (35%)')] }),
  devil('Chain Devil', 'A torturer wrapped in living chains.', 'Medium', {
    cr: 6, hd: ['8d8+16', 52], init: 6, speed: 30, reaches: { Chain: 10 }, ac: [20, 12, 18, 8], bab: [8, 10], attacks: [two(club(10, '2d4+2', { name: 'Chain', weapon: { kind: 'spiked chain' }, types: ['piercing'], threat: 19 }))],
    saves: [8, 8, 6], scores: [15, 15, 15, 6, 10, 12], senses: [13, 13], feats: 'Alertness, Improved Critical (chain), Improved Initiative', has: 'dancing chains',
    dr: '5/silver or good', regeneration: '2/silver or good', sr: 18, immune: 'cold', resist: {}, specials: [gaze(power('Unnerving gaze', [penalty('Unnerved', -2, ['attack'], '1d3')], save('will', 15)))] }),
  devil('Erinyes', 'A fallen angel with a burning bow.', 'Medium', {
    cr: 8, hd: ['9d8+45', 85], init: 5, speed: '30, fly 50 (good)', ac: [23, 15, 18, 8], bab: [9, 14],
    attacks: [longsword([14, 9], '1d8+5'), longbow([15, 10], '1d8+6', { name: '+1 flaming longbow', enhancement: 1 }, plus('1d6', 'fire')), ray(14, null, { name: 'Rope' }, ex(power('Entangle', [condition('entangled')])))],
    saves: [11, 11, 10], scores: [21, 21, 21, 14, 18, 20], senses: [16, 16], stealth: [17, 17], feats: 'Dodge, Mobility, Point Blank Shot, Precise Shot, Rapid Shot, Shot on the Run', has: 'see in darkness, telepathy, true seeing', dr: '5/good', sr: 20,
    casterLevel: 12, atWill: 'charm monster 19, greater teleport, minor image 17, unholy blight 19', specials: [summon('2d10 lemures or 1d4 bearded devils (50%)')] }),
  devil('Bone Devil', 'A scorpion-tailed informer that walls its foes apart.', 'Large', {
    cr: 9, hd: ['10d8+50', 95], init: 9, speed: 40, ac: [25, 14, 20, 11], bab: [10, 19], attacks: [[bite(14, '1d8+5'), two(claw(12, '1d4+2')), sting(12, '3d4+2', poison(20, '1d6 str', '2d6 str'))]],
    saves: [12, 12, 11], scores: [21, 21, 21, 14, 14, 14], senses: [17, 17], stealth: [14, 18], feats: 'Alertness, Improved Initiative, Iron Will, Multiattack', dr: '10/good', sr: 21,
    casterLevel: 12, atWill: 'dimensional anchor, fly, greater teleport, invisibility, major image 15, wall of ice', specials: [aura(5, fear(17, 7)), summon('2d10 lemures (50%) or a bone devil (35%)')] }),
  devil('Barbed Devil', 'A vault guard that hugs intruders onto its spines.', 'Medium', {
    cr: 11, hd: ['12d8+72', 126], init: 6, speed: 30, ac: [29, 16, 23, 13], bab: [12, 22], attacks: [two(claw(18, '2d8+6', grab, fear(20, 9)))],
    saves: [14, 14, 12], scores: [23, 23, 23, 12, 14, 18], senses: [19, 19], stealth: [21, 21], feats: 'Alertness, Cleave, Improved Grapple, Iron Will, Power Attack', dr: '10/good', sr: 23,
    casterLevel: 12, atWill: 'greater teleport, hold person 16, major image 17, scorching ray', daily: { 1: 'order’s wrath 18, unholy blight 18' },
    specials: [ex(power('Impale', [damage('3d8+9', 'piercing')])), power('Barbed defense', [damage('1d8+6', 'piercing')], { action: 'free', summary: 'On whoever strikes it without reach.' }), summon('1d6 bearded devils or a barbed devil (35%)')] }),
  devil('Ice Devil', 'An insect commander whose cold numbs the limbs.', 'Large', {
    cr: 13, hd: ['14d8+84', 147], init: 5, speed: 40, ac: [32, 14, 27, 18], bab: [14, 24], attacks: [[spear([20, 15, 10], '2d6+9', slow('fort', 23, '1d6')), ...icyLimbs], [two(claw(19, '1d10+6')), ...icyLimbs]],
    saves: [15, 14, 15], scores: [23, 21, 23, 22, 22, 20], senses: [25, 25], stealth: [1, 22], feats: 'Alertness, Cleave, Combat Reflexes, Power Attack, Weapon Focus (spear)', dr: '10/good', regeneration: '5/good', sr: 25,
    casterLevel: 13, atWill: 'cone of cold 20, fly, greater teleport, ice storm 19, persistent image 20, unholy aura 23, wall of ice 19',
    specials: [aura(10, fear(22, 13)), summon('2d10 lemures, 1d6 bearded devils or 2d4 bone devils (50%), or an ice devil (20%)')] }),
  devil('Horned Devil', 'A winged champion with a stunning chain.', 'Large', {
    cr: 16, hd: ['15d8+105', 172], init: 7, speed: '20, fly 50 (average)', ac: [35, 16, 28, 19], bab: [15, 29],
    attacks: [[greatclub([25, 20, 15], '2d6+15', { name: 'Spiked chain', weapon: { kind: 'spiked chain' }, types: ['piercing'] }, inflicts('Stun', 'fort', 27, 'stunned', '1d4', 'stunning')), ...hornedLimbs], [two(claw(24, '2d6+10')), ...hornedLimbs]],
    saves: [16, 16, 15], scores: [31, 25, 25, 14, 18, 22], senses: [22, 22], stealth: [21, 23], feats: 'Cleave, Improved Sunder, Iron Will, Multiattack, Power Attack, Weapon Focus (spiked chain)',
    dr: '10/good and silver', regeneration: '5/good and silver or good and spell', sr: 28,
    casterLevel: 15, atWill: 'dispel chaos 21, dispel good 21, greater teleport, magic circle against good, persistent image 21', daily: { 3: 'fireball 19, lightning bolt 19' },
    specials: [aura(5, fear(23, 15)), summon('2d10 lemures or 1d6 bearded devils (50%), 1d6 barbed devils (35%), or a horned devil (20%)')] }),
  devil('Pit Fiend', 'A duke of the hells, cloaked in fire and fear.', 'Large', {
    cr: 20, hd: ['18d8+144', 225], init: 12, speed: '40, fly 60 (average)', ac: [40, 17, 32, 23], bab: [18, 35],
    attacks: [[two(claw(30, '2d8+13')), two(wing(28, '2d6+6')), bite(28, '4d6+6', poison(27, '1d6 con', { kind: 'death' }), devilChills(27)), tail(28, '2d8+6', grab)]],
    saves: [19, 19, 21], scores: [37, 27, 27, 26, 26, 26], senses: [29, 29], stealth: [25, 29], dr: '15/good and silver', regeneration: '5/good and silver or good and spell', sr: 32,
    feats: 'Cleave, Great Cleave, Improved Initiative, Iron Will, Multiattack, Power Attack, Quicken Spell-Like Ability (fireball)', casterLevel: 18, daily: { 1: 'meteor swarm 27' },
    atWill: 'blasphemy 25, create undead, fireball 21, greater dispel magic, greater teleport, invisibility, magic circle against good, mass hold monster 27, persistent image 23, power word stun, unholy aura 26',
    specials: [constrict('2d8+26'), aura(20, fear(27, 18)), summon('two lemures, bone devils or bearded devils, or one erinyes, horned devil or ice devil', 2)] }),
];
