import type { Size } from '../../../model/vocabulary';
import { summon } from '../abilities/calling';
import { alternateForm } from '../abilities/shapes';
import { monster, type Monster } from '../monster';
import { richInGoods, withGear } from '../natural/words';
import { aura, constrict, fear, poison } from '../special-attacks';
import type { StatBlock } from '../stat-block';
import {
  bite,
  claw,
  club,
  glaive,
  grab,
  longbow,
  longsword,
  plus,
  rake,
  ray,
  spear,
  sting,
  tail,
  two,
  twoHanded,
  wing,
} from '../weapons';
import {
  barbedDefense,
  battleFrenzy,
  beard,
  chainStun,
  fearfulTouch,
  impale,
  infernalWound,
  numbingCold,
  ropeEntangle,
  unnervingGaze,
} from './abilities/devils';
import { devilChills } from './words';

const devil = (name: string, summary: string, size: Size, block: () => Omit<StatBlock, 'is'>): Monster =>
  monster(name, 'Lawful evil planes', summary, () => {
    const own = {
      has: 'see in darkness, telepathy',
      immune: 'fire, poison',
      resist: { acid: 10, cold: 10 },
      languages: 'Celestial, Draconic, Infernal',
      ...block(),
    };
    return {
      ...own,
      is: ['LE', size, 'Outsider', 'evil', 'extraplanar', 'lawful'],
      has: `devil traits, ${own.has ?? ''}`,
    };
  });

const calling = (calls: string, spellLevel: number, uses = 1) =>
  summon({ name: 'Summon devil', calls, spellLevel, uses });
const fearAura = (feet: number, dc: number, casterLevel: number) =>
  aura(feet, { ...fear(dc, casterLevel), affects: 'not(has_devil_traits)' });
const hornedLimbs = () => [bite(22, '2d8+5'), tail(22, '2d6+5', infernalWound({ dc: 24 }))];
const icyLimbs = () => [bite(14, '2d6+3'), tail(14, '3d6+3', numbingCold())];

