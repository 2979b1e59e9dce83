import { changeShape } from '../abilities/shapes';
import { monster, type Monster } from '../monster';
import { readsThoughts } from '../natural/abilities/beasts';
import { carries, hauls, richInGoods } from '../natural/words';
import { breath, disease } from '../special-attacks';
import { bite, claw, hoof, natural, plus, trip, two } from '../weapons';
import {
  bay,
  blackCloud,
  dreamHaunting,
  festeringBite,
  flamingHooves,
  heartstone,
  howl,
  planarSteed,
  quills,
  shriek,
  smoke,
  vargouilleKiss,
} from './abilities/lesser-fiends';

// prettier-ignore
export const lesserFiends: Monster[] = [
  monster('Barghest', 'Evil planes', 'A goblin-wolf fiend that grows by eating souls.', () => ({
    description: 'Six feet long. It attacks from ambush with crushing despair and charm monster, and avoids the strongest foes. As a wolf it leaves no tracks. It grows only by feeding, and its caster level is its Hit Dice.',
    leftToDm: ['As a wolf it leaves no tracks.'],
    cr: 4, is: ['LE', 'Medium', 'Outsider', 'evil', 'extraplanar', 'lawful', 'shapechanger'], aligned: 'always', hd: ['6d8+6', 33], init: 6, speed: 30, ac: [18, 12, 16, 6], bab: [6, 9],
    attacks: [[bite(9, '1d6+3'), two(claw(4, '1d4+1'))]], specials: [changeShape({ forms: 'Goblin; Wolf', sizes: '' })],
    saves: [6, 7, 7], scores: [17, 15, 13, 14, 14, 14], skills: 'bluff 11, diplomacy 6, disguise 2 (4 acting), hide 11 (15 as a wolf), intimidate 13, jump 12, listen 11, move silently 10, search 11, sense motive 11, spot 11, survival 11 (13 following tracks)',
    feats: 'Combat Reflexes, Improved Initiative, Track', has: 'feed, scent', dr: '5/magic', casterLevel: 6, atWill: 'blink, levitate, misdirection 14, rage 15', daily: { 1: 'charm monster 16, crushing despair 16, dimension door' }, languages: 'Goblin, Infernal, Worg',
    organization: 'Alone, or 3–6', treasure: 'double', advancement: '7-8 Medium' })),
  monster('Greater Barghest', 'Evil planes', 'A barghest that has fed well.', () => ({
    description: 'Its goblin shape is 8 feet tall, and sometimes swings a magic two-handed weapon at +13/+8. As a dire wolf it leaves no tracks. It grows only by feeding, and its caster level is its Hit Dice.',
    leftToDm: ['As a wolf it leaves no tracks.'],
    cr: 5, is: ['LE', 'Large', 'Outsider', 'evil', 'extraplanar', 'lawful', 'shapechanger'], aligned: 'always', hd: ['9d8+27', 67], init: 6, speed: 40, reach: 5, ac: [20, 11, 18, 9], bab: [9, 18],
    attacks: [[bite(13, '1d8+5'), two(claw(8, '1d6+2'))]], specials: [changeShape({ forms: 'Goblin; Dire Wolf', sizes: '' })],
    saves: [9, 8, 10], scores: [20, 15, 16, 18, 18, 18], skills: 'bluff 16, climb 17, concentration 15, diplomacy 8, disguise 4 (6 acting), hide 10 (14 as a wolf), intimidate 18, jump 21, listen 16, move silently 14, sense motive 16, spot 16, survival 16 (18 following tracks), tumble 16',
    feats: 'Combat Casting, Combat Reflexes, Improved Initiative, Track', has: 'feed, scent', languages: 'Goblin, Infernal, Worg', dr: '10/magic', casterLevel: 9, atWill: 'blink, invisibility sphere, levitate, misdirection 16, rage 17', daily: { 1: 'charm monster 18, crushing despair 18, dimension door, mass bull’s strength, mass enlarge person' },
    organization: 'Alone, or 3–6', treasure: 'double', advancement: '10-18 Large' })),
  monster('Achaierai', 'Lawful planes', 'A four-legged bird that breathes out madness.', () => ({
    description: 'Fifteen feet tall. It springs in, kicks and bites, and springs away.',
    cr: 5, is: ['LE', 'Large', 'Outsider', 'evil', 'extraplanar', 'lawful'], aligned: 'always', hd: ['6d8+12', 39], init: 1, speed: 50, ac: [20, 10, 19, 10], bab: [6, 14],
    attacks: [[two(claw(9, '2d6+4')), bite(4, '4d6+2')]], specials: [blackCloud()],
    saves: [7, 6, 7], scores: [19, 13, 14, 11, 14, 16], skills: 'balance 10, climb 13, diplomacy 5, hide 6, jump 21, listen 11, move silently 10, sense motive 11, spot 11',
    feats: 'Dodge, Mobility, Spring Attack', languages: 'Infernal', sr: 19, organization: 'Alone, or 5–8', treasure: 'double', advancement: '7-12 Large; 13-18 Huge' })),
  monster('Hell Hound', 'Lawful evil planes', 'A fire-breathing hunting dog of the hells.', () => ({
    description: 'A pack surrounds its prey in silence, and one or two drive it toward the rest with fire.',
    cr: 3, is: ['LE', 'Medium', 'Outsider', 'evil', 'extraplanar', 'fire', 'lawful'], aligned: 'always', hd: ['4d8+4', 22], init: 5, speed: 40, ac: [16, 11, 15, 5], bab: [4, 5],
    attacks: [bite(5, '1d8+1', plus('1d6', 'fire'))], specials: [breath({ shape: 'cone', feet: 10 }, '2d6', 'fire', 13, '2d4')],
    saves: [5, 5, 4], scores: [13, 13, 13, 6, 10, 6], skills: 'hide 13, jump 12, listen 7, move silently 13, spot 7, survival 7 (15 tracking by scent)', racialSkills: '5 hide, move silently',
    feats: 'Improved Initiative, Run, Track', has: 'fiery bite, scent', aliases: ['Hellhound'], bonusFeats: 'Track', languages: 'Infernal (understands)',
    organization: 'Alone, a pair, or 5–12', treasure: 'none', advancement: '5-8 Medium; 9-12 Large', la: 3, cohort: true })),
  monster('Nessian Warhound', 'Lawful evil planes', 'A coal-black hell hound bred for war.', () => ({
    description: 'It is as large as a draft horse, and wears +2 chain shirt barding.',
    cr: 9, is: ['LE', 'Large', 'Outsider', 'evil', 'extraplanar', 'fire', 'lawful'], aligned: 'always', hd: ['12d8+60', 114], init: 6, speed: 40, ac: [24, 11, 22, { natural: 7, armor: 6 }], bab: [12, 24],
    attacks: [bite(20, '2d6+12', { threat: 19 }, plus('1d8', 'fire'))], specials: [breath({ shape: 'cone', feet: 10 }, '3d6', 'fire', 21, '2d4')],
    saves: [13, 10, 9], scores: [26, 14, 20, 4, 12, 6], skills: 'hide 17, jump 19, listen 18, move silently 21, spot 18, survival 8 (16 tracking by scent), tumble 3', racialSkills: '5 hide, move silently',
    feats: 'Alertness, Improved Critical (bite), Improved Initiative, Track, Weapon Focus (bite)', has: 'fiery bite, scent', languages: 'Infernal (understands)',
    organization: 'Alone, a pair, or 1–2 with 5–12 hell hounds', treasure: { coins: 0, goods: 0, items: 0, plus: 'its barding' }, advancement: '13-17 Large; 18-24 Huge', la: 4, cohort: true })),
  monster('Howler', 'Chaotic planes', 'A quilled hunter whose howling wears the mind away.', () => ({
    description: `Eight feet long. A pack charges in, runs off and charges again. A willing one bears a rider after six weeks of training and a DC 25 Handle Animal check. ${hauls(460)}`,
    cr: 3, is: ['CE', 'Large', 'Outsider', 'chaotic', 'evil', 'extraplanar'], aligned: 'always', hd: ['6d8+12', 39], init: 7, speed: 60, reach: 5, ac: [17, 12, 14, 5], bab: [6, 15],
    attacks: [[bite(10, '2d8+5'), natural('Quill', 'piercing')(5, '1d6+2')]], specials: [quills(), howl()],
    saves: [7, 8, 7], scores: [21, 17, 15, 6, 14, 8], skills: 'climb 14, hide 8, listen 13, move silently 12, search 7, spot 13, survival 2 (4 following tracks)',
    feats: 'Alertness, Combat Reflexes, Improved Initiative', languages: 'Abyssal (understands)',
    organization: 'Alone, 2–4, or 6–10', treasure: 'none', advancement: '7-9 Large; 10-18 Huge', la: 3, cohort: true })),
  monster('Night Hag', 'Evil planes', 'A soul trader who rides sleepers to death in their dreams.', () => ({
    description: 'She attacks the good on sight if she expects to win, and likes to strangle those whom she has put to sleep.',
    cr: 9, is: ['NE', 'Medium', 'Outsider', 'evil', 'extraplanar'], aligned: 'always', hd: ['8d8+32', 68], init: 1, speed: 20, ac: [22, 11, 21, 11], bab: [8, 12],
    attacks: [bite(12, '2d6+6', disease('Demon fever', 18, '1', ['1d6 con'], { complication: 'drain' }))], specials: [dreamHaunting(), heartstone()],
    saves: [12, 9, 10], scores: [19, 12, 18, 11, 15, 12], skills: 'bluff 12, concentration 15, diplomacy 5, disguise 1 (3 acting), intimidate 14, listen 15, ride 12, sense motive 13, spellcraft 11, spot 15',
    feats: 'Alertness, Combat Casting, Mounted Combat', dr: '10/cold iron and magic', sr: 25, immune: 'fire, cold, charm, sleep, fear', casterLevel: 8, atWill: 'detect chaos, detect evil, detect good, detect law, detect magic, etherealness @16, magic missile, polymorph (self only), ray of enfeeblement, sleep 12', languages: 'Abyssal, Celestial, Common, Infernal',
    organization: 'Alone, on a nightmare, or three on nightmares', treasure: 'standard', advancement: '9-16 Medium' })),
  monster('Nightmare', 'Evil planes', 'A black steed with burning hooves that gallops between worlds.', () => ({
    description: `It is the size of a light warhorse, and fights under a rider. ${carries(300)}`,
    cr: 5, is: ['NE', 'Large', 'Outsider', 'evil', 'extraplanar'], aligned: 'always', hd: ['6d8+18', 45], init: 6, speed: '40, fly 90 (good)', reach: 5, ac: [24, 11, 22, 13], bab: [6, 14],
    attacks: [[two(hoof(9, '1d8+4', plus('1d4', 'fire'))), bite(4, '1d8+2')]], specials: [smoke(), flamingHooves(), planarSteed()],
    saves: [8, 7, 6], scores: [18, 15, 16, 13, 13, 12], skills: 'concentration 12, diplomacy 3, intimidate 10, knowledge (the planes) 10, listen 12, move silently 11, search 10, sense motive 10, spot 12, survival 10 (12 following tracks; 12 on other planes)',
    feats: 'Alertness, Improved Initiative, Run', casterLevel: 20, atWill: 'astral projection, etherealness', languages: '',
    organization: 'Alone', treasure: 'none', advancement: '7-10 Large; 11-18 Huge', la: 4, cohort: true })),
  monster('Cauchemar', 'Evil planes', 'A nightmare as big as a house.', () => ({
    description: `It is as cruel as it is large. ${carries(612)}`,
    cr: 11, is: ['NE', 'Huge', 'Outsider', 'evil', 'extraplanar'], aligned: 'always', hd: ['15d8+105', 172], init: 6, speed: '40, fly 90 (good)', reach: 10, ac: [26, 10, 24, 16], bab: [15, 33],
    attacks: [[two(hoof(23, '2d6+10', plus('1d4', 'fire'))), bite(18, '2d6+5')]], specials: [smoke({ dc: 24 }), flamingHooves(), planarSteed()],
    saves: [16, 11, 10], scores: [31, 14, 24, 16, 12, 12], skills: 'bluff 19, concentration 25, diplomacy 5, disguise 1 (3 acting), intimidate 21, knowledge (arcana) 21, knowledge (the planes) 21, listen 21, move silently 20, search 21, sense motive 19, spot 21, survival 19 (21 following tracks; 21 on other planes)',
    aliases: ['Nightmare, Cauchemar'], feats: 'Alertness, Cleave, Improved Initiative, Power Attack, Run, Track', casterLevel: 20, atWill: 'astral projection, etherealness', languages: '',
    organization: 'Alone', treasure: 'none', la: 4, cohort: true })),
  monster('Rakshasa', 'Warm marshes', 'A tiger-headed schemer, nearly proof against spell and steel.', () => ({
    description: 'Its palms are where the backs of its hands should be. It thinks a brawl beneath it, and uses guile and spells instead.',
    cr: 10, is: ['LE', 'Medium', 'Outsider', 'native'], aligned: 'always', hd: ['7d8+21', 52], init: 2, speed: 40, ac: [21, 12, 19, 9], bab: [7, 8],
    attacks: [[two(claw(8, '1d4+1')), bite(3, '1d6')]], specials: [changeShape(), readsThoughts()],
    saves: [8, 7, 6], scores: [12, 14, 16, 13, 13, 17], skills: 'bluff 17 (21 reading the mind), concentration 13, diplomacy 7, disguise 17 (19 acting; 21 reading the mind), intimidate 5, listen 13, move silently 13, perform (oratory) 13, sense motive 11, spellcraft 11, spot 11', racialSkills: '4 bluff, disguise',
    feats: 'Alertness, Combat Casting, Dodge', dr: '15/good and piercing', sr: 27, casterLevel: 7, atWill: 'detect thoughts 15 @18', casts: ['Sorcerer', [6, 7, 7, 5], 'detect magic, light, mage hand, message, read magic, resistance, touch of fatigue', 'charm person, mage armor, magic missile, shield, silent image', 'acid arrow, bear’s endurance, invisibility', 'haste, suggestion'], languages: 'Common, Infernal, Undercommon',
    organization: 'Alone', treasure: richInGoods, advancement: 'class', la: 7, favoredClass: 'Sorcerer' })),
  monster('Shadow Mastiff', 'Plane of Shadow', 'A black hound, all but unseen at night, whose howl routs a company.', () => ({
    description: 'It backs away from magical light and bays, or runs off with whatever shines.',
    cr: 5, is: ['NE', 'Medium', 'Outsider', 'extraplanar'], aligned: 'always', hd: ['4d8+12', 30], init: 5, speed: 50, ac: [14, 11, 13, 3], bab: [4, 7],
    attacks: [bite(7, '1d6+4', trip)], specials: [bay()],
    saves: [7, 5, 5], scores: [17, 13, 17, 4, 12, 13], skills: 'hide 8, listen 8, move silently 8, spot 8, survival 8 (12 tracking by scent)',
    feats: 'Dodge, Improved Initiative, Track', has: 'scent, shadow blend', bonusFeats: 'Track', languages: 'Common (understands)',
    organization: 'Alone, a pair, or 5–12', treasure: 'none', advancement: '5-6 Medium; 7-12 Large', la: 3, cohort: true })),
  monster('Yeth Hound', 'Evil planes', 'A hound that runs on the night air.', () => ({
    description: 'Five feet at the shoulder. It will not go into daylight even to save its life.',
    cr: 3, is: ['NE', 'Medium', 'Outsider', 'evil', 'extraplanar'], aligned: 'always', hd: ['3d8+6', 19], init: 6, speed: '40, fly 60 (good)', ac: [20, 12, 18, 8], bab: [3, 6],
    attacks: [bite(6, '1d8+4', trip)], specials: [bay({ dc: 11 })],
    saves: [5, 5, 5], scores: [17, 15, 15, 6, 14, 10], skills: 'listen 11, search 7, spot 11, survival 11 (13 following tracks; 15 tracking by scent)',
    feats: 'Improved Initiative, Track', has: 'flight, scent', dr: '10/silver', languages: 'Infernal (understands)',
    organization: 'Alone, a pair, or 6–11', treasure: 'none', advancement: '4-6 Medium; 7-9 Large', la: 3, cohort: true })),
  monster('Vargouille', 'Evil planes', 'A severed head on leathery wings.', () => ({
    description: 'It shrieks, and kisses whoever is left standing rigid.',
    cr: 2, is: ['NE', 'Small', 'Outsider', 'evil', 'extraplanar'], aligned: 'always', hd: ['1d8+1', 5], init: 1, speed: 'fly 30 (good)', ac: [12, 11, 11], bab: [1, -3],
    attacks: [bite(3, '1d4', festeringBite())], specials: [shriek(), vargouilleKiss()],
    saves: [3, 3, 3], scores: [10, 13, 12, 5, 12, 8], skills: 'hide 9, intimidate 3, listen 5, move silently 5, spot 5', feats: 'Weapon Finesse', languages: 'Infernal',
    organization: '2–5, or 6–11', treasure: 'none', advancement: '2-3 Small' })),
];
