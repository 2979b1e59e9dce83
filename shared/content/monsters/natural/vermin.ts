import { monster, type Monster } from '../monster';
import { filthFever, poison, trample } from '../special-attacks';
import { bite, claw, grab, plus, sting, swarm } from '../weapons';
import {
  acidSting,
  barbedSting,
  beetleSpray,
  bitesWhatItHolds,
  hiveMind,
  inhabit,
  swarmWounding,
} from './abilities/animal';
import { leftovers } from './words';

// prettier-ignore
export const vermin: Monster[] = [
  monster('Giant Worker Ant', 'Temperate plains', 'A tireless digger and carrier.', () => ({
    description: 'Six feet long.',
    cr: 1, is: ['N', 'Medium', 'Vermin'], aligned: 'always', hd: ['2d8', 9], init: 0, speed: '50, climb 20', ac: [17, 10, 17, 7], bab: [1, 1], attacks: [bite(1, '1d6', grab)],
    saves: [3, 0, 0], scores: [10, 10, 10, null, 11, 9], skills: 'climb 8, survival 0 (4 tracking by scent)', racialSkills: '8 climb',
    bonusFeats: 'Track', feats: 'Track', has: 'scent', organization: '2–6, or 6–11 with a soldier', treasure: 'none', advancement: '3-4 Medium; 5-6 Large' })),
  monster('Giant Soldier Ant', 'Temperate plains', 'A nest guard that stings whatever its jaws hold.', () => ({
    description: 'Six feet long. It stings only what it holds.',
    cr: 2, is: ['N', 'Medium', 'Vermin'], aligned: 'always', hd: ['2d8+2', 11], init: 0, speed: '50, climb 20', ac: [17, 10, 17, 7], bab: [1, 3],
    attacks: [bite(3, '2d4+3', grab)], alsoAttacks: [sting(3, '1d4+1', plus('1d4', 'acid'))], specials: [acidSting(), bitesWhatItHolds({ weapon: 'sting', rolls: 1 })],
    saves: [4, 0, 1], scores: [14, 10, 13, null, 13, 11], skills: 'climb 10, survival 1 (5 tracking by scent)', racialSkills: '8 climb',
    bonusFeats: 'Track', feats: 'Track', has: 'scent', organization: 'Alone, or 2–4', treasure: 'none', advancement: '3-4 Medium; 5-6 Large' })),
  monster('Giant Queen Ant', 'Temperate plains', 'The mother of the nest.', () => ({
    description: 'Nine feet long, and never far from her guards.',
    cr: 2, is: ['N', 'Large', 'Vermin'], aligned: 'always', hd: ['4d8+4', 22], init: -1, speed: 40, ac: [17, 8, 17, 9], bab: [3, 10], attacks: [bite(5, '2d6+4', grab)],
    saves: [5, 0, 2], scores: [16, 9, 13, null, 13, 11], bonusFeats: 'Track', feats: 'Track', has: 'scent',
    organization: 'With 10–100 workers and 5–20 soldiers', treasure: leftovers, advancement: '5-6 Large; 7-8 Huge' })),
  monster('Giant Bee', 'Temperate plains', 'It stings once, and dies of it.', () => ({
    description: 'Five feet long. It attacks only to defend itself or the hive.',
    cr: 1, is: ['N', 'Medium', 'Vermin'], aligned: 'always', hd: ['3d8', 13], init: 2, speed: '20, fly 80 (good)', ac: [14, 12, 12, 2], bab: [2, 2],
    attacks: [sting(2, '1d4', poison(11, '1d4 con'))], specials: [barbedSting()],
    saves: [3, 3, 2], scores: [11, 14, 11, null, 12, 9], skills: 'spot 5, survival 1 (5 finding its way)', racialSkills: '4 spot',
    organization: 'Alone, 2–5, or a hive of 11–20', treasure: { coins: 0, goods: 0.25, items: 0, goodsOnly: 'honey' }, advancement: '4-6 Medium; 7-9 Large' })),
  monster('Giant Bombardier Beetle', 'Warm forests', 'It answers a prod with a puff of acid.', () => ({
    description: 'Six feet long. It nests in heaps of carrion, and fights only for them.',
    cr: 2, is: ['N', 'Medium', 'Vermin'], aligned: 'always', hd: ['2d8+4', 13], init: 0, speed: 30, ac: [16, 10, 16, 6], bab: [1, 2],
    attacks: [bite(2, '1d4+1')], specials: [beetleSpray()], saves: [5, 0, 0], scores: [13, 10, 14, null, 10, 9],
    organization: '2–11', treasure: 'none', advancement: '3-4 Medium; 5-6 Large' })),
  monster('Giant Fire Beetle', 'Warm plains', 'A beetle whose glowing glands make good lanterns.', () => ({
    description: 'Two feet long. The red glands over its eyes light 10 feet, and glow for 1d6 days after they are cut out.',
    cr: 1 / 3, is: ['N', 'Small', 'Vermin'], aligned: 'always', hd: ['1d8', 4], init: 0, speed: 30, ac: [16, 11, 16, 5], bab: [0, -4], attacks: [bite(1, '2d4')],
    saves: [2, 0, 0], scores: [10, 11, 11, null, 10, 7], organization: '2–11', treasure: 'none', advancement: '2-3 Small' })),
  monster('Giant Stag Beetle', 'Temperate forests', 'An armored crop-wrecker with shears for a face.', () => ({
    description: 'Ten feet long. One can strip a farm.',
    cr: 4, is: ['N', 'Large', 'Vermin'], aligned: 'always', hd: ['7d8+21', 52], init: 0, speed: 20, ac: [19, 9, 19, 10], bab: [5, 15],
    attacks: [bite(10, '4d6+9')], specials: [trample('2d8+3', 19)], saves: [8, 2, 2], scores: [23, 10, 17, null, 10, 9],
    organization: '2–11', treasure: 'none', advancement: '8-10 Large; 11-21 Huge' })),
  monster('Giant Praying Mantis', 'Temperate forests', 'A green branch with scythes.', () => ({
    description: 'It keeps quite still until prey is in reach.',
    cr: 3, is: ['N', 'Large', 'Vermin'], aligned: 'always', hd: ['4d8+8', 26], init: -1, speed: '20, fly 40 (poor)', ac: [14, 8, 14, 6], bab: [3, 11],
    attacks: [[claw(6, '1d8+4', grab), bite(1, '1d6+2')]], specials: [bitesWhatItHolds({ rolls: 1 })],
    saves: [6, 0, 3], scores: [19, 8, 15, null, 14, 11], skills: 'hide -1 (7 in foliage), spot 6', racialSkills: '4 hide, spot',
    organization: 'Alone', treasure: 'none', advancement: '5-8 Large; 9-12 Huge' })),
  monster('Giant Wasp', 'Temperate forests', 'It numbs its prey and carries it home to the grubs.', () => ({
    description: 'It stings when it is hungry or threatened.',
    cr: 3, is: ['N', 'Large', 'Vermin'], aligned: 'always', hd: ['5d8+10', 32], init: 1, speed: '20, fly 60 (good)', ac: [14, 10, 13, 4], bab: [3, 11],
    attacks: [sting(6, '1d3+6', poison(14, '1d6 dex'))],
    saves: [6, 2, 2], scores: [18, 12, 14, null, 13, 11], skills: 'spot 9, survival 1 (5 finding its way)', racialSkills: '8 spot',
    organization: 'Alone, 2–5, or a nest of 11–20', treasure: 'none', advancement: '6-8 Large; 9-15 Huge' })),
  monster('Bat Swarm', 'Temperate deserts', 'A squeaking cloud that leaves you bleeding.', () => ({
    description: 'Thousands of bats, never out by day. It loses 4 from Listen and Spot if its blindsense fails.',
    leftToDm: ['Take 4 from its Listen and Spot if its blindsense fails.'],
    cr: 2, is: ['N', 'Diminutive', 'Animal', 'swarm'], aligned: 'always', hd: ['3d8', 13], init: 2, speed: '5, fly 40 (good)', space: 10, ac: [16, 14, 12], bab: [2, null],
    attacks: [swarm('1d6', swarmWounding())], saves: [3, 7, 3], scores: [3, 15, 10, 2, 14, 4], skills: 'listen 11, spot 11', racialSkills: '4 listen, spot',
    feats: 'Alertness, Lightning Reflexes', has: 'blindsense 20 ft., distraction', organization: 'One, 2–4, or 11–20', treasure: 'none' })),
  monster('Centipede Swarm', 'Underground', 'A floor that moves, and numbs.', () => ({
    description: 'It covers whatever lives. It climbs by Dexterity.',
    cr: 4, is: ['N', 'Diminutive', 'Vermin', 'swarm'], aligned: 'always', hd: ['9d8-9', 31], init: 4, speed: '20, climb 20', space: 10, ac: [18, 18, 14], bab: [6, null],
    attacks: [swarm('2d6', poison(13, '1d4 dex'))], saves: [5, 7, 3], scores: [1, 19, 8, null, 10, 2], skills: 'climb 12, spot 4', racialSkills: '4 spot; 8 climb',
    bonusFeats: 'Weapon Finesse', feats: 'Weapon Finesse', has: 'tremorsense 30 ft., distraction', organization: 'One, 2–4, or 7–12', treasure: 'none' })),
  monster('Hellwasp Swarm', 'Evil planes', 'It flies in at the mouth, and walks the body away.', () => ({
    description: 'Thumb-sized wasps, black and ruby, that think as one and wear bodies as puppets.',
    cr: 8, is: ['LE', 'Diminutive', 'Magical Beast', 'extraplanar', 'evil', 'swarm'], aligned: 'always', hd: ['12d10+27', 93], init: 10, speed: '5, fly 40', space: 10, ac: [20, 20, 14], bab: [12, null],
    attacks: [swarm('3d6', poison(18, '1d6 dex'))], specials: [inhabit(), hiveMind()], saves: [10, 14, 7], scores: [1, 22, 14, 6, 13, 9], skills: 'hide 19, listen 10, spot 10',
    feats: 'Ability Focus (poison), Alertness, Improved Initiative, Iron Will, Toughness', has: 'distraction', dr: '10/magic', resist: { fire: 10 },
    languages: '', organization: 'One, or 2–8', treasure: 'none' })),
  monster('Locust Swarm', 'Temperate plains', 'A cloud of jaws.', () => ({
    description: 'It eats everything in its way that ever lived.',
    cr: 3, is: ['N', 'Diminutive', 'Vermin', 'swarm'], aligned: 'always', hd: ['6d8-6', 21], init: 4, speed: '10, fly 30 (poor)', space: 10, ac: [18, 18, 14], bab: [4, null],
    attacks: [swarm('2d6')], saves: [4, 6, 2], scores: [1, 19, 8, null, 10, 2], skills: 'listen 4, spot 4', racialSkills: '4 listen, spot', has: 'distraction',
    organization: 'One, 2–7, or 11–20', treasure: 'none' })),
  monster('Rat Swarm', 'Any', 'A carpet of hungry, filthy rats.', () => ({
    description: 'Three hundred rats that go for anything warm. It climbs and swims by Dexterity.',
    cr: 2, is: ['N', 'Tiny', 'Animal', 'swarm'], aligned: 'always', hd: ['4d8', 13], init: 2, speed: '15, climb 15', space: 10, ac: [14, 14, 12], bab: [3, null],
    attacks: [swarm('1d6', filthFever(12))],
    saves: [4, 6, 2], scores: [2, 15, 10, 2, 12, 2], skills: 'balance 10, climb 10, hide 14, listen 6, spot 7, swim 10', racialSkills: '4 hide, move silently; 8 balance, climb, swim',
    feats: 'Alertness, Weapon Finesse', has: 'scent, distraction', organization: 'One, 2–4, or 7–12', treasure: 'none' })),
  monster('Spider Swarm', 'Warm forests', 'Thousands of biters that no sword can hurt.', () => ({
    description: 'It covers whatever lives. It climbs by Dexterity.',
    cr: 1, is: ['N', 'Diminutive', 'Vermin', 'swarm'], aligned: 'always', hd: ['2d8', 9], init: 3, speed: '20, climb 20', space: 10, ac: [17, 17, 14], bab: [1, null],
    attacks: [swarm('1d6', poison(11, '1d3 str'))],
    saves: [3, 3, 0], scores: [1, 17, 10, null, 10, 2], skills: 'climb 11, listen 4, spot 4', racialSkills: '4 hide, spot; 8 climb', has: 'tremorsense 30 ft., distraction',
    organization: 'One, 2–4, or 7–12', treasure: 'none' })),
];