// prettier-ignore
export const devils: Monster[] = [
  devil('Lemure', 'A mindless blob of damned soul.', 'Medium', () => ({
    description: 'Five feet of molten flesh. It claws at whatever it meets until a devil’s thought calls it off.',
    cr: 1, aligned: 'always', hd: ['2d8', 9], init: 0, speed: 20, ac: [14, 10, 14, 4], bab: [2, 2], attacks: [two(claw(2, '1d4'))],
    saves: [3, 3, 3], scores: [10, 10, 10, null, 11, 5], has: 'mindless, see in darkness', dr: '5/good or silver', languages: '',
    organization: 'Alone, a pair, 3–5, 6–15, or a mob of 10–40', treasure: 'none', advancement: '3-6 Medium' })),
  devil('Imp', 'A tiny devil that gives its master bad advice.', 'Tiny', () => ({
    description: 'Two feet tall. It stings from hiding, and flies out of reach when it is hurt. Each has one or two other forms. Its commune answers six questions.',
    cr: 2, aligned: 'always', hd: ['3d8', 13], init: 3, speed: '20, fly 50 (perfect)', ac: [20, 15, 17, 5], bab: [3, -5],
    attacks: [sting(8, '1d4', poison(13, '1d4 dex', '2d4 dex'))], specials: [alternateForm({ forms: 'Boar; Medium Monstrous Spider; Rat; Raven' })],
    saves: [3, 6, 4], scores: [10, 17, 10, 10, 12, 14], skills: 'diplomacy 8, hide 17, knowledge (the planes) 6, listen 7, move silently 9, search 6, spellcraft 6, spot 7, survival 1 (3 following tracks)',
    feats: 'Dodge, Weapon Finesse', has: '', dr: '5/good or silver', fastHealing: 2, immune: 'poison', resist: { fire: 5 }, casterLevel: 6, atWill: 'detect good, detect magic, invisibility (self only)', daily: { 1: 'suggestion 15' }, everyDays: { 7: 'commune @12' },
    organization: 'Alone', treasure: 'none', advancement: '4-6 Tiny' })),
  devil('Bearded Devil', 'A shock trooper whose glaive leaves wounds that keep bleeding.', 'Medium', () => ({
    description: 'Six feet tall, with a saw-toothed glaive, and always spoiling for a fight.',
    cr: 5, aligned: 'always', hd: ['6d8+18', 45], init: 6, speed: 40, ac: [19, 12, 17, 7], bab: [6, 8],
    attacks: [glaive([9, 4], '1d10+3', infernalWound()), two(claw(8, '1d6+2'))], specials: [beard(), battleFrenzy(), calling('2d10 Lemure 50%; 1 Bearded Devil 35%', 3)],
    saves: [8, 7, 5], scores: [15, 15, 17, 6, 10, 10], skills: 'climb 11, diplomacy 2, hide 11, listen 9, move silently 9, sense motive 9, spot 9',
    feats: 'Improved Initiative, Power Attack, Weapon Focus (glaive)', dr: '5/silver or good', sr: 17, casterLevel: 12, atWill: 'greater teleport (self only)', aliases: ['Barbazu'],
    organization: 'Alone, a pair, 3–5, or 6–10', treasure: 'standard', advancement: '7-9 Medium; 10-18 Large', la: 6 })),
  devil('Chain Devil', 'A torturer wrapped in living chains.', 'Medium', () => ({
    description: 'Six feet tall. Its chains are its clothes, its armor and its weapons. It regrows a lost limb in 2d6 × 10 minutes.',
    cr: 6, aligned: 'always', hd: ['8d8+16', 52], init: 6, speed: 30, reaches: { Chain: 10 }, ac: [20, 12, 18, 8], bab: [8, 10],
    attacks: [two(club(10, '2d4+2', { name: 'Chain', weapon: { kind: 'spiked chain' }, types: ['piercing'], threat: 19 }))], specials: [unnervingGaze()],
    saves: [8, 8, 6], scores: [15, 15, 15, 6, 10, 12], skills: 'climb 13, craft (blacksmithing) 17, escape artist 13, intimidate 12, listen 13, spot 13, use rope 2 (4 with bindings)', racialSkills: '8 craft (blacksmithing)',
    feats: 'Alertness, Improved Critical (chain), Improved Initiative', has: 'dancing chains', dr: '5/silver or good', regeneration: '2/silver or good', sr: 18, immune: 'cold', resist: {}, aliases: ['Kyton'], languages: 'Common, Infernal',
    organization: 'Alone, 2–4, 6–10, or 11–20', treasure: 'standard', advancement: '9-16 Medium', la: 6 })),
  monster('Hellcat', 'Lawful evil planes', 'A devil in the shape of a lion, which light makes invisible.', () => ({
    description: 'Nine feet long, and solid for all its ghostly look. It hunts as a lion does.',
    cr: 7, is: ['LE', 'Large', 'Outsider', 'evil', 'extraplanar', 'lawful'], aligned: 'always', hd: ['8d8+24', 60], init: 9, speed: 40, reach: 5, ac: [21, 14, 16, 7], bab: [8, 18],
    attacks: [[two(claw(13, '1d8+6')), bite(8, '2d8+3', grab)]], alsoAttacks: [rake(13, '1d8+3')],
    saves: [9, 11, 8], scores: [23, 21, 17, 10, 14, 10], skills: 'balance 16, climb 17, hide 13, jump 21, listen 17, move silently 20, spot 13, swim 17', racialSkills: '4 listen, move silently',
    aliases: ['Bezekira'], feats: 'Dodge, Improved Initiative, Track', has: 'devil traits, invisible in light, pounce, rake, scent, telepathy', dr: '5/good', sr: 19, resist: { fire: 10 }, languages: '',
    organization: 'Alone, a pair, or 6–10', treasure: 'none', advancement: '9-10 Large; 11-24 Huge' })),
  devil('Erinyes', 'A fallen angel with a burning bow.', 'Medium', () => ({
    description: 'Six feet tall, and as fair as any mortal. She sows confusion with charms, and shoots from high above.',
    cr: 8, aligned: 'always', hd: ['9d8+45', 85], init: 5, speed: '30, fly 50 (good)', ac: [23, 15, 18, 8], bab: [9, 14],
    attacks: [longsword([14, 9], '1d8+5'), longbow([15, 10], '1d8+6', { name: '+1 flaming longbow', weapon: { kind: 'composite longbow' }, enhancement: 1 }, plus('1d6', 'fire')), ray(14, null, { name: 'Rope' }, ropeEntangle())], specials: [calling('2d10 Lemure 50%; 1d4 Bearded Devil 50%', 3)],
    saves: [11, 11, 10], scores: [21, 21, 21, 14, 18, 20], skills: 'concentration 17, diplomacy 7, escape artist 17, hide 17, knowledge (the planes) 14, knowledge (religion) 14, listen 16, move silently 17, search 14, sense motive 16, spot 16, survival 4 (6 following tracks), use rope 5 (7 with bindings)',
    feats: 'Dodge, Mobility, Point Blank Shot, Precise Shot, Rapid Shot, Shot on the Run', has: 'see in darkness, telepathy, true seeing', dr: '5/good', sr: 20, casterLevel: 12, atWill: 'charm monster 19, greater teleport (self only), minor image 17, unholy blight 19', bonusFeats: 'Dodge, Mobility',
    organization: 'Alone', treasure: withGear('her rope and bow'), advancement: '10-18 Medium', la: 7 })),
  devil('Bone Devil', 'A scorpion-tailed informer that walls its foes apart.', 'Large', () => ({
    description: 'Nine feet tall. It splits a party with walls of ice, and kills the pieces.',
    cr: 9, aligned: 'always', hd: ['10d8+50', 95], init: 9, speed: 40, ac: [25, 14, 20, 11], bab: [10, 19],
    attacks: [[bite(14, '1d8+5'), two(claw(12, '1d4+2')), sting(12, '3d4+2', poison(20, '1d6 str', '2d6 str'))]], specials: [fearAura(5, 17, 7), calling('2d10 Lemure 50%; 1 Bone Devil 35%', 4)],
    saves: [12, 12, 11], scores: [21, 21, 21, 14, 14, 14], skills: 'bluff 15, concentration 18, diplomacy 6, disguise 2 (4 acting), hide 14, intimidate 17, knowledge (the planes) 15, listen 17, move silently 18, search 15, sense motive 15, spot 17, survival 2 (4 following tracks)',
    feats: 'Alertness, Improved Initiative, Iron Will, Multiattack', dr: '10/good', sr: 21, casterLevel: 12, atWill: 'dimensional anchor, fly, greater teleport (self only), invisibility (self only), major image 15, wall of ice', aliases: ['Osyluth'],
    organization: 'Alone, 2–4, or 6–10', treasure: 'standard', advancement: '11-20 Large; 21-30 Huge' })),
  devil('Barbed Devil', 'A vault guard that hugs intruders onto its spines.', 'Medium', () => ({
    description: 'Seven feet tall. It casts hold person on whoever will not come within reach.',
    cr: 11, aligned: 'always', hd: ['12d8+72', 126], init: 6, speed: 30, ac: [29, 16, 23, 13], bab: [12, 22],
    attacks: [two(claw(18, '2d8+6', grab, fearfulTouch()))], specials: [impale(), barbedDefense(), calling('1d6 Bearded Devil 35%; 1 Barbed Devil 35%', 4)],
    saves: [14, 14, 12], scores: [23, 23, 23, 12, 14, 18], skills: 'concentration 21, diplomacy 6, hide 21, intimidate 19, knowledge (the planes) 16, listen 19, move silently 21, search 16, sense motive 17, spot 19, survival 2 (4 following tracks)',
    feats: 'Alertness, Cleave, Improved Grapple, Iron Will, Power Attack', dr: '10/good', sr: 23, casterLevel: 12, atWill: 'greater teleport (self only), hold person 16, major image 17, scorching ray @10', daily: { 1: 'order’s wrath 18, unholy blight 18' }, aliases: ['Hamatula'],
    organization: 'Alone, a pair, 3–5, or 6–10', treasure: 'standard', advancement: '13-24 Medium; 25-36 Large' })),
  devil('Ice Devil', 'An insect commander whose cold numbs the limbs.', 'Large', () => ({
    description: 'Twelve feet tall. It fights when that serves its orders, or when it expects to win.',
    cr: 13, aligned: 'always', hd: ['14d8+84', 147], init: 5, speed: 40, ac: [32, 14, 27, 18], bab: [14, 24],
    attacks: [[spear([20, 15, 10], '2d6+9', numbingCold()), ...icyLimbs()], [two(claw(19, '1d10+6')), ...icyLimbs()]], specials: [fearAura(10, 22, 13), calling('2d10 Lemure 50%; 1d6 Bearded Devil 50%; 2d4 Bone Devil 50%; 1 Ice Devil 20%', 4)],
    saves: [15, 14, 15], scores: [23, 21, 23, 22, 22, 20], skills: 'bluff 22, climb 23, concentration 23, diplomacy 9, disguise 5 (7 acting), intimidate 24, jump 27, knowledge (arcana) 23, knowledge (the planes) 23, knowledge (religion) 23, listen 25, move silently 22, search 23, sense motive 23, spellcraft 23, spot 25, survival 6 (8 following tracks)',
    feats: 'Alertness, Cleave, Combat Reflexes, Power Attack, Weapon Focus (spear)', dr: '10/good', regeneration: '5/good', sr: 25, casterLevel: 13, atWill: 'cone of cold 20, fly, greater teleport (self only), ice storm 19, persistent image 20, unholy aura 23, wall of ice 19', aliases: ['Gelugon'],
    organization: 'Alone, 2–4, 6–10, or 1–2 with 7–12 bearded devils and 1–4 bone devils', treasure: richInGoods, advancement: '15-28 Large; 29-42 Huge' })),
  devil('Horned Devil', 'A winged champion with a stunning chain.', 'Large', () => ({
    description: 'Nine feet tall. It stuns the strongest foe first, and hardly ever retreats.',
    cr: 16, aligned: 'always', hd: ['15d8+105', 172], init: 7, speed: '20, fly 50 (average)', ac: [35, 16, 28, 19], bab: [15, 29],
    attacks: [[twoHanded('Spiked chain', ['piercing'])([25, 20, 15], '2d6+15', chainStun()), ...hornedLimbs()], [two(claw(24, '2d6+10')), ...hornedLimbs()]], specials: [fearAura(5, 23, 15), calling('2d10 Lemure 50%; 1d6 Bearded Devil 50%; 1d6 Barbed Devil 35%; 1 Horned Devil 20%', 6)],
    saves: [16, 16, 15], scores: [31, 25, 25, 14, 18, 22], skills: 'bluff 24, climb 28, concentration 24, diplomacy 10, disguise 6 (8 acting), hide 21, intimidate 26, listen 22, move silently 23, search 20, sense motive 22, spot 22, survival 4 (6 following tracks)',
    feats: 'Cleave, Improved Sunder, Iron Will, Multiattack, Power Attack, Weapon Focus (spiked chain)', dr: '10/good and silver', regeneration: '5/good and silver or good and spell', sr: 28, casterLevel: 15, atWill: 'dispel chaos 21, dispel good 21, greater teleport (self only), magic circle against good, persistent image 21', daily: { 3: 'fireball 19, lightning bolt 19' }, aliases: ['Cornugon'],
    organization: 'Alone, 2–4, or 6–10', treasure: richInGoods, advancement: '16-20 Large; 21-45 Huge' })),
  devil('Pit Fiend', 'A duke of the hells, cloaked in fire and fear.', 'Large', () => ({
    description: 'Twelve feet tall. It raises unholy aura and calls its servants first. It opens with a quickened fireball and mass hold monster, follows with meteor swarm, and then falls on whoever is worst hurt.',
    cr: 20, aligned: 'always', hd: ['18d8+144', 225], init: 12, speed: '40, fly 60 (average)', ac: [40, 17, 32, 23], bab: [18, 35],
    attacks: [[two(claw(30, '2d8+13')), two(wing(28, '2d6+6')), bite(28, '4d6+6', poison(27, '1d6 con', { kind: 'death' }), devilChills(27)), tail(28, '2d8+6', grab)]], specials: [constrict('2d8+26'), fearAura(20, 27, 18), calling('2 Lemure; 2 Bone Devil; 2 Bearded Devil; 1 Erinyes; 1 Horned Devil; 1 Ice Devil', 8, 2)],
    saves: [19, 19, 21], scores: [37, 27, 27, 26, 26, 26], skills: 'balance 10, bluff 29, climb 34, concentration 29, diplomacy 10, disguise 29 (31 acting), hide 25, intimidate 31, jump 40, knowledge (arcana) 29, knowledge (nature) 10, knowledge (the planes) 29, knowledge (religion) 29, listen 29, move silently 29, search 29, spellcraft 31, spot 29, survival 8 (10 following tracks; 10 on other planes), tumble 31',
    dr: '15/good and silver', regeneration: '5/good and silver or good and spell', sr: 32, feats: 'Cleave, Great Cleave, Improved Initiative, Iron Will, Multiattack, Power Attack, Quicken Spell-Like Ability (fireball)', casterLevel: 18, daily: { 1: 'meteor swarm 27' }, atWill: 'blasphemy 25, create undead, fireball 21, greater dispel magic, greater teleport (self only), invisibility, magic circle against good, mass hold monster 27, persistent image 23, power word stun, unholy aura 26', everyDays: { 365: 'wish @20' },
    organization: 'Alone, a pair, 3–4, or 1–2 with 2–5 horned devils and 2–5 barbed devils', treasure: richInGoods, advancement: '19-36 Large; 37-54 Huge' })),
];
