import { monster, type Monster } from '../monster';
import { basedOn, poison } from '../special-attacks';
import type { StatBlock } from '../stat-block';
import { bite, claw, grab, longsword, plus, ray, slam, times, touch, two, weapon } from '../weapons';
import * as own from './abilities/constructs';

const inevitable = (purpose: string) =>
  ({
    description: `${purpose}\n\nAn inevitable is a thinking machine of gold and silver, sent after one offender. It never gives up and spares the innocent, though not accomplices. It ignores others unless they bar its way or try to destroy it, and if it is losing it leaves and comes back better prepared. It also speaks the language of its first quarry.`,
    aligned: 'always',
    languages: 'Abyssal, Celestial, Infernal',
    specials: [own.inevitableMending()],
    organization: 'Alone',
    treasure: 'none',
  }) satisfies Partial<StatBlock>;

const TRACKS = 'survival 3 (5 following tracks)';
const asleepFor = (rounds: string) => ({ kind: 'condition', condition: 'unconscious', rounds }) as const;

// prettier-ignore
export const constructs: Monster[] = [
  monster('Homunculus', 'Any', 'A wizard’s winged spy, made with its master’s blood.', () => ({
    description: 'A little servant that shares its maker’s alignment and knowledge. It cannot speak, and fights only by landing on a foe and biting.\n\nMaking one takes Craft Construct, arcane eye, mirror image, mending, caster level 4, a 500 gp workshop and a DC 12 Craft (sculpting or pottery) check. It costs 1,050 gp and 78 XP, and 2,000 gp for each further Hit Die. Nobody sells one.',
    cr: 1, is: ['N', 'Tiny', 'Construct'], aligned: 'any', hd: ['2d10', 11], init: 2, speed: '20, fly 50 (good)', ac: [14, 14, 12], bab: [1, -8],
    attacks: [bite(2, '1d4-1', basedOn('con', poison(13, asleepFor('10'), asleepFor('5d6 * 10'))))], specials: [own.masterBond()],
    saves: [0, 4, 1], scores: [8, 15, null, 10, 12, 7], skills: 'hide 14, listen 4, spot 4', feats: 'Lightning Reflexes', languages: '', organization: 'Alone', treasure: 'none', advancement: '3-6 Tiny' })),
  monster('Shield Guardian', 'Any', 'A bodyguard of wood, bronze and stone that serves whoever wears its amulet.', () => ({
    description: 'Nine feet tall and 1,200 pounds, it follows its amulet, understands orders in any language and comes when called from anywhere on the plane. It stops if the amulet is destroyed, and keeps to its last order if the wearer dies.\n\nMaking one takes Craft Construct, limited wish, discern location, shield, shield other, caster level 15, a 500 gp workshop and a DC 16 Craft (blacksmithing or carpentry) check. It costs 65,000 gp and 4,600 XP, and sells for 120,000 gp, of which the amulet is 20,000. Each further Hit Die adds 5,000 gp to the price, and Huge size 20,000.',
    leftToDm: ['It stops if its amulet is destroyed.'],
    cr: 8, is: ['N', 'Large', 'Construct'], aligned: 'always', hd: ['15d10+30', 112], init: 0, speed: 30, ac: [24, 9, 24, 15], bab: [11, 21], attacks: [two(slam(16, '1d8+6'))], fastHealing: 5,
    specials: [own.findMaster(), own.guard(), own.guardianShield(), own.spellStoring()],
    saves: [5, 5, 5], scores: [22, 10, null, null, 10, 1], organization: 'Alone', treasure: 'none', advancement: '16-24 Large; 25-45 Huge' })),
  monster('Retriever', 'Chaotic evil planes', 'A spider the size of a house, which demons send to fetch things back.', () => ({
    description: 'Its body is as big as an ox, its legs span 14 feet and it weighs 6,500 pounds. It carries its quarry home in its jaws, and burns or petrifies whoever is in the way.',
    cr: 11, is: ['CE', 'Huge', 'Construct', 'extraplanar'], aligned: 'always', hd: ['10d10+80', 135], init: 3, speed: 50, reach: 10, ac: [21, 11, 18, 10], bab: [7, 25], attacks: [[times(4, claw(15, '2d6+10')), bite(10, '1d8+5', grab)]],
    specials: [own.eyeRays(), own.findTarget()], fastHealing: 5, saves: [3, 6, 3], scores: [31, 17, null, null, 11, 1], organization: 'Alone', treasure: 'none', advancement: '11-15 Huge; 16-30 Gargantuan' })),
  monster('Kolyarut', 'Lawful planes', 'The inevitable that punishes broken oaths.', () => ({
    ...inevitable('It hunts those who break a bargain on purpose, often with a copy of the contract. It studies its quarry, comes close unseen or in disguise, and ends things quickly with its touch. Out of its banded mail its speed is 30 feet.'),
    cr: 12, is: ['LN', 'Medium', 'Construct', 'extraplanar', 'lawful'], hd: ['13d10+20', 91], init: 1, speed: 20, ac: [27, 11, 26, { natural: 10, armor: 6 }], maxDex: 1, bab: [9, 11],
    attacks: [touch([11, 6], '5d6', { name: 'Vampiric touch' }, own.stealsLife()), ray(10, null, { name: 'Enervation ray' }, own.enervationRay()), longsword([13, 8], '1d8+5', { enhancement: 2 }), slam([11, 6], '1d6+3')],
    dr: '10/chaotic', fastHealing: 5, sr: 22, saves: [6, 7, 7], scores: [14, 13, null, 10, 17, 16], skills: `diplomacy 5, disguise 12, gather information 12, listen 11, search 5, sense motive 12, spot 11, ${TRACKS}`, racialSkills: '4 disguise, gather information, sense motive',
    feats: 'Alertness, Combat Casting, Great Fortitude, Lightning Reflexes, Quicken Spell-Like Ability (suggestion)', casterLevel: 13,
    atWill: 'discern lies 17, disguise self, fear 17, hold person 16, invisibility, locate creature, suggestion 16', daily: { 1: 'hold monster 17, mark of justice' }, everyDays: { 7: 'geas/quest' }, advancement: '14-22 Medium; 23-39 Large' })),
  monster('Marut', 'Lawful planes', 'The inevitable that comes for those who cheat death.', () => ({
    ...inevitable('It hunts those who stretch their lives by unnatural means, or who raise the dead again and again. It walls off the way out, opens with chain lightning, dispels casters and closes with its fists. Out of its full plate its speed is 40 feet.'),
    cr: 15, is: ['LN', 'Large', 'Construct', 'extraplanar', 'lawful'], hd: ['15d10+30', 112], init: 1, speed: 30, ac: [34, 10, 33, { natural: 16, armor: 8 }], maxDex: 1, bab: [11, 27],
    attacks: [[slam(22, '2d6+12', { name: 'Fist of thunder', strength: 1 }, plus('3d6', 'sonic'), own.stormFists()), slam(22, '2d6+12', { name: 'Fist of lightning', strength: 1 }, plus('3d6', 'electricity'), own.stormFists({ sense: 'blinded' }))]],
    dr: '15/chaotic', fastHealing: 10, sr: 25, saves: [7, 6, 8], scores: [35, 13, null, 12, 17, 18], skills: `concentration 13, diplomacy 6, knowledge (religion) 10, listen 16, search 10, sense motive 12, spot 16, ${TRACKS}`, racialSkills: '4 concentration, listen, spot',
    feats: 'Ability Focus (fists), Awesome Blow, Combat Casting, Great Fortitude, Improved Bull Rush, Power Attack', casterLevel: 14,
    atWill: 'air walk, dimension door, fear 18, greater command 19, greater dispel magic, mass inflict light wounds 19, locate creature, true seeing',
    daily: { 1: 'chain lightning 20, circle of death 20, mark of justice, wall of force' }, everyDays: { 7: 'earthquake 22, geas/quest, plane shift 21' }, advancement: '16-28 Large; 29-45 Huge' })),
  monster('Zelekhut', 'Lawful planes', 'The inevitable that runs down fugitives from justice.', () => ({
    ...inevitable('It is built like a centaur, and counts as having Mounted Combat. Its wings and chains spring out or fold away as a free action. It cuts off escape, holds any defenders, and trips or disarms its quarry. Out of its barding it runs 50 feet and flies 60.'),
    cr: 9, is: ['LN', 'Large', 'Construct', 'extraplanar', 'lawful'], hd: ['8d10+30', 74], init: 0, speed: '35, fly 40 (average)', ac: [27, 9, 27, { natural: 10, armor: 8 }], maxDex: 1, bab: [6, 15],
    attacks: [two(weapon('Spiked chain', ['piercing'])(10, '2d6+5', plus('1d6', 'electricity')))], dr: '10/chaotic', fastHealing: 5, sr: 20,
    saves: [4, 2, 5], scores: [21, 11, null, 10, 17, 15], skills: `diplomacy 4, listen 9, search 9, sense motive 12, spot 9, ${TRACKS}`, racialSkills: '4 search, sense motive', feats: 'Great Fortitude, Ride-By Attack, Spirited Charge', casterLevel: 8,
    atWill: 'clairaudience/clairvoyance, dimensional anchor, dispel magic, fear 16, hold person 15, locate creature, true seeing', daily: { 3: 'hold monster 17, mark of justice' }, everyDays: { 7: 'lesser geas 16' }, advancement: '9-16 Large; 17-24 Huge', la: 7 })),
];
