import { changeShape } from '../abilities/shapes';
import { monster, type Monster } from '../monster';
import { basedOn, gaze, petrification, poison, rend } from '../special-attacks';
import {
  battleaxe,
  bite,
  claw,
  club,
  crossbow,
  dagger,
  gore,
  grabs,
  greataxe,
  hoof,
  longbow,
  longsword,
  plus,
  rake,
  shortbow,
  shortSword,
  slam,
  talon,
  touch,
  trident,
  two,
} from '../weapons';
import { bloodFrenzy } from './abilities/animal';
import { readsThoughts, sightless } from './abilities/beasts';
import {
  captivatingSong,
  covey,
  derroPoisonUse,
  evilEye,
  freshwaterSensitivity,
  horrificAppearance,
  madness,
  speakWithSharks,
  vulnerabilityToSunlight,
  weakness,
} from './abilities/folk';
import { richInGoods, withGear } from './words';

const inCovey = 'Alone, or a covey of three hags with 1–8 ogres and 1–4 evil giants';

// prettier-ignore
export const monstrousHumanoids: Monster[] = [
  monster('Minotaur', 'Underground', 'A bull-headed maze dweller that is never lost or caught off guard.', () => ({
    description: 'Over 7 feet tall. It opens with a charge of its horns.',
    cr: 4, is: ['CE', 'Large', 'Monstrous Humanoid'], aligned: 'usually', hd: ['6d8+12', 39], init: 0, speed: 30, ac: [14, 9, 14, 5], bab: [6, 14],
    attacks: [[greataxe([9, 4], '3d6+6'), gore(4, '1d8+2')], gore(9, '1d8+4')],
    saves: [6, 5, 5], scores: [19, 10, 15, 7, 10, 8], skills: 'intimidate 2, listen 7, search 2, spot 7', racialSkills: '4 listen, search, spot',
    feats: 'Great Fortitude, Power Attack, Track', has: 'natural cunning, powerful charge 4d6+6, scent', languages: 'Giant',
    organization: 'Alone, a pair, or 3–4', treasure: 'standard', advancement: 'class', la: 2, favoredClass: 'Barbarian' })),
  monster('Centaur', 'Temperate forests', 'A horse-bodied archer who guards its woods.', () => ({
    description: 'Seven feet tall and a ton. With a lance it deals double damage on a charge, as a rider does.',
    cr: 3, is: ['NG', 'Large', 'Monstrous Humanoid'], aligned: 'usually', hd: ['4d8+8', 26], init: 2, speed: 50, reach: 5, ac: [14, 11, 12, 3], bab: [4, 12],
    attacks: [[longsword(7, '2d6+6'), two(hoof(3, '1d6+2'))], longbow(5, '2d6+4')],
    saves: [3, 6, 5], scores: [18, 14, 15, 8, 13, 11], skills: 'listen 3, move silently 4, spot 3, survival 2',
    feats: 'Dodge, Weapon Focus (hoof)', languages: 'Elven, Sylvan', leftToDm: ['Double the damage of a lance with which it charges.'],
    organization: 'Alone, 5–8, a troop of 8–18 with a leader of level 2–5, or a tribe of 20–150 with ten sergeants of level 3, five lieutenants of level 5 and a leader of level 5–9', treasure: 'standard', advancement: 'class', la: 2, favoredClass: 'Ranger' })),
  monster('Derro', 'Underground', 'A small, pale madman with a poisoned crossbow.', () => ({
    description: 'It lays cruel traps and takes captives. It carries 2d4 doses of greenblood oil, as here, or of Medium spider venom. A sane one has a level adjustment of +2.',
    cr: 3, is: ['CE', 'Small', 'Monstrous Humanoid'], aligned: 'usually', hd: ['3d8+3', 16], init: 6, speed: 20, ac: [19, 13, 17, { natural: 2, armor: 3, shield: 1 }], bab: [3, -1],
    attacks: [shortSword(4, '1d4'), crossbow(6, '1d6', { name: 'Repeating light crossbow', weapon: { kind: 'repeating light crossbow' } }, basedOn('fixed', poison(13, '1 con', '1d2 con')))], specials: [derroPoisonUse(), madness(), vulnerabilityToSunlight()],
    saves: [2, 5, 6], scores: [11, 14, 13, 10, 5, 16], skills: 'bluff 5, hide 10, listen 1, move silently 8', racialSkills: '4 hide, move silently',
    feats: 'Blind-Fight, Improved Initiative', has: 'sneak attack +1d6', lacks: 'darkvision', sr: 15, casterLevel: 3, atWill: 'darkness, ghost sound', daily: { 1: 'daze 13, sound burst 15' },
    languages: 'Common, Undercommon', organization: '2–4, 5–8 with a sorcerer of level 3, or 11–20 with three such and one of level 5–8', treasure: richInGoods, advancement: 'class' })),
  monster('Doppelganger', 'Any', 'It reads your mind and wears your face.', () => ({
    description: 'Its own body is thin, pale and half-formed. In another’s shape it loses its slam, and fights as that person would.',
    cr: 3, is: ['N', 'Medium', 'Monstrous Humanoid', 'shapechanger'], aligned: 'usually', hd: ['4d8+4', 22], init: 1, speed: 30, ac: [15, 11, 14, 4], bab: [4, 5],
    attacks: [slam(5, '1d6+1')], specials: [changeShape(), readsThoughts()],
    saves: [4, 5, 6], scores: [12, 13, 12, 13, 14, 13], skills: 'bluff 10 (14 reading the mind), diplomacy 3, disguise 9 (11 acting; 13 reading the mind), intimidate 3, listen 6, sense motive 6, spot 6', racialSkills: '4 bluff, disguise',
    feats: 'Dodge, Great Fortitude', immune: 'sleep, charm', casterLevel: 18, atWill: 'detect thoughts 13', languages: 'Common',
    organization: 'Alone, a pair, or 3–6', treasure: 'double', advancement: 'class', la: 4, favoredClass: 'Rogue' })),
  monster('Gargoyle', 'Any', 'A statue, until you have walked past it.', () => ({
    description: 'It needs no food, water or air, and kills for the pleasure of it.',
    cr: 4, is: ['CE', 'Medium', 'Monstrous Humanoid', 'earth'], aligned: 'usually', hd: ['4d8+19', 37], init: 2, speed: '40, fly 60 (average)', ac: [16, 12, 14, 4], bab: [4, 6],
    attacks: [[two(claw(6, '1d4+2')), bite(4, '1d6+1'), gore(4, '1d6+1')]],
    saves: [5, 6, 4], scores: [15, 14, 18, 6, 11, 7], skills: 'hide 7 (15 against stone), listen 4, spot 4', racialSkills: '2 hide, listen, spot',
    feats: 'Multiattack, Toughness', has: 'freeze', dr: '10/magic', languages: 'Common, Terran',
    organization: 'Alone, a pair, or 5–16', treasure: 'standard', advancement: '5-6 Medium; 7-12 Large', la: 5, favoredClass: 'Fighter' })),
  monster('Grimlock', 'Underground', 'An eyeless raider that hunts by sound and smell.', () => ({
    description: 'It scorns missiles, and rushes in with a stone axe.',
    cr: 1, is: ['NE', 'Medium', 'Monstrous Humanoid'], aligned: 'often', hd: ['2d8+2', 11], init: 1, speed: 30, ac: [15, 11, 14, 4], bab: [2, 4],
    attacks: [battleaxe(4, '1d8+3')], specials: [sightless()],
    saves: [1, 4, 2], scores: [15, 13, 13, 10, 8, 6], skills: 'climb 4, hide 3 (13 in mountains or underground), listen 5, spot 3',
    bonusFeats: 'Track', feats: 'Alertness, Track', has: 'blindsight 40 ft., scent', languages: 'Common, Grimlock', lacks: 'darkvision',
    organization: '2–4, 10–20, or a tribe of 10–60 with a leader of level 3–5 for every ten', treasure: { coins: 1, goods: 1, items: 1, goodsOnly: 'gems' }, advancement: 'class', la: 2, favoredClass: 'Barbarian' })),
  monster('Annis', 'Cold marshes', 'An iron-nailed hag who tears her victims apart.', () => ({
    description: 'Eight feet tall. She poses as a tall woman or an ogre, and divides her foes before she strikes.',
    cr: 6, is: ['CE', 'Large', 'Monstrous Humanoid'], aligned: 'usually', hd: ['7d8+14', 45], init: 1, speed: 40, ac: [20, 10, 19, 10], bab: [7, 18],
    attacks: [[two(claw(13, '1d6+7', grabs('Large'))), bite(8, '1d6+3')], two(rake(13, '1d6+7'))], specials: [rend('2d6+10'), covey()],
    saves: [6, 6, 6], scores: [25, 12, 14, 13, 13, 10], skills: 'bluff 8, diplomacy 2, disguise 0 (2 acting), hide 5, intimidate 2, listen 10, spot 10',
    feats: 'Alertness, Blind-Fight, Great Fortitude', dr: '2/bludgeoning', sr: 19, casterLevel: 8, daily: { 3: 'disguise self, fog cloud' }, languages: 'Common, Giant', has: 'rake',
    organization: inCovey, treasure: 'standard', advancement: 'class' })),
  monster('Green Hag', 'Temperate marshes', 'A swamp witch who lures with borrowed voices.', () => ({
    description: 'She strikes from hiding, on moonless nights.',
    cr: 5, is: ['CE', 'Medium', 'Monstrous Humanoid'], aligned: 'usually', hd: ['9d8+9', 49], init: 1, speed: '30, swim 30', ac: [22, 11, 21, 11], bab: [9, 13],
    attacks: [two(claw(13, '1d4+4')), touch(13, null, weakness())], specials: [covey()],
    saves: [6, 7, 7], scores: [19, 12, 12, 13, 13, 14], skills: 'concentration 7, knowledge (nature) 7, hide 9, listen 11, spot 11, swim 12', racialSkills: '8 swim',
    feats: 'Alertness, Blind-Fight, Combat Casting, Great Fortitude', has: 'darkvision 90 ft., mimicry', sr: 18, casterLevel: 9, atWill: 'dancing lights, disguise self, ghost sound 12, invisibility, pass without trace, tongues, water breathing', languages: 'Common, Giant',
    organization: inCovey, treasure: 'standard', advancement: 'class' })),
  monster('Sea Hag', 'Temperate aquatic', 'To see her is to weaken, and her glare can kill.', () => ({
    description: 'She stays hidden until many can see her at once.',
    cr: 4, is: ['CE', 'Medium', 'Monstrous Humanoid', 'aquatic'], aligned: 'usually', hd: ['3d8+6', 19], init: 1, speed: '30, swim 40', ac: [14, 11, 13, 3], bab: [3, 7],
    attacks: [two(claw(7, '1d4+4'))], specials: [horrificAppearance(), evilEye(), covey()],
    saves: [2, 4, 4], scores: [19, 12, 12, 10, 13, 14], skills: 'knowledge (nature) 3, hide 4, listen 6, spot 6, swim 12', racialSkills: '8 swim',
    feats: 'Alertness, Toughness', languages: 'Common, Giant', has: 'amphibious', sr: 14, organization: inCovey, treasure: 'standard', advancement: 'class' })),
  monster('Harpy', 'Temperate marshes', 'A filthy bird-woman with an irresistible song.', () => ({
    description: 'She sings travellers to her, and strikes as she flies past.',
    cr: 4, is: ['CE', 'Medium', 'Monstrous Humanoid'], aligned: 'usually', hd: ['7d8', 31], init: 2, speed: '20, fly 80 (average)', ac: [13, 12, 11, 1], bab: [7, 7],
    attacks: [[club([7, 2], '1d6'), two(claw(2, '1d3'))]], specials: [captivatingSong()],
    saves: [2, 7, 6], scores: [10, 15, 10, 7, 12, 17], skills: 'bluff 11, intimidate 7, listen 7, perform (oratory) 5, spot 3', racialSkills: '4 bluff, listen',
    feats: 'Dodge, Flyby Attack, Persuasive', languages: 'Common', organization: 'Alone, a pair, or 7–12', treasure: 'standard', advancement: 'class', la: 3 })),
  monster('Harpy Archer', 'Temperate marshes', 'A song to hold you still, and frost arrows.', () => ({
    description: 'A highway robber with seven levels of fighter. Her figures hold her gear.',
    cr: 11, is: ['CE', 'Medium', 'Monstrous Humanoid'], aligned: 'usually', hd: ['7d8+7d10+28', 103], levels: { Fighter: 7 }, init: 9, speed: '20, fly 80 (average)', ac: [23, 16, 18, { natural: 1, armor: 6, deflection: 1 }], bab: [14, 15],
    attacks: [longbow([22, 17, 12], '1d8+4', { name: '+1 frost composite longbow', weapon: { kind: 'composite longbow', rating: 1 }, enhancement: 1, threat: 19, strength: 1 }, plus('1d6', 'cold')), two(claw(15, '1d3+1'))], specials: [captivatingSong({ dc: 17 })],
    saves: [11, 14, 11], scores: [12, 20, 14, 6, 11, 19], skills: 'bluff 11, intimidate 5, listen 7, perform (oratory) 10, spot 5', racialSkills: '4 bluff, listen',
    aliases: ['Harpy Archer, 7th-Level Fighter'], feats: 'Alertness, Improved Critical (composite longbow), Improved Initiative, Iron Will, Manyshot, Point Blank Shot, Rapid Shot, Weapon Focus (composite longbow), Weapon Specialization (composite longbow)',
    languages: 'Common', organization: 'Alone', treasure: withGear('+3 studded leather, +1 frost composite longbow, 10 cold iron, 10 silvered and five +2 arrows, lesser bracers of archery, potions of cure moderate wounds and cat’s grace, cloak of resistance +2, ring of protection +1'), advancement: 'class', la: 3 })),
  monster('Medusa', 'Temperate marshes', 'A snake-haired archer with a garden of statues.', () => ({
    description: 'Beyond 30 feet, or veiled, she passes for a woman, and she talks her victims closer.',
    cr: 7, is: ['LE', 'Medium', 'Monstrous Humanoid'], aligned: 'usually', hd: ['6d8+6', 33], init: 2, speed: 30, ac: [15, 12, 13, 3], bab: [6, 6],
    attacks: [shortbow([8, 3], '1d6'), [dagger([8, 3], '1d4'), bite(3, '1d4', { name: 'Snakes' }, poison(14, '1d6 str', '2d6 str'))]], specials: [gaze(petrification('Petrifying gaze', 15))],
    saves: [3, 7, 6], scores: [10, 15, 12, 12, 13, 15], skills: 'bluff 9, diplomacy 4, disguise 9 (11 acting), intimidate 4, move silently 8, spot 8',
    feats: 'Point Blank Shot, Precise Shot, Weapon Finesse', languages: 'Common', organization: 'Alone, or 2–4', treasure: 'double', advancement: 'class' })),
  monster('Sahuagin', 'Warm aquatic', 'A sea devil that raids the coast by night.', () => ({
    description: 'It gives no quarter, and hates aquatic elves most. Half of a band carry nets. Its blindsense works only under water, where it also adds both rakes to its attacks. One in two hundred has four arms, for four talons and a level adjustment of +3. A malenti looks like an aquatic elf: it swims 40 feet, has no natural attacks, and is only dazzled by light.',
    leftToDm: ['While it swims, add both rakes to its attacks. Its blindsense works only under water.'],
    cr: 2, is: ['LE', 'Medium', 'Monstrous Humanoid', 'aquatic'], aligned: 'usually', hd: ['2d8+2', 11], init: 1, speed: '30, swim 60', ac: [16, 11, 15, 5], bab: [2, 4],
    attacks: [[two(talon(4, '1d4+2')), bite(2, '1d4+1')], [trident(4, '1d8+3'), bite(2, '1d4+1')], crossbow(3, '1d10', { name: 'Heavy crossbow', weapon: { kind: 'heavy crossbow' } }), two(rake(2, '1d4+1'))], specials: [bloodFrenzy(), freshwaterSensitivity(), speakWithSharks()],
    saves: [3, 4, 4], scores: [14, 13, 12, 14, 13, 9], skills: 'handle animal 4 (8 with sharks), hide 6 (10 under water), listen 6 (10 under water), profession (hunter) 1 (5 near home), ride 3, spot 6 (10 under water), survival 1 (5 near home)', racialSkills: '8 swim',
    bonusFeats: 'Multiattack', feats: 'Great Fortitude, Multiattack', has: 'blindsense 30 ft., light blindness, rake, water dependent', languages: 'Aquan, Common, Sahuagin',
    organization: 'Alone, a pair, 5–8, a patrol of 11–20 with a lieutenant of level 3 and 1–2 sharks, a band of 20–80, or a tribe of 70–160 with priestesses of level 3–7, a baron of level 6–8 and 5–8 sharks', treasure: 'standard', advancement: '3-5 Medium; 6-10 Large; class', la: 2 })),
];
