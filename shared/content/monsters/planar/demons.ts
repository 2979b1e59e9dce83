import type { Size } from '../../../model/vocabulary';
import {
  aura,
  condition,
  constrict,
  damage,
  deathThroes,
  energyDrain,
  ex,
  inflicts,
  lingering,
  poison,
  power,
  save,
  summon,
} from '../special-attacks';
import { monster, type Monster } from '../monster';
import { type StatBlock } from '../stat-block';
import {
  bite,
  claw,
  club,
  grab,
  longsword,
  plus,
  slam,
  sneakAttack,
  tail,
  talon,
  times,
  two,
  web,
  type AttackTraits,
} from '../weapons';

const vorpal: AttackTraits = {
  name: '+1 vorpal longsword',
  enhancement: 1,
  features: [{ id: 'vorpal', name: 'vorpal' }],
};

const demon = (name: string, summary: string, size: Size, block: Omit<StatBlock, 'is'>): Monster =>
  monster(name, 'Chaotic evil planes', summary, () => ({
    is: ['CE', size, 'Outsider', 'chaotic', 'evil', 'extraplanar'],
    immune: 'electricity, poison',
    resist: { acid: 10, cold: 10, fire: 10 },
    ...block,
  }));

// prettier-ignore
export const demons: Monster[] = [
  demon('Dretch', 'The whimpering rabble of the demon hordes.', 'Small', {
    cr: 2, hd: ['2d8+4', 13], init: 0, speed: 20, ac: [16, 11, 16, 5], bab: [2, -1], attacks: [[two(claw(4, '1d6+1')), bite(2, '1d4')]],
    saves: [5, 3, 3], scores: [12, 10, 14, 5, 11, 11], senses: [5, 5], stealth: [9, 5], feats: 'Multiattack', has: 'telepathy', dr: '5/cold iron or good',
    casterLevel: 2, daily: { 1: 'scare 12, stinking cloud 13' }, specials: [summon('a dretch (35%)')] }),
  demon('Quasit', 'A tiny demon familiar that spies unseen.', 'Tiny', {
    cr: 2, hd: ['3d8', 13], init: 7, speed: '20, fly 50 (perfect)', ac: [18, 15, 15, 3], bab: [3, -6], attacks: [[two(claw(8, '1d3-1', poison(13, '1d4 dex', '2d4 dex'))), bite(3, '1d4-1')]],
    saves: [3, 6, 4], scores: [8, 17, 10, 10, 12, 10], senses: [7, 6], stealth: [17, 9], feats: 'Improved Initiative, Weapon Finesse', has: 'alternate form', dr: '5/cold iron or good', fastHealing: 2, immune: 'poison', resist: { fire: 10 },
    casterLevel: 6, atWill: 'detect good, detect magic, invisibility', daily: { 1: 'cause fear 11' } }),
  demon('Babau', 'A gaunt demon assassin, slick with acid.', 'Medium', {
    cr: 6, hd: ['7d8+35', 66], init: 1, speed: 30, ac: [19, 11, 18, 8], bab: [7, 12], attacks: [[two(claw(12, '1d6+5', sneakAttack('2d6'))), bite(7, '1d6+2', sneakAttack('2d6'))]],
    saves: [10, 6, 6], scores: [21, 12, 20, 14, 13, 16], racialSkills: '8 hide, listen, move silently, search', senses: [19, 1], stealth: [19, 19], feats: 'Cleave, Multiattack, Power Attack', has: 'telepathy', dr: '10/cold iron or good', sr: 14,
    casterLevel: 7, atWill: 'darkness, dispel magic, greater teleport, see invisibility', specials: [power('Protective slime', [damage('1d8', 'acid')], { ...save('ref', 18), action: 'free' }), summon('a babau (40%)')] }),
  demon('Succubus', 'A demon temptress whose kiss takes a level, and asks for another.', 'Medium', {
    cr: 7, hd: ['6d8+6', 33], init: 1, speed: '30, fly 50 (average)', ac: [20, 11, 19, 9], bab: [6, 7], attacks: [two(claw(7, '1d6+1'))],
    saves: [6, 6, 7], scores: [13, 13, 13, 16, 14, 26], racialSkills: '8 listen, spot', senses: [19, 19], stealth: [10, 10], feats: 'Dodge, Mobility, Persuasive', has: 'telepathy, tongues', dr: '10/cold iron or good', sr: 18,
    casterLevel: 12, atWill: 'charm monster 22, detect good, detect thoughts 20, ethereal jaunt, greater teleport, polymorph, suggestion 21',
    specials: [{ ...energyDrain(21), summary: 'A kiss, willing or in a grapple. A DC 21 Will save refuses the next one.' }, summon('a vrock (30%)')] }),
  demon('Vrock', 'A vulture demon that screeches and sheds burrowing spores.', 'Large', {
    cr: 9, hd: ['10d8+70', 115], init: 2, speed: '30, fly 50 (average)', ac: [22, 11, 20, 11], bab: [10, 20], attacks: [[two(claw(15, '2d6+6')), bite(13, '1d8+3'), two(talon(13, '1d6+3'))]],
    saves: [14, 9, 10], scores: [23, 15, 25, 14, 16, 16], racialSkills: '8 listen, spot', senses: [24, 24], stealth: [11, 15], feats: 'Cleave, Combat Reflexes, Multiattack, Power Attack', has: 'dance of ruin, telepathy', dr: '10/good', sr: 17,
    casterLevel: 12, atWill: 'greater teleport, mirror image, telekinesis 18', daily: { 1: 'heroism' },
    specials: [ex(power('Spores', [damage('1d8', 'untyped'), lingering('Spores', [damage('1d4', 'untyped')], '10')], { area: { shape: 'radius', feet: 5 }, action: 'free', recharge: '3' })),
      { ...inflicts('Stunning screech', 'fort', 22, 'stunned', '1', 'stunning'), area: { shape: 'radius', feet: 30 }, recharge: '600' }, summon('2d10 dretches or a vrock (35%)')] }),
  demon('Bebilith', 'A spider that hunts demons and peels off armor.', 'Huge', {
    cr: 10, hd: ['12d8+96', 150], init: 5, speed: '40, climb 20', reach: 10, ac: [22, 9, 21, 13], bab: [12, 29], attacks: [[bite(19, '2d6+9', poison(24, '1d6 con', '2d6 con')), two(claw(14, '2d4+4'))], web(11, 24)],
    saves: [16, 9, 9], scores: [28, 12, 26, 11, 13, 13], racialSkills: '8 hide', senses: [16, 16], stealth: [16, 16], feats: 'Cleave, Improved Grapple, Improved Initiative, Power Attack, Track', has: 'scent, telepathy', dr: '10/good', immune: '', resist: {},
    casterLevel: 12, atWill: 'plane shift', notes: 'When both claws hit, the target’s armor takes 4d6+18 damage.' }),
  demon('Hezrou', 'A stinking toad demon that wades into the thick of it.', 'Large', {
    cr: 11, hd: ['10d8+93', 138], init: 0, speed: 30, ac: [23, 9, 23, 14], bab: [10, 19], attacks: [[bite(14, '4d4+5'), two(claw(9, '1d8+2', grab))]],
    saves: [16, 7, 9], scores: [21, 10, 29, 14, 14, 18], racialSkills: '8 listen, spot', senses: [23, 23], stealth: [13, 13], feats: 'Blind-Fight, Cleave, Power Attack, Toughness', has: 'telepathy', dr: '10/good', sr: 19,
    casterLevel: 13, atWill: 'chaos hammer 18, greater teleport, unholy blight 18', daily: { 3: 'blasphemy 21, gaseous form' },
    specials: [aura(10, { ...ex(inflicts('Stench', 'fort', 24, 'nauseated', '1d4', 'poison')), onSave: [condition('sickened', '1')] }), summon('4d10 dretches or a hezrou (35%)')] }),
  demon('Glabrezu', 'A pincered demon that tempts with power.', 'Huge', {
    cr: 13, hd: ['12d8+120', 174], init: 0, speed: 40, ac: [27, 8, 27, 19], bab: [12, 30], attacks: [[two(claw(20, '2d8+10', grab, { name: 'Pincer' })), two(claw(18, '1d6+5')), bite(18, '1d8+5')]],
    saves: [18, 8, 11], scores: [31, 10, 31, 16, 16, 20], racialSkills: '8 listen, spot', senses: [26, 26], stealth: [-8, 18], feats: 'Cleave, Great Cleave, Multiattack, Persuasive, Power Attack', has: 'telepathy, true seeing', dr: '10/good', sr: 21,
    casterLevel: 14, atWill: 'chaos hammer 19, confusion 19, dispel magic, greater teleport, mirror image, reverse gravity 22, unholy blight 19', daily: { 1: 'power word stun' },
    specials: [summon('4d10 dretches or 1d2 vrocks (50%), or a glabrezu (20%)')] }),
  demon('Nalfeshnee', 'A bloated boar-ape demon that judges the damned.', 'Huge', {
    cr: 14, hd: ['14d8+112', 175], init: 1, speed: '30, fly 40 (poor)', ac: [27, 9, 26, 18], bab: [14, 29], attacks: [[bite(20, '2d8+7'), two(claw(17, '1d8+3'))]],
    saves: [17, 10, 15], scores: [25, 13, 27, 22, 22, 20], racialSkills: '8 listen, spot', senses: [31, 31], stealth: [10, 18], feats: 'Cleave, Improved Bull Rush, Multiattack, Power Attack, Weapon Focus (bite)', has: 'telepathy, true seeing', dr: '10/good', sr: 22,
    casterLevel: 12, atWill: 'call lightning 18, feeblemind 20, greater dispel magic, greater teleport, slow 18, unholy aura 23',
    specials: [{ ...inflicts('Smite', 'will', 22, 'dazed', '1d10'), area: { shape: 'radius', feet: 60 }, uses: 3 }, summon('1d4 vrocks, 1d4 hezrous or a glabrezu (50%), or a nalfeshnee (20%)', 2)] }),
  demon('Marilith', 'A serpent-tailed demon general with six swords.', 'Large', {
    cr: 17, hd: ['16d8+144', 216], init: 4, speed: 40, ac: [29, 13, 25, 16], bab: [16, 29],
    attacks: [[longsword([25, 20, 15, 10], '2d6+9'), times(5, longsword(25, '2d6+4')), tail(22, '4d6+4', grab)], [times(6, slam(24, '1d8+9')), tail(22, '4d6+4', grab)]],
    saves: [19, 14, 14], scores: [29, 19, 29, 18, 18, 24], racialSkills: '8 listen, spot', senses: [31, 31], stealth: [19, 23], has: 'telepathy, true seeing', dr: '10/good and cold iron', sr: 25,
    feats: 'Combat Expertise, Combat Reflexes, Multiattack, Multiweapon Fighting, Power Attack, Weapon Focus (longsword)',
    casterLevel: 16, atWill: 'align weapon, blade barrier 23, greater teleport, magic weapon, polymorph, project image 23, see invisibility, telekinesis 22, unholy aura 25',
    specials: [constrict('4d6+13'), ex(inflicts('Crushing coils', 'fort', 27, 'unconscious', '2d4')), summon('4d10 dretches, 1d4 hezrous or a nalfeshnee (50%), or a glabrezu or marilith (20%)')] }),
  demon('Balor', 'A demon prince of flame and shadow, which explodes when slain.', 'Large', {
    cr: 20, hd: ['20d8+200', 290], init: 11, speed: '40, fly 90 (good)', reaches: { '+1 flaming whip': 20 }, ac: [35, 16, 28, 19], bab: [20, 36],
    attacks: [[longsword([31, 26, 21, 16], '2d6+8', vorpal), club([30, 25], '1d4+4', { name: '+1 flaming whip', weapon: { kind: 'whip' }, types: ['slashing'], enhancement: 1 }, plus('1d6', 'fire'), ex(power('Entangle', [condition('entangled')])))],
      longsword(33, '2d6+8', vorpal), two(slam(31, '1d10+7'))],
    saves: [22, 19, 19], scores: [35, 25, 31, 24, 24, 26], racialSkills: '8 listen, spot', senses: [38, 38], stealth: [26, 30], has: 'telepathy, true seeing', dr: '15/cold iron and good', sr: 28, immune: 'electricity, fire, poison', resist: { acid: 10, cold: 10 },
    feats: 'Cleave, Improved Initiative, Improved Two-Weapon Fighting, Power Attack, Quicken Spell-Like Ability (telekinesis), Two-Weapon Fighting, Weapon Focus (longsword)',
    casterLevel: 20, atWill: 'blasphemy 25, dominate monster 27, greater dispel magic, greater teleport, insanity 25, power word stun, telekinesis 23, unholy aura 26', daily: { 1: 'fire storm 26, implosion 27' },
    specials: [deathThroes(30, damage('100', 'untyped')), power('Flaming body', [damage('6d6', 'fire')], { action: 'free', targets: 'any', summary: 'Each round, on anyone grappling it.' }), summon('4d10 dretches, 1d4 hezrous, or one greater demon')] }),
];
