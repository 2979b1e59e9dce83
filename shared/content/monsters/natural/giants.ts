import { monster, type Monster } from '../monster';
import { rend } from '../special-attacks';
import {
  battleaxe,
  bite,
  claw,
  greataxe,
  greatclub,
  greatsword,
  javelin,
  longbow,
  morningstar,
  plus,
  rock,
  slam,
  two,
} from '../weapons';
import { richInGoods, withGear } from './words';

// prettier-ignore
export const giants: Monster[] = [
  monster('Ogre', 'Temperate hills', 'Nine feet of appetite with a tree limb.', () => ({
    description: 'About 600 pounds, in stinking hides, without which its speed is 40. It likes an ambush and long odds in its favor.',
    cr: 3, is: ['CE', 'Large', 'Giant'], aligned: 'usually', hd: ['4d8+11', 29], init: -1, speed: 30, ac: [16, 8, 16, { natural: 5, hide: 3 }], bab: [3, 12],
    attacks: [greatclub(8, '2d8+7'), javelin(1, '1d8+5')], saves: [6, 0, 1], scores: [21, 8, 15, 6, 10, 7], skills: 'climb 5, listen 2, spot 2',
    feats: 'Toughness, Weapon Focus (greatclub)', has: 'darkvision, low-light vision', languages: 'Giant',
    organization: 'Alone, a pair, or 3–8', treasure: 'standard', advancement: 'class', la: 2, favoredClass: 'Barbarian' })),
  monster('Ogre Barbarian', 'Temperate hills', 'The one that the other ogres are afraid of.', () => ({
    description: 'An ogre chief with four levels of barbarian. Its figures hold its gear.',
    cr: 7, is: ['CE', 'Large', 'Giant'], aligned: 'usually', hd: ['4d8+4d12+35', 79], levels: { Barbarian: 4 }, init: 0, speed: 40, ac: [19, 10, 19, { natural: 5, hide: 4, deflection: 1 }], bab: [7, 19],
    attacks: [greatclub([16, 11], '2d8+13', { name: '+1 greatclub', enhancement: 1 }), javelin(6, '1d8+8')],
    saves: [12, 2, 2], scores: [26, 11, 18, 8, 10, 4], skills: 'climb 13, hide -6, jump 17, listen 6, spot 2',
    aliases: ['Ogre, 4th-Level Barbarian'], feats: 'Power Attack, Toughness, Weapon Focus (greatclub)', languages: 'Giant', has: 'darkvision',
    organization: 'Alone, a pair, or with 1–7 ogres', treasure: withGear('+1 hide armor, +1 greatclub, ring of protection +1'), advancement: 'class', la: 2 })),
  monster('Troll', 'Cold mountains', 'A rubbery brute that gets up again unless it is burned.', () => ({
    description: 'Nine feet tall, and it does not fear death. It goes around a fire to reach its foe. A lost limb grows back in 3d6 minutes, or rejoins at once.',
    cr: 5, is: ['CE', 'Large', 'Giant'], aligned: 'usually', hd: ['6d8+36', 63], init: 2, speed: 30, ac: [16, 11, 14, 5], bab: [4, 14],
    attacks: [[two(claw(9, '1d6+6')), bite(4, '1d6+3')]], specials: [rend('2d6+9')], saves: [11, 4, 3], scores: [23, 14, 23, 6, 9, 6], skills: 'listen 5, spot 6',
    regeneration: '5/fire or acid', feats: 'Alertness, Iron Will, Track', has: 'darkvision 90 ft., scent', languages: 'Giant',
    organization: 'Alone, or 2–4', treasure: 'standard', advancement: 'class', la: 5, favoredClass: 'Fighter' })),
  monster('Troll Hunter', 'Cold mountains', 'It has studied elves and humans, as food.', () => ({
    description: 'A troll with six levels of ranger, which tracks by smell at night.',
    cr: 11, is: ['CE', 'Large', 'Giant'], aligned: 'usually', hd: ['6d8+6d8+72', 130], levels: { Ranger: 6 }, init: 1, speed: 30, ac: [21, 10, 20, { natural: 6, armor: 5 }], bab: [10, 21],
    attacks: [[two(claw(16, '1d6+7')), bite(11, '1d6+3')], [battleaxe([17, 12], '2d6+8', { name: '+1 battleaxe', enhancement: 1 }), claw(12, '1d6+3'), bite(12, '1d6+3')], javelin(10, '1d8+7')], specials: [rend('2d6+10')],
    saves: [16, 8, 8], scores: [25, 12, 22, 10, 15, 10], skills: 'knowledge (nature) 6, knowledge (dungeoneering) 6, listen 13, move silently 9, search 6, spot 13, survival 11 (13 above ground; 13 underground; 13 following tracks)',
    aliases: ['Troll Hunter, 6th-Level Ranger'], bonusFeats: 'Endurance, Improved Two-Weapon Fighting, Track, Two-Weapon Fighting', feats: 'Alertness, Cleave, Endurance, Improved Natural Armor, Improved Two-Weapon Fighting, Iron Will, Power Attack, Track, Two-Weapon Fighting', languages: 'Giant', has: 'darkvision 90 ft., scent, favored enemy (elf) +4, favored enemy (human) +2', regeneration: '5/fire or acid', casterLevel: 3, casts: ['Ranger', [0, 2], '', 'entangle, resist energy'],
    organization: 'Alone', treasure: withGear('+1 chain shirt, +1 battleaxe'), la: 5 })),
  monster('Hill Giant', 'Temperate hills', 'A dim bully that opens with boulders.', () => ({
    description: 'Over 10 feet tall. It throws from high ground, then overruns smaller foes. Out of its hides its speed is 40.',
    cr: 7, is: ['CE', 'Large', 'Giant'], aligned: 'often', hd: ['12d8+48', 102], init: -1, speed: 30, ac: [20, 8, 20, { natural: 9, hide: 3 }], bab: [9, 20],
    attacks: [greatclub([16, 11], '2d8+10'), two(slam(15, '1d4+7')), rock(8, '2d6+7')],
    saves: [12, 3, 4], scores: [25, 8, 19, 6, 10, 7], skills: 'climb 7, jump 7, listen 3, spot 6',
    has: 'rock catching, rock throwing', feats: 'Cleave, Improved Bull Rush, Improved Sunder, Power Attack, Weapon Focus (greatclub)', languages: 'Giant',
    organization: 'Alone, 2–5, 6–9 with 2–4 dire wolves, or a tribe of 21–30 with 12–30 dire wolves, 2–4 ogres and 12–22 orcs', treasure: 'standard', advancement: 'class', la: 4, favoredClass: 'Barbarian' })),
  monster('Ettin', 'Cold hills', 'Two heads, two clubs, and one of them always awake.', () => ({
    description: 'Thirteen feet of grime, which likes an ambush. Its speech is a muddle of Giant, Goblin and Orc: each point takes a DC 15 Intelligence check to follow, 10 with two of those languages, or 5 with all. Out of its hides its speed is 40.',
    cr: 6, is: ['CE', 'Large', 'Giant'], aligned: 'usually', hd: ['10d8+20', 65], init: 3, speed: 30, ac: [18, 8, 18, { natural: 7, hide: 3 }], bab: [7, 17],
    attacks: [two(morningstar([12, 7], '2d6+6')), two(javelin(5, '1d8+6'))],
    saves: [9, 2, 5], scores: [23, 8, 15, 6, 10, 11], skills: 'listen 10, search 1, spot 10', racialSkills: '2 listen, search, spot',
    feats: 'Alertness, Improved Initiative, Iron Will, Power Attack', has: 'superior two-weapon fighting', languages: 'Giant, Goblin, Orc',
    organization: 'Alone, 2–4, 1–5 with 1–2 brown bears, or 3–5 with those and 7–12 orcs or 9–16 goblins', treasure: 'standard', advancement: 'class', la: 5 })),
  monster('Ogre Mage', 'Cold hills', 'A cunning, flying ogre that strikes from invisibility.', () => ({
    description: 'Ten feet tall. It relies on its magic, and leaves as a mist if outmatched, flying perfectly at its usual speed. It can rejoin a limb in a minute but not regrow one, and dies if its head is off for 10 minutes.',
    leftToDm: ['In gaseous form it flies at its usual speed. It dies if its head is off for 10 minutes.'],
    cr: 8, is: ['LE', 'Large', 'Giant'], aligned: 'usually', hd: ['5d8+15', 37], init: 4, speed: '40, fly 40 (good)', ac: [18, 9, 18, { natural: 5, armor: 4 }], bab: [3, 12],
    attacks: [greatsword(7, '3d6+7'), longbow(2, '2d6')], saves: [7, 1, 3], scores: [21, 10, 17, 14, 14, 17], skills: 'concentration 11, listen 10, spellcraft 10, spot 10',
    feats: 'Combat Expertise, Improved Initiative', has: 'darkvision 90 ft., flight', regeneration: '5/fire or acid', sr: 19, casterLevel: 9, atWill: 'darkness, invisibility', daily: { 1: 'charm person 14, cone of cold 18, gaseous form, polymorph, sleep 14' }, languages: 'Common, Giant',
    organization: 'Alone, a pair, or 1–2 with 2–4 ogres', treasure: 'double', advancement: 'class', la: 7, favoredClass: 'Sorcerer' })),
  monster('Stone Giant', 'Temperate mountains', 'A shy grey giant, and the best of all rock throwers.', () => ({
    description: 'Twelve feet tall. It stands like a crag, then throws with both hands, and has +4 on its save to catch a rock. Out of its hides its speed is 40.',
    cr: 8, is: ['N', 'Large', 'Giant', 'earth'], aligned: 'usually', hd: ['14d8+56', 119], init: 2, speed: 30, ac: [25, 11, 23, { natural: 11, hide: 3 }], bab: [10, 22],
    attacks: [greatclub([17, 12], '2d8+12'), two(slam(17, '1d4+8')), rock(11, '2d8+12', { strength: 1.5 })],
    saves: [13, 6, 7], scores: [27, 15, 19, 10, 12, 11], skills: 'climb 11, hide 6 (14 among rocks), jump 11, spot 12',
    feats: 'Combat Reflexes, Iron Will, Point Blank Shot, Power Attack, Precise Shot', has: 'darkvision, rock catching, rock throwing', languages: 'Common, Giant', bonuses: [{ stat: 'ref', type: 'racial', amount: 4, when: ['rock'] }],
    organization: 'Alone, 2–5, 6–9 with an elder, or a tribe of 21–30 with 1–3 elders and 3–6 dire bears', treasure: 'standard', advancement: 'class', la: 4, favoredClass: 'Barbarian' })),
  monster('Frost Giant', 'Cold mountains', 'An axe-bearing raider from the glaciers.', () => ({
    description: 'Fifteen feet tall. It hides in snow above a slope, and throws until its foes close. Its clerics have two of Chaos, Destruction, Evil and War.',
    cr: 9, is: ['CE', 'Large', 'Giant', 'cold'], aligned: 'often', hd: ['14d8+70', 133], init: -1, speed: 40, ac: [21, 8, 21, { natural: 9, armor: 4 }], bab: [10, 23],
    attacks: [greataxe([18, 13], '3d6+13'), two(slam(18, '1d4+9')), rock(9, '2d6+9')],
    saves: [14, 3, 6], scores: [29, 9, 21, 10, 14, 11], skills: 'climb 13, craft (weaponsmithing) 6, intimidate 6, jump 17, spot 12',
    feats: 'Cleave, Great Cleave, Improved Overrun, Improved Sunder, Power Attack', has: 'rock catching, rock throwing', languages: 'Common, Giant',
    organization: 'Alone, 2–5, 6–9 with a caster of level 1–5, 2–4 winter wolves and 2–3 ogres, or a tribe of 21–30 with a caster of level 6–7, 12–30 winter wolves, 12–22 ogres and 1–2 young white dragons', treasure: 'standard', advancement: 'class', la: 4 })),
  monster('Frost Giant Jarl', 'Cold mountains', 'The black-hearted king of the glacier.', () => ({
    description: 'A frost giant with eight levels of blackguard. His figures hold his gear.',
    cr: 17, is: ['CE', 'Large', 'Giant', 'cold'], aligned: 'always', hd: ['14d8+8d10+132', 231], levels: { Blackguard: 8 }, init: 5, speed: 30, ac: [29, 10, 28, { natural: 9, armor: 10 }], bab: [18, 33],
    attacks: [greataxe([30, 25, 20, 15], '3d6+18', { name: '+2 frost greataxe', enhancement: 2 }, plus('1d6', 'cold')), two(slam(28, '1d4+11')), rock(18, '2d6+11')],
    saves: [25, 13, 13], scores: [32, 12, 22, 10, 12, 18], skills: 'climb 17, hide 2, jump 17, knowledge (religion) 2, ride 11, spot 5',
    aliases: ['Frost Giant Jarl, 8th-Level Blackguard'], feats: 'Cleave, Great Cleave, Improved Initiative, Improved Sunder, Iron Will, Lightning Reflexes, Power Attack, Quick Draw', languages: 'Common, Giant', has: 'rock catching, rock throwing', resist: { fire: 10 }, casterLevel: 8, casts: ['Blackguard', [0, 3, 1], '', 'cause fear, doom, magic weapon', 'bull’s strength'],
    organization: 'Alone, or with a tribe', treasure: withGear('+2 frost greataxe, +2 full plate, cloak of Charisma +2, ring of minor fire resistance, 2 doses of bloodroot'), advancement: 'class' })),
  monster('Fire Giant', 'Warm mountains', 'An armored smith-soldier who heats its boulders first.', () => ({
    description: 'Twelve feet tall and 7,000 pounds. It likes to throw small foes into something hot. Out of its half-plate its speed is 40. Its clerics have two of Evil, Law, Trickery and War.',
    cr: 10, is: ['LE', 'Large', 'Giant', 'fire'], aligned: 'often', hd: ['15d8+75', 142], init: -1, speed: 30, ac: [23, 8, 23, { natural: 8, armor: 7 }], bab: [11, 25],
    attacks: [greatsword([20, 15, 10], '3d6+15'), two(slam(20, '1d4+10')), rock(10, '2d6+10', plus('2d6', 'fire'))],
    saves: [14, 4, 9], scores: [31, 9, 21, 10, 14, 11], skills: 'climb 9, craft (weaponsmithing) 6, intimidate 6, jump 9, spot 14',
    feats: 'Cleave, Great Cleave, Improved Overrun, Improved Sunder, Iron Will, Power Attack', has: 'rock catching, rock throwing', languages: 'Common, Giant',
    organization: 'Alone, 2–5, 6–9 with a caster of level 1–5, 2–4 hell hounds and 2–3 trolls or ettins, or a tribe of 21–30 with a caster of level 6–7, 12–30 hell hounds, 12–22 trolls, 5–12 ettins and 1–2 young red dragons', treasure: 'standard', advancement: 'class', la: 4 })),
  monster('Cloud Giant', 'Temperate mountains', 'A proud lord of the peaks, as often cruel as kind.', () => ({
    description: 'Eighteen feet tall, finely dressed, and neutral good or neutral evil. A band circles its foes from above, to a plan. It levitates with up to a ton.',
    cr: 11, is: ['NE', 'Huge', 'Giant', 'air'], aligned: 'usually', hd: ['17d8+102', 178], init: 1, speed: 50, ac: [25, 9, 24, { natural: 12, armor: 4 }], bab: [12, 32],
    attacks: [morningstar([22, 17, 12], '4d6+18'), two(slam(22, '1d6+12')), rock(12, '2d8+12')],
    saves: [16, 6, 10], scores: [35, 13, 23, 12, 16, 13], skills: 'climb 19, craft (jewelry) 11, diplomacy 3, intimidate 11, listen 15, perform (stringed instruments) 2, sense motive 9, spot 15',
    casterLevel: 15, daily: { 3: 'levitate, obscuring mist', 1: 'fog cloud' }, feats: 'Awesome Blow, Cleave, Improved Bull Rush, Improved Overrun, Iron Will, Power Attack', has: 'oversized weapon, rock catching, rock throwing, scent', languages: 'Common, Giant',
    organization: 'Alone, 2–4, or 2–9 with a caster of level 4–7 and 2–5 griffons or 2–8 dire lions', treasure: richInGoods, advancement: 'class' })),
  monster('Storm Giant', 'Warm mountains', 'A reclusive giant whose anger is weather.', () => ({
    description: 'Twenty-one feet tall. It throws no rocks, and its bow has a range increment of 180 feet. Out of its breastplate it walks 50 feet and swims 40, and gear does not hinder its swimming. If its freedom of movement is dispelled, it renews it as a free action.',
    cr: 13, is: ['CG', 'Huge', 'Giant'], aligned: 'often', hd: ['19d8+114', 199], init: 2, speed: '35, swim 30', ac: [27, 10, 25, { natural: 12, armor: 5 }], bab: [14, 36],
    attacks: [greatsword([26, 21, 16], '4d6+21'), two(slam(26, '1d6+14')), longbow([14, 9, 4], '3d6+14')],
    saves: [17, 8, 13], scores: [39, 14, 23, 16, 20, 15], skills: 'climb 20, concentration 26, craft (jewelry) 13, diplomacy 4, intimidate 12, jump 24, listen 15, perform (sing) 12, sense motive 15, spot 25, swim 18', racialSkills: '8 swim',
    casterLevel: 15, daily: { 2: 'control weather @20, levitate @20', 1: 'call lightning 15, chain lightning 18' }, immune: 'electricity', has: 'freedom of movement, low-light vision, rock catching, water breathing', feats: 'Awesome Blow, Cleave, Combat Reflexes, Improved Bull Rush, Improved Sunder, Iron Will, Power Attack', languages: 'Common, Giant',
    organization: 'Alone, or 2–4 with a caster of level 7–10 and 1–2 rocs, 2–5 griffons or 2–8 sea cats', treasure: richInGoods, advancement: 'class' })),
];
