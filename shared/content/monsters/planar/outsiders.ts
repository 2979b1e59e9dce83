import { monster, type Monster } from '../monster';
import { poison } from '../special-attacks';
import {
  bite,
  claw,
  crossbow,
  grabs,
  javelin,
  longbow,
  longsword,
  rapier,
  shortSword,
  sting,
  tail,
  times,
  touch,
  trident,
  two,
} from '../weapons';
import { formianHiveMind, taskmasterRule, workersCure, workersMend } from './abilities/formians';
import {
  animateObjects,
  corporealInstability,
  planewalk,
  positiveEnergyLash,
  xillBite,
  xillImplant,
} from './abilities/outsiders';

const formian = {
  languages: '',
  immune: 'cold, petrification, poison',
  resist: { electricity: 10, fire: 10, sonic: 10 },
};

// prettier-ignore
export const outsiders: Monster[] = [
  monster('Aasimar', 'Temperate plains', 'A human with a trace of celestial blood.', () => ({
    description: 'A 1st-level warrior in scale mail, without which its speed is 30 feet. Silver hair or golden eyes may show its descent. Its daylight is cast at its class level.',
    cr: 1 / 2, is: ['NG', 'Medium', 'Outsider', 'native'], aligned: 'usually', hd: ['1d8+1', 5], class: 'Warrior', init: 4, speed: 20, ac: [16, 10, 16, { scale: 4, shield: 2 }], bab: [1, 2],
    attacks: [longsword(2, '1d8+1'), crossbow(1, '1d8')],
    saves: [3, 0, 0], scores: [13, 11, 12, 10, 11, 10], skills: 'heal 4, knowledge (religion) 1, listen 3, ride 1, spot 3', racialSkills: '2 listen, spot',
    maxDex: 3, feats: 'Improved Initiative', languages: 'Celestial, Common', resist: { acid: 5, cold: 5, electricity: 5 }, daily: { 1: 'daylight' },
    organization: 'Alone, a pair, or 3–4', treasure: 'standard', advancement: 'class', la: 1, favoredClass: 'Paladin', adjustments: { wis: 2, cha: 2 } })),
  monster('Tiefling', 'Temperate plains', 'A human with a trace of fiendish blood.', () => ({
    description: 'A 1st-level warrior, who would rather ambush than fight fair. Small horns or a smell of brimstone may show its descent. Its darkness is cast at its class level.',
    cr: 1 / 2, is: ['NE', 'Medium', 'Outsider', 'native'], aligned: 'usually', hd: ['1d8+1', 5], class: 'Warrior', init: 1, speed: 30, ac: [15, 11, 14, { armor: 3, shield: 1 }], bab: [1, 2],
    attacks: [rapier(3, '1d6+1'), crossbow(2, '1d8')],
    saves: [3, 1, -1], scores: [13, 13, 12, 12, 9, 6], skills: 'bluff 4, hide 5, move silently 1, sleight of hand 1', racialSkills: '2 bluff, hide',
    feats: 'Weapon Focus (rapier)', languages: 'Common, Infernal', resist: { cold: 5, electricity: 5, fire: 5 }, daily: { 1: 'darkness' },
    organization: 'Alone, a pair, or 3–4', treasure: 'standard', advancement: 'class', la: 1, favoredClass: 'Rogue', adjustments: { dex: 2, int: 2, cha: -2 } })),
  monster('Chaos Beast', 'Limbo', 'A churning mass whose touch melts the body.', () => ({
    description: 'Whatever limbs it has at the moment, it manages only two blows a round.',
    cr: 7, is: ['CN', 'Medium', 'Outsider', 'chaotic', 'extraplanar'], aligned: 'always', hd: ['8d8+8', 44], init: 5, speed: 20, ac: [16, 11, 15, 5], bab: [8, 10],
    attacks: [two(claw(10, '1d3+2', corporealInstability()))],
    saves: [7, 7, 6], scores: [14, 13, 13, 10, 10, 10], skills: 'climb 13, escape artist 12, hide 12, jump 9, listen 11, search 11, spot 11, survival 0 (2 following tracks), tumble 14, use rope 1 (3 with bindings)',
    feats: 'Dodge, Improved Initiative, Mobility', has: 'immunity to transformation', immune: 'critical hits', sr: 15, languages: '',
    organization: 'Alone', treasure: 'none', advancement: '9-12 Medium; 13-24 Large' })),
  monster('Formian Worker', 'Lawful planes', 'The laborer of a race half ant and half centaur.', () => ({
    description: 'Three feet long. It cannot speak, and fights only for its hive.',
    cr: 1 / 2, is: ['LN', 'Small', 'Outsider', 'extraplanar', 'lawful'], aligned: 'always', hd: ['1d8+1', 5], init: 2, speed: 40, ac: [17, 13, 15, 4], bab: [1, -2],
    attacks: [bite(3, '1d4+1')], specials: [formianHiveMind(), workersCure(), workersMend()],
    saves: [3, 4, 2], scores: [13, 14, 13, 6, 10, 9], skills: 'climb 10, craft (stonemasonry) 5, hide 6, listen 4, search 2, spot 4',
    ...formian, feats: 'Skill Focus (craft)', languages: '', organization: '2–4, or 7–18', treasure: 'none', advancement: '2-3 Medium' })),
  monster('Formian Warrior', 'Lawful planes', 'The stinging soldier of a formian hive.', () => ({
    description: 'Five feet long. It speaks only through the hive mind, and a troop fights as one.',
    cr: 3, is: ['LN', 'Medium', 'Outsider', 'extraplanar', 'lawful'], aligned: 'always', hd: ['4d8+8', 26], init: 3, speed: 40, ac: [18, 13, 15, 5], bab: [4, 7],
    attacks: [[sting(7, '2d4+3', poison(14, '1d6 str')), two(claw(5, '1d6+1')), bite(5, '1d4+1')]], specials: [formianHiveMind()],
    saves: [6, 7, 5], scores: [17, 16, 14, 10, 12, 11], skills: 'climb 10, hide 10, jump 14, listen 8, move silently 10, search 7, spot 8, survival 1 (3 following tracks), tumble 12',
    ...formian, feats: 'Dodge, Multiattack', sr: 18, languages: '', organization: 'Alone, 2–4, or 6–11', treasure: 'none', advancement: '5-8 Medium; 9-12 Large' })),
  monster('Formian Taskmaster', 'Lawful planes', 'A formian that presses other creatures into service.', () => ({
    description: 'It feeds on the minds of its slaves, and lets them do the fighting.',
    cr: 7, is: ['LN', 'Medium', 'Outsider', 'extraplanar', 'lawful'], aligned: 'always', hd: ['6d8+12', 39], init: 7, speed: 40, ac: [19, 13, 16, 6], bab: [6, 10],
    attacks: [[sting(10, '2d4+4', poison(15, '1d6 str')), two(claw(8, '1d6+2'))]], specials: [taskmasterRule(), formianHiveMind()],
    saves: [7, 8, 8], scores: [18, 16, 14, 11, 16, 19], skills: 'climb 13, diplomacy 6, hide 12, intimidate 13, listen 12, move silently 12, search 9, sense motive 12, spot 12, survival 3 (5 following tracks)',
    ...formian, feats: 'Dodge, Improved Initiative, Multiattack', has: 'dominated creature, telepathy', sr: 21, languages: '',
    organization: 'Alone, or 2–4, each with a slave', treasure: 'standard', advancement: '7-9 Medium; 10-12 Large' })),
  monster('Formian Myrmarch', 'Lawful planes', 'An officer of the formians, with a mind of its own.', () => ({
    description: 'Seven feet long, in a bronze helm. It commands well, unless there is something chaotic to destroy. It sometimes coats its javelins with its own venom.',
    cr: 10, is: ['LN', 'Large', 'Outsider', 'extraplanar', 'lawful'], aligned: 'always', hd: ['12d8+48', 102], init: 8, speed: 50, reach: 5, ac: [28, 13, 24, 15], bab: [12, 20],
    attacks: [[sting(15, '2d4+4', poison(20, '2d6 dex')), bite(13, '2d6+2')], javelin([15, 10], '1d6+4')], specials: [formianHiveMind()],
    saves: [12, 12, 11], scores: [19, 18, 18, 16, 16, 17], skills: 'climb 19, concentration 18, diplomacy 20, hide 15, knowledge (the planes) 18, listen 18, move silently 19, search 18, sense motive 18, spot 18, survival 3 (5 following tracks)',
    ...formian, feats: 'Dodge, Improved Initiative, Mobility, Multiattack, Spring Attack', languages: 'Common, Formian', fastHealing: 2, sr: 25, casterLevel: 12, atWill: 'charm monster 17, clairaudience/clairvoyance, detect chaos, detect thoughts 15, greater teleport, magic circle against chaos', daily: { 1: 'dictum 20, order’s wrath 17' },
    organization: 'Alone, 2–4, or one with 7–18 workers and 6–11 warriors', treasure: 'standard', advancement: '13-18 Large; 19-24 Huge' })),
  monster('Formian Queen', 'Lawful planes', 'The unmoving mind at the heart of a hive.', () => ({
    description: 'Ten feet long. She cannot move, and fails every Reflex save, but she casts as a sorcerer of level 17.',
    cr: 17, is: ['LN', 'Large', 'Outsider', 'extraplanar', 'lawful'], aligned: 'always', hd: ['20d8+100', 190], init: -5, speed: 0, reach: 5, ac: [23, 9, 23, 14], bab: [20, 24],
    attacks: [], specials: [formianHiveMind()],
    saves: [19, 0, 19], scores: [null, null, 20, 20, 20, 21], skills: 'appraise 28, bluff 28, concentration 28, diplomacy 32, disguise 5 (7 acting), intimidate 30, knowledge (arcana) 28, knowledge (history) 28, knowledge (the planes) 28, listen 30, sense motive 28, spellcraft 28 (30 with scrolls), spot 30, use magic device 28 (30 with scrolls)',
    ...formian, feats: 'Alertness, Craft Wondrous Item, Eschew Materials, Great Fortitude, Improved Counterspell, Iron Will, Maximize Spell, Spell Focus (enchantment)', bonusFeats: 'Eschew Materials', languages: 'Common, Formian', has: 'telepathy 264000 ft.', fastHealing: 2, sr: 30, casterLevel: 17, atWill: 'calm emotions 17, charm monster 19, clairaudience/clairvoyance, detect chaos, detect thoughts, dictum 22, divination, hold monster 20, magic circle against chaos, order’s wrath 19, shield of law 23, true seeing', casts: ['Sorcerer', [6, 8, 7, 7, 7, 7, 6, 6, 4], 'acid splash, arcane mark, daze, detect magic, light, mage hand, read magic, resistance, touch of fatigue', 'comprehend languages, identify, mage armor, magic missile, shield', 'hypnotic pattern, invisibility, protection from arrows, resist energy, scorching ray', 'dispel magic, heroism, nondetection, slow', 'black tentacles, confusion, detect scrying, scrying', 'cone of cold, dismissal, teleport, wall of force', 'analyze dweomer, geas/quest, repulsion', 'summon monster VII, vision, waves of exhaustion', 'prismatic wall, temporal stasis'],
    organization: 'A hive of 100–400 workers, 11–40 warriors, 4–7 taskmasters with slaves, and 5–8 myrmarchs', treasure: 'double', advancement: '21-30 Huge; 31-40 Gargantuan' })),
  monster('Ravid', 'Positive Energy Plane', 'A glowing serpent that brings furniture to life.', () => ({
    description: 'Seven feet long. It fights only in defense, and is never without an animated object to guard it.',
    leftToDm: ['Where it cannot fly, it has only one action in a round.'],
    cr: 5, is: ['N', 'Medium', 'Outsider', 'extraplanar'], aligned: 'always', hd: ['3d8+3', 16], init: 4, speed: '20, fly 60 (perfect)', ac: [25, 10, 25, 15], bab: [3, 4],
    attacks: [[tail(4, '1d6+1', positiveEnergyLash()), claw(2, '1d4', positiveEnergyLash())], [touch(4, null, { name: 'Tail touch' }, positiveEnergyLash()), touch(2, null, { name: 'Claw touch' }, positiveEnergyLash())]], specials: [animateObjects()],
    saves: [4, 3, 4], scores: [13, 10, 13, 7, 12, 14], skills: 'escape artist 6, hide 6, listen 7, move silently 6, spot 7, survival 7, use rope 0 (2 with bindings)',
    feats: 'Improved Initiative, Multiattack', has: 'flight', immune: 'fire', languages: '',
    organization: 'Alone, with its objects', treasure: 'none', advancement: '4 Medium; 5-9 Large' })),
  monster('Xill', 'Ethereal Plane', 'A four-armed raider that carries off living nests.', () => ({
    description: 'Under 5 feet tall. It waits on the Ethereal Plane, and keeps two claws free to seize a host for its eggs.',
    cr: 6, is: ['LE', 'Medium', 'Outsider', 'extraplanar'], aligned: 'always', hd: ['5d8+10', 32], init: 7, speed: 40, ac: [20, 13, 17, 7], bab: [5, 7],
    attacks: [[shortSword(5, '1d6+2'), shortSword(5, '1d6+1'), two(claw(5, '1d4+1', grabs('Medium')))], [claw(5, '1d4+2', grabs('Medium')), times(3, claw(5, '1d4+1', grabs('Medium')))], two(longbow(4, '1d8'))], alsoAttacks: [shortSword(7, '1d6+2'), claw(7, '1d4+2', grabs('Medium')), longbow(8, '1d8')], specials: [xillBite(), xillImplant(), planewalk()],
    saves: [6, 7, 5], scores: [15, 16, 15, 12, 12, 11], skills: 'balance 13, climb 10, diplomacy 2, escape artist 11, intimidate 8, listen 9, move silently 11, sense motive 8, spot 9, tumble 11, use rope 3 (5 with bindings)',
    feats: 'Improved Initiative, Multiattack, Multiweapon Fighting', bonusFeats: 'Multiattack', languages: 'Infernal', sr: 21,
    organization: 'Alone, or 2–5', treasure: 'standard', advancement: '6-8 Medium; 9-15 Large', la: 4 })),
  monster('Triton', 'Temperate aquatic', 'A silver-skinned warden of the deep.', () => ({
    description: 'It keeps to itself, but defends its home fiercely. Away from there it nearly always rides a porpoise or the like. It most often summons a water elemental.',
    cr: 2, is: ['NG', 'Medium', 'Outsider', 'native', 'water'], aligned: 'usually', hd: ['3d8+3', 16], init: 0, speed: '5, swim 40', ac: [16, 10, 16, 6], bab: [3, 4],
    attacks: [trident(4, '1d8+1'), crossbow(3, '1d10', { name: 'Heavy crossbow', weapon: { kind: 'heavy crossbow' } })],
    saves: [4, 3, 4], scores: [12, 10, 12, 13, 13, 11], skills: 'craft (coral) 7, diplomacy 2, hide 6, listen 7, move silently 6, ride 6, search 7, sense motive 7, spot 7, survival 7 (9 following tracks), swim 9', racialSkills: '8 swim',
    feats: 'Mounted Combat, Ride-By Attack', languages: 'Aquan, Common', casterLevel: 7, daily: { 1: 'summon nature’s ally IV' },
    organization: '2–5, 6–11, or 20–80', treasure: 'standard', advancement: '4-9 Medium', la: 2 })),
];
