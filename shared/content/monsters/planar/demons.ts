import type { Size } from '../../../model/vocabulary';
import { damage } from '../../spells/notation';
import { web } from '../abilities/brute-force';
import { summon } from '../abilities/calling';
import { alternateForm } from '../abilities/shapes';
import { monster, type Monster } from '../monster';
import { richInGoods } from '../natural/words';
import { constrict, deathThroes, poison } from '../special-attacks';
import type { StatBlock } from '../stat-block';
import { bite, claw, grab, grabs, longsword, plus, slam, tail, talon, times, two, weapon } from '../weapons';
import {
  crushingCoils,
  danceOfRuin,
  flamingBody,
  hezrouStench,
  kiss,
  nimbus,
  planeShift,
  protectiveSlime,
  rendArmor,
  spores,
  stunningScreech,
  vorpalSword,
  whipEntangle,
} from './abilities/demons';
import { magic } from './words';

const demon = (name: string, summary: string, size: Size, block: () => Omit<StatBlock, 'is'>): Monster =>
  monster(name, 'Chaotic evil planes', summary, () => {
    const own = {
      immune: 'electricity, poison',
      resist: { acid: 10, cold: 10, fire: 10 },
      languages: 'Abyssal, Celestial, Draconic',
      ...block(),
    };
    return {
      ...own,
      is: ['CE', size, 'Outsider', 'chaotic', 'evil', 'extraplanar'],
      has: `demon traits, ${own.has ?? ''}`,
    };
  });

const calling = (calls: string, spellLevel: number, uses = 1) =>
  summon({ name: 'Summon demon', calls, spellLevel, uses });

// prettier-ignore
export const demons: Monster[] = [
  demon('Dretch', 'The whimpering rabble of the demon hordes.', 'Small', () => ({
    description: 'Four feet tall, slow and stupid. Dretches call more of their kind at once, and run at the first setback unless something worse is behind them. Its telepathy reaches only those who know Abyssal.',
    cr: 2, aligned: 'always', hd: ['2d8+4', 13], init: 0, speed: 20, ac: [16, 11, 16, 5], bab: [2, -1],
    attacks: [[two(claw(4, '1d6+1')), bite(2, '1d4')]], specials: [calling('1 Dretch 35%', 1)],
    saves: [5, 3, 3], scores: [12, 10, 14, 5, 11, 11], skills: 'hide 9, listen 5, move silently 5, search 2, spot 5, survival 0 (2 following tracks)',
    feats: 'Multiattack', has: 'telepathy', dr: '5/cold iron or good', casterLevel: 2, daily: { 1: 'scare 12, stinking cloud 13' }, languages: 'Abyssal (understands)',
    organization: 'Alone, a pair, 3–5, 6–15, or a mob of 10–40', treasure: 'none', advancement: '3-6 Small', la: 2 })),
  demon('Quasit', 'A tiny demon familiar that spies unseen.', 'Tiny', () => ({
    description: 'Eighteen inches tall, and a coward. It creeps up unseen, and covers its escape with cause fear, which fills a 30-foot radius. Each has one or two other forms, in which it has no poison. Its commune answers six questions.',
    cr: 2, aligned: 'always', hd: ['3d8', 13], init: 7, speed: '20, fly 50 (perfect)', ac: [18, 15, 15, 3], bab: [3, -6],
    attacks: [[two(claw(8, '1d3-1', poison(13, '1d4 dex', '2d4 dex'))), bite(3, '1d4-1')]], specials: [alternateForm({ forms: 'Bat; Medium Monstrous Centipede; Toad; Wolf' })],
    saves: [3, 6, 4], scores: [8, 17, 10, 10, 12, 10], skills: 'bluff 6, diplomacy 2, disguise 0 (2 acting), hide 17, intimidate 2, knowledge (the planes) 6, listen 7, move silently 9, search 6, spellcraft 6, spot 6',
    feats: 'Improved Initiative, Weapon Finesse', dr: '5/cold iron or good', fastHealing: 2, immune: 'poison', resist: { fire: 10 }, casterLevel: 6, atWill: 'detect good, detect magic, invisibility (self only)', daily: { 1: 'cause fear 11' }, languages: 'Abyssal, Common', everyDays: { 7: 'commune @12' },
    organization: 'Alone', treasure: 'none', advancement: '4-6 Tiny' })),
  demon('Babau', 'A gaunt demon assassin, slick with acid.', 'Medium', () => ({
    description: 'Six feet tall. It waits in ambush, and goes for the strongest foe first.',
    cr: 6, aligned: 'always', hd: ['7d8+35', 66], init: 1, speed: 30, ac: [19, 11, 18, 8], bab: [7, 12],
    attacks: [[two(claw(12, '1d6+5')), bite(7, '1d6+2')]], specials: [protectiveSlime(), calling('1 Babau 40%', 3)],
    saves: [10, 6, 6], scores: [21, 12, 20, 14, 13, 16], skills: 'climb 15, disable device 12, disguise 13, escape artist 11, hide 19, listen 19, move silently 19, open lock 11, search 20, sleight of hand 11, survival 1 (3 following tracks), use rope 1 (3 with bindings)', racialSkills: '8 hide, listen, move silently, search',
    feats: 'Cleave, Multiattack, Power Attack', has: 'sneak attack +2d6, telepathy', dr: '10/cold iron or good', sr: 14, casterLevel: 7, atWill: 'darkness, dispel magic, greater teleport (self only), see invisibility',
    organization: 'Alone, or 3–6', treasure: 'standard', advancement: '8-14 Large; 15-21 Huge' })),
  demon('Succubus', 'A demon temptress whose kiss takes a level, and asks for another.', 'Medium', () => ({
    description: 'She shuns a fight. In a humanoid shape, which she can keep as long as she likes, she wins a victim’s trust and gets it alone.',
    cr: 7, aligned: 'always', hd: ['6d8+6', 33], init: 1, speed: '30, fly 50 (average)', ac: [20, 11, 19, 9], bab: [6, 7],
    attacks: [two(claw(7, '1d6+1'))], specials: [kiss(), calling('1 Vrock 30%', 3)],
    saves: [6, 6, 7], scores: [13, 13, 13, 16, 14, 26], skills: 'bluff 19, concentration 10, diplomacy 12, disguise 17 (19 acting; 27 while polymorphed), escape artist 10, hide 10, intimidate 19, knowledge (the planes) 12, listen 19, move silently 10, search 12, spot 19, survival 2 (4 following tracks), use rope 1 (3 with bindings)', racialSkills: '8 listen, spot',
    feats: 'Dodge, Mobility, Persuasive', has: 'telepathy, tongues', dr: '10/cold iron or good', sr: 18, casterLevel: 12, atWill: 'charm monster 22, detect good, detect thoughts 20, ethereal jaunt (self only), greater teleport (self only), polymorph (humanoids only), suggestion 21',
    organization: 'Alone', treasure: 'standard', advancement: '7-12 Medium', la: 6 })),
  demon('Vrock', 'A vulture demon that screeches and sheds burrowing spores.', 'Large', () => ({
    description: 'Eight feet tall. It drops into the thick of a fight whatever the odds.',
    cr: 9, aligned: 'always', hd: ['10d8+70', 115], init: 2, speed: '30, fly 50 (average)', ac: [22, 11, 20, 11], bab: [10, 20],
    attacks: [[two(claw(15, '2d6+6')), bite(13, '1d8+3'), two(talon(13, '1d6+3'))]], specials: [spores(), stunningScreech(), danceOfRuin(), calling('2d10 Dretch 35%; 1 Vrock 35%', 3)],
    saves: [14, 9, 10], scores: [23, 15, 25, 14, 16, 16], skills: 'concentration 20, diplomacy 5, hide 11, intimidate 16, knowledge (the planes) 15, listen 24, move silently 15, search 15, sense motive 16, spellcraft 15, spot 24, survival 3 (5 following tracks)', racialSkills: '8 listen, spot',
    feats: 'Cleave, Combat Reflexes, Multiattack, Power Attack', has: 'telepathy', dr: '10/good', sr: 17, casterLevel: 12, atWill: 'greater teleport (self only), mirror image, telekinesis 18', daily: { 1: 'heroism' },
    organization: 'Alone, a pair, 3–5, or 6–10', treasure: 'standard', advancement: '11-14 Large; 15-30 Huge', la: 8 })),
  demon('Bebilith', 'A spider that hunts demons and peels off armor.', 'Huge', () => ({
    description: 'Its legs span 14 feet. It webs one victim away from the rest, and if it is losing it bites and leaves the venom to work. The venom spoils at once in air. Its web has a range of 30 feet, and three times in four does not catch fire.',
    leftToDm: ['Fire catches in its web only one time in four.'],
    cr: 10, aligned: 'always', hd: ['12d8+96', 150], init: 5, speed: '40, climb 20', reach: 10, ac: [22, 9, 21, 13], bab: [12, 29],
    attacks: [[bite(19, '2d6+9', poison(24, '1d6 con', '2d6 con')), two(claw(14, '2d4+4'))]], specials: [web({ feet: 30, dc: 24, burst: 0, hp: 14, uses: 4 }), rendArmor(), planeShift()],
    saves: [16, 9, 9], scores: [28, 12, 26, 11, 13, 13], skills: 'climb 24, diplomacy 3, hide 16, jump 28, listen 16, move silently 16, search 15, sense motive 16, spot 16, survival 1 (3 following tracks)', racialSkills: '8 hide',
    feats: 'Cleave, Improved Grapple, Improved Initiative, Power Attack, Track', has: 'scent, telepathy', dr: '10/good', immune: '', resist: {}, casterLevel: 12, atWill: 'plane shift (self only)', languages: 'Abyssal (understands)',
    organization: 'Alone', treasure: 'none', advancement: '13-18 Huge; 19-36 Gargantuan' })),
  demon('Hezrou', 'A stinking toad demon that wades into the thick of it.', 'Large', () => ({
    description: 'Eight feet tall. It opens with blasphemy, and pushes in among its foes so that they all smell it.',
    cr: 11, aligned: 'always', hd: ['10d8+93', 138], init: 0, speed: 30, ac: [23, 9, 23, 14], bab: [10, 19],
    attacks: [[bite(14, '4d4+5'), two(claw(9, '1d8+2', grab))]], specials: [hezrouStench(), calling('4d10 Dretch 35%; 1 Hezrou 35%', 4)],
    saves: [16, 7, 9], scores: [21, 10, 29, 14, 14, 18], skills: 'climb 18, concentration 22, escape artist 13, hide 13, intimidate 17, listen 23, move silently 13, search 15, spellcraft 15, spot 23, survival 2 (4 following tracks), use rope 0 (2 with bindings)', racialSkills: '8 listen, spot',
    feats: 'Blind-Fight, Cleave, Power Attack, Toughness', has: 'telepathy', dr: '10/good', sr: 19, casterLevel: 13, atWill: 'chaos hammer 18, greater teleport (self only), unholy blight 18', daily: { 3: 'blasphemy 21, gaseous form' }, leftToDm: ['It can grab only when both claws hit.'],
    organization: 'Alone, or 2–4', treasure: 'standard', advancement: '11-15 Large; 16-30 Huge', la: 9 })),
  demon('Glabrezu', 'A pincered demon that tempts with power.', 'Huge', () => ({
    description: 'Fifteen feet tall. It would rather bargain, and grants a mortal’s wish for a dreadful price unless the wish itself does harm. In a fight it opens with confusion.',
    cr: 13, aligned: 'always', hd: ['12d8+120', 174], init: 0, speed: 40, ac: [27, 8, 27, 19], bab: [12, 30],
    attacks: [[two(claw(20, '2d8+10', grabs('Medium'), { name: 'Pincer' })), two(claw(18, '1d6+5')), bite(18, '1d8+5')]], specials: [calling('4d10 Dretch 50%; 1d2 Vrock 50%; 1 Glabrezu 20%', 4)],
    saves: [18, 8, 11], scores: [31, 10, 31, 16, 16, 20], skills: 'bluff 22, concentration 25, diplomacy 9, disguise 5 (7 acting), intimidate 24, knowledge (arcana) 18, knowledge (the planes) 18, listen 26, move silently 18, search 18, sense motive 18, spellcraft 18, spot 26, survival 3 (5 following tracks)', racialSkills: '8 listen, spot',
    feats: 'Cleave, Great Cleave, Multiattack, Persuasive, Power Attack', has: 'telepathy, true seeing', dr: '10/good', sr: 21, casterLevel: 14, atWill: 'chaos hammer 19, confusion 19, dispel magic, greater teleport (self only), mirror image, reverse gravity 22, unholy blight 19', daily: { 1: 'power word stun' }, everyDays: { 30: 'wish (for a mortal)' },
    organization: 'Alone, or with a succubus and 2–5 vrocks', treasure: richInGoods, advancement: '13-18 Huge; 19-36 Gargantuan' })),
  demon('Nalfeshnee', 'A bloated boar-ape demon that judges the damned.', 'Huge', () => ({
    description: 'Over 20 feet tall, on absurd little wings. It dazes its foes and butchers them while they stand.',
    cr: 14, aligned: 'always', hd: ['14d8+112', 175], init: 1, speed: '30, fly 40 (poor)', ac: [27, 9, 26, 18], bab: [14, 29],
    attacks: [[bite(20, '2d8+7'), two(claw(17, '1d8+3'))]], specials: [nimbus(), calling('1d4 Vrock 50%; 1d4 Hezrou 50%; 1 Glabrezu 50%; 1 Nalfeshnee 20%', 5, 2)],
    saves: [17, 10, 15], scores: [25, 13, 27, 22, 22, 20], skills: 'bluff 22, concentration 25, diplomacy 26, disguise 5 (7 acting), hide 10, intimidate 22, knowledge (arcana) 23, listen 31, move silently 18, search 23, sense motive 23, spellcraft 25 (27 with scrolls), spot 31, survival 6 (8 following tracks), use magic device 22 (24 with scrolls)', racialSkills: '8 listen, spot',
    feats: 'Cleave, Improved Bull Rush, Multiattack, Power Attack, Weapon Focus (bite)', has: 'telepathy, true seeing', dr: '10/good', sr: 22, casterLevel: 12, atWill: 'call lightning 18, feeblemind 20, greater dispel magic, greater teleport (self only), slow 18, unholy aura 23',
    organization: 'Alone, or with a hezrou and 2–5 vrocks', treasure: richInGoods, advancement: '15-20 Huge; 21-42 Gargantuan' })),
  demon('Marilith', 'A serpent-tailed demon general with six swords.', 'Large', () => ({
    description: 'Nine feet tall, and twenty to the tip of her tail. She studies the ground and her foes before she strikes, and fights with all six arms at no penalty.',
    cr: 17, aligned: 'always', hd: ['16d8+144', 216], init: 4, speed: 40, ac: [29, 13, 25, 16], bab: [16, 29],
    attacks: [[longsword([25, 20, 15, 10], '2d6+9'), times(5, longsword(25, '2d6+4')), tail(22, '4d6+4', grab)], [times(6, slam(24, '1d8+9')), tail(22, '4d6+4', grab)]], specials: [constrict('4d6+13'), crushingCoils(), calling('4d10 Dretch 50%; 1d4 Hezrou 50%; 1 Nalfeshnee 50%; 1 Glabrezu 20%; 1 Marilith 20%', 5)],
    saves: [19, 14, 14], scores: [29, 19, 29, 18, 18, 24], skills: 'bluff 26, concentration 28, diplomacy 30, disguise 7 (9 acting), hide 19, intimidate 28, listen 31, move silently 23, search 23, sense motive 23, spellcraft 23 (25 with scrolls), spot 31, survival 4 (6 following tracks), use magic device 26 (28 with scrolls)', racialSkills: '8 listen, spot',
    has: 'telepathy, true seeing', dr: '10/good and cold iron', sr: 25, feats: 'Combat Expertise, Combat Reflexes, Multiattack, Multiweapon Fighting, Power Attack, Weapon Focus (longsword)', casterLevel: 16, atWill: 'align weapon, blade barrier 23, greater teleport (self only), magic weapon, polymorph, project image 23, see invisibility, telekinesis 22, unholy aura 25',
    organization: 'Alone, or a pair', treasure: { ...richInGoods, plus: '1d4 magic weapons' }, advancement: '17-20 Large; 21-48 Huge' })),
  demon('Balor', 'A demon prince of flame and shadow, which explodes when slain.', 'Large', () => ({
    description: 'Twelve feet tall. Under unholy aura it opens with fire storm or implosion and a quickened telekinesis, follows with insanity or power word stun, and then closes with sword and whip. It may fly off with whoever the whip has caught.',
    cr: 20, aligned: 'always', hd: ['20d8+200', 290], init: 11, speed: '40, fly 90 (good)', reaches: { '+1 flaming whip': 20 }, ac: [35, 16, 28, 19], bab: [20, 36],
    attacks: [[longsword([31, 26, 21, 16], '2d6+8', magic(1, 'vorpal', 'longsword')), weapon('Whip', ['bludgeoning', 'slashing'])([30, 25], '1d4+4', { name: '+1 flaming whip', enhancement: 1 }, plus('1d6', 'fire'), whipEntangle())], longsword(33, '2d6+8', magic(1, 'vorpal', 'longsword')), two(slam(31, '1d10+7'))], specials: [deathThroes(30, damage('100')), flamingBody(), vorpalSword(), calling('4d10 Dretch; 1d4 Hezrou; 1 Nalfeshnee; 1 Glabrezu; 1 Marilith; 1 Balor', 9)],
    saves: [22, 19, 19], scores: [35, 25, 31, 24, 24, 26], skills: 'bluff 31, concentration 33, diplomacy 35, disguise 8 (10 acting), hide 26, intimidate 33, knowledge (the planes) 30, knowledge (religion) 30, listen 38, move silently 30, search 30, sense motive 30, spellcraft 30 (32 with scrolls), spot 38, survival 7 (9 following tracks), use magic device 31 (33 with scrolls)', racialSkills: '8 listen, spot',
    has: 'telepathy, true seeing', dr: '15/cold iron and good', sr: 28, immune: 'electricity, fire, poison', resist: { acid: 10, cold: 10 }, feats: 'Cleave, Improved Initiative, Improved Two-Weapon Fighting, Power Attack, Quicken Spell-Like Ability (telekinesis), Two-Weapon Fighting, Weapon Focus (longsword)', casterLevel: 20, atWill: 'blasphemy 25, dominate monster 27, greater dispel magic, greater teleport (self only), insanity 25, power word stun, telekinesis 23, unholy aura 26', daily: { 1: 'fire storm 26, implosion 27' },
    organization: 'Alone, or with a marilith and 2–5 hezrous', treasure: { ...richInGoods, plus: 'its sword and whip' }, advancement: '21-30 Large; 31-60 Huge' })),
];
