import {
  abilityDrain,
  aura,
  breath,
  constrict,
  damage,
  disease,
  inflicts,
  penalty,
  poison,
  power,
  presence,
  save,
} from '../special-attacks';
import { monster, type Monster } from '../monster';
import {
  bite,
  claw,
  club,
  grab,
  greatsword,
  hoof,
  javelin,
  longbow,
  plus,
  slam,
  spear,
  tail,
  trip,
  two,
  warhammer,
} from '../weapons';

const bay = (dc: number) =>
  presence({ shape: 'radius', feet: 300 }, inflicts('Bay', 'will', dc, 'panicked', '2d4', 'fear', 'mind-affecting'));

// prettier-ignore
export const outsiders: Monster[] = [
  monster('Hound Archon', 'Lawful good planes', 'A dog-headed celestial guardian of the helpless.', () => ({
    cr: 4, is: ['LG', 'Medium', 'Outsider', 'archon', 'extraplanar', 'good', 'lawful'], hd: ['6d8+6', 33], init: 4, speed: 40, ac: [19, 10, 19, 9], bab: [6, 8],
    attacks: [[bite(8, '1d8+2'), slam(3, '1d4+1')], [greatsword([8, 3], '2d6+3'), bite(3, '1d8+1')]], specials: [aura(20, power('Aura of menace', [penalty('Menaced', -2, ['attack', 'ac', 'saves'], '14400')], save('will', 16)))],
    saves: [6, 5, 6], scores: [15, 10, 13, 10, 13, 12], senses: [10, 10], stealth: [9, 9], feats: 'Improved Initiative, Power Attack, Track', has: 'change shape, magic circle against evil, scent, tongues',
    dr: '10/evil', sr: 16, immune: 'electricity, petrification', casterLevel: 6, atWill: 'aid, continual flame, detect evil, greater teleport, message' })),
  monster('Astral Deva', 'Good planes', 'An angel who watches over good folk far from home.', () => ({
    cr: 14, is: ['NG', 'Medium', 'Outsider', 'angel', 'extraplanar', 'good'], hd: ['12d8+48', 102], init: 8, speed: '50, fly 100 (good)', ac: [29, 14, 29, 15], bab: [12, 18],
    attacks: [club([21, 16, 11], '1d8+12', { name: '+3 mace of disruption', weapon: { kind: 'heavy mace' }, features: [{ id: 'disruption', name: 'disruption' }], enhancement: 3 }), slam(18, '1d8+9')], specials: [{ ...inflicts('Stun', 'fort', 22, 'stunned', '1d6', 'stunning'), action: 'free', summary: 'When its mace hits one foe twice in a round.' }],
    saves: [14, 12, 12], scores: [22, 18, 18, 18, 18, 20], senses: [23, 23], stealth: [19, 19], feats: 'Alertness, Cleave, Great Fortitude, Improved Initiative, Power Attack', has: 'low-light vision, protective aura, tongues, uncanny dodge',
    dr: '10/evil', sr: 30, immune: 'acid, cold, petrification', resist: { electricity: 10, fire: 10 }, casterLevel: 12, daily: { 7: 'cure light wounds 16, see invisibility', 1: 'blade barrier 21, heal 21' },
    atWill: 'aid, continual flame, detect evil, discern lies 19, dispel evil 20, dispel magic, holy aura 23, holy smite 19, holy word 22, invisibility, plane shift 22, polymorph, remove curse 18, remove disease 18, remove fear 16' })),
  monster('Planetar', 'Good planes', 'An emerald-skinned general of the heavenly host.', () => ({
    cr: 16, is: ['NG', 'Large', 'Outsider', 'angel', 'extraplanar', 'good'], hd: ['14d8+70', 133], init: 8, speed: '30, fly 90 (good)', ac: [32, 13, 28, 19], bab: [14, 25],
    attacks: [greatsword([23, 18, 13], '3d6+13', { name: '+3 greatsword', enhancement: 3 }), slam(20, '2d8+10')],
    saves: [14, 13, 15], scores: [25, 19, 20, 22, 23, 22], senses: [23, 23], stealth: [17, 21], feats: 'Blind-Fight, Cleave, Improved Initiative, Improved Sunder, Power Attack', has: 'low-light vision, protective aura, tongues, true seeing',
    dr: '10/evil', regeneration: '10/evil', sr: 30, immune: 'acid, cold, petrification', resist: { electricity: 10, fire: 10 }, casterLevel: 17,
    casts: ['Cleric', [6, 8, 8, 7, 7, 6, 6, 4, 3, 2], 'detect magic, guidance, resistance 2, virtue', 'bless 2, cause fear, divine favor 2, shield of faith', 'aid, bear’s endurance, bull’s strength 2, hold person',
      'daylight, invisibility purge, prayer 2', 'death ward, dismissal, inflict critical wounds, neutralize poison 2', 'break enchantment, dispel evil, plane shift, righteous might',
      'banishment, greater dispel magic, harm, heal, mass cure moderate wounds', 'dictum, disintegrate, holy word, regenerate', 'holy aura, mass cure critical wounds, shield of law', 'implosion, summon monster IX'],
    atWill: 'continual flame, dispel magic, holy smite 20, invisibility, lesser restoration 18, remove curse 19, remove disease 19, remove fear 17, speak with dead 19',
    daily: { 3: 'blade barrier 22, flame strike 21, polymorph, power word stun, raise dead, waves of fatigue', 1: 'earthquake 24, greater restoration 23, mass charm monster 24, waves of exhaustion' } })),
  monster('Barghest', 'Evil planes', 'A goblin-wolf fiend that grows by eating souls.', () => ({
    cr: 4, is: ['LE', 'Medium', 'Outsider', 'evil', 'extraplanar', 'lawful', 'shapechanger'], hd: ['6d8+6', 33], init: 6, speed: 30, ac: [18, 12, 16, 6], bab: [6, 9], attacks: [[bite(9, '1d6+3'), two(claw(4, '1d4+1'))]],
    saves: [6, 7, 7], scores: [17, 15, 13, 14, 14, 14], senses: [11, 11], stealth: [11, 10], feats: 'Combat Reflexes, Improved Initiative, Track', has: 'change shape, feed, scent', dr: '5/magic',
    casterLevel: 6, atWill: 'blink, levitate, misdirection 14, rage 15', daily: { 1: 'charm monster 16, crushing despair 16, dimension door' } })),
  monster('Djinni', 'Elemental Plane of Air', 'A genial genie of the winds.', () => ({
    cr: 5, is: ['CG', 'Large', 'Outsider', 'air', 'extraplanar'], hd: ['7d8+14', 45], init: 8, speed: '20, fly 60 (perfect)', ac: [16, 13, 12, 3], bab: [7, 15], attacks: [two(slam(10, '1d8+4'))],
    saves: [7, 9, 7], scores: [18, 19, 14, 14, 15, 15], senses: [12, 12], stealth: [0, 14], feats: 'Combat Casting, Combat Reflexes, Dodge, Improved Initiative', has: 'air mastery, plane shift, telepathy, whirlwind', immune: 'acid',
    casterLevel: 20, atWill: 'invisibility', daily: { 1: 'create food and water, create wine, gaseous form, major creation, persistent image 17, wind walk' } })),
  monster('Efreeti', 'Elemental Plane of Fire', 'A genie of fire, who twists the wishes that it grants.', () => ({
    cr: 8, is: ['LE', 'Large', 'Outsider', 'extraplanar', 'fire'], hd: ['10d8+20', 65], init: 7, speed: '20, fly 40 (perfect)', ac: [18, 12, 15, 6], bab: [10, 20], attacks: [two(slam(15, '1d8+6', plus('1d6', 'fire')))],
    saves: [9, 10, 9], scores: [23, 17, 14, 12, 15, 15], senses: [15, 15], stealth: [-1, 16], feats: 'Combat Casting, Combat Reflexes, Dodge, Improved Initiative, Quicken Spell-Like Ability (scorching ray)', has: 'change size, plane shift, telepathy',
    casterLevel: 12, atWill: 'detect magic, produce flame, pyrotechnics 14, scorching ray', daily: { 3: 'invisibility, wall of fire 16', 1: 'gaseous form, permanent image 18, polymorph' }, notes: 'Once a day it grants another up to three wishes. Its scorching ray is a single ray.' })),
  monster('Hell Hound', 'Lawful evil planes', 'A fire-breathing hunting dog of the hells.', () => ({
    cr: 3, is: ['LE', 'Medium', 'Outsider', 'evil', 'extraplanar', 'fire', 'lawful'], hd: ['4d8+4', 22], init: 5, speed: 40, ac: [16, 11, 15, 5], bab: [4, 5], attacks: [bite(5, '1d8+1', plus('1d6', 'fire'))],
    saves: [5, 5, 4], scores: [13, 13, 13, 6, 10, 6], racialSkills: '5 hide, move silently', senses: [7, 7], stealth: [13, 13], feats: 'Improved Initiative, Run, Track', has: 'scent', specials: [breath({ shape: 'cone', feet: 10 }, '2d6', 'fire', 13, '2d4')] })),
  monster('Night Hag', 'Evil planes', 'A soul trader who rides sleepers to death in their dreams.', () => ({
    cr: 9, is: ['NE', 'Medium', 'Outsider', 'evil', 'extraplanar'], hd: ['8d8+32', 68], init: 1, speed: 20, ac: [22, 11, 21, 11], bab: [8, 12], attacks: [bite(12, '2d6+6', disease('Demon fever', 18, '1', ['1d6 con'], { complication: 'drain', supernatural: true }))],
    saves: [12, 9, 10], scores: [19, 12, 18, 11, 15, 12], senses: [15, 15], feats: 'Alertness, Combat Casting, Mounted Combat', dr: '10/cold iron and magic', sr: 25, immune: 'fire, cold, charm, sleep, fear',
    casterLevel: 8, atWill: 'detect chaos, detect evil, detect good, detect law, detect magic, etherealness, magic missile, polymorph, ray of enfeeblement, sleep 12', specials: [abilityDrain('Dream haunting', '1 con', {}, 0)] })),
  monster('Nightmare', 'Evil planes', 'A black steed with burning hooves that gallops between worlds.', () => ({
    cr: 5, is: ['NE', 'Large', 'Outsider', 'evil', 'extraplanar'], hd: ['6d8+18', 45], init: 6, speed: '40, fly 90 (good)', reach: 5, ac: [24, 11, 22, 13], bab: [6, 14], attacks: [[two(hoof(9, '1d8+4', plus('1d4', 'fire'))), bite(4, '1d8+2')]],
    saves: [8, 7, 6], scores: [18, 15, 16, 13, 13, 12], senses: [12, 12], stealth: [-2, 11], feats: 'Alertness, Improved Initiative, Run', casterLevel: 20, atWill: 'astral projection, etherealness',
    specials: [power('Smoke', [penalty('Choked by smoke', -2, ['attack', 'damage'], '1d6 * 10')], { ...save('fort', 16), area: { shape: 'cone', feet: 15 }, action: 'free' })] })),
  monster('Rakshasa', 'Warm marshes', 'A tiger-headed schemer, nearly proof against spell and steel.', () => ({
    cr: 10, is: ['LE', 'Medium', 'Outsider', 'native'], hd: ['7d8+21', 52], init: 2, speed: 40, ac: [21, 12, 19, 9], bab: [7, 8], attacks: [[two(claw(8, '1d4+1')), bite(3, '1d6')]],
    saves: [8, 7, 6], scores: [12, 14, 16, 13, 13, 17], racialSkills: '4 bluff, disguise', senses: [13, 11], stealth: [2, 13], feats: 'Alertness, Combat Casting, Dodge', has: 'change shape', dr: '15/good and piercing', sr: 27,
    casterLevel: 7, atWill: 'detect thoughts 15',
    casts: ['Sorcerer', [6, 7, 7, 5], 'detect magic, mage hand, message, resistance, touch of fatigue', 'charm person, mage armor, magic missile, shield, silent image', 'acid arrow, bear’s endurance, invisibility', 'haste, suggestion'] })),
  monster('Salamander', 'Elemental Plane of Fire', 'A serpent-bodied smith, red hot to the spear’s tip.', () => ({
    cr: 6, is: ['NE', 'Medium', 'Outsider', 'extraplanar', 'fire'], hd: ['9d8+18', 58], init: 1, speed: 20, reaches: { 'Tail slap': 10 }, ac: [18, 11, 17, 7], bab: [9, 11],
    attacks: [[spear([11, 6], '1d8+3', plus('1d6', 'fire')), tail(9, '2d6+1', plus('1d6', 'fire'), grab)]], specials: [constrict('2d6+1', damage('1d6', 'fire'))],
    saves: [8, 7, 8], scores: [14, 13, 14, 14, 15, 13], senses: [8, 8], stealth: [11, 11], feats: 'Alertness, Multiattack, Power Attack', dr: '10/magic' })),
  monster('Titan', 'Chaotic good planes', 'A near-god of wild moods, with a hammer to match.', () => ({
    cr: 21, is: ['CG', 'Huge', 'Outsider', 'chaotic', 'extraplanar'], hd: ['20d8+280', 370], init: 1, speed: 40, ac: [38, 8, 38, { natural: 19, armor: 11 }], maxDex: 0, bab: [20, 44],
    attacks: [warhammer([37, 32, 27, 22], '4d6+27', { name: '+3 adamantine warhammer', enhancement: 3, properties: ['adamantine'] }), javelin(22, '2d6+19', { name: '+3 javelin', enhancement: 3 }), two(slam(34, '1d8+16'))],
    saves: [26, 13, 21], scores: [43, 12, 39, 21, 28, 24], senses: [32, 32], dr: '15/lawful', sr: 32,
    feats: 'Awesome Blow, Blind-Fight, Cleave, Improved Bull Rush, Improved Sunder, Power Attack, Quicken Spell-Like Ability (chain lightning)', casterLevel: 20,
    atWill: 'chain lightning 23, charm monster 21, cure critical wounds 21, fire storm 24, greater dispel magic, hold monster 22, invisibility, invisibility purge, levitate, persistent image 22, polymorph',
    daily: { 3: 'etherealness, summon nature’s ally IX, word of chaos 22', 1: 'gate, maze, meteor swarm 26' } })),
  monster('Solar', 'Good planes', 'The highest of angels, one step below the gods.', () => ({
    cr: 23, is: ['NG', 'Large', 'Outsider', 'angel', 'extraplanar', 'good'], hd: ['22d8+110', 209], init: 9, speed: '50, fly 150 (good)', ac: [35, 14, 30, 21], bab: [22, 35],
    attacks: [greatsword([35, 30, 25, 20], '3d6+18', { name: '+5 dancing greatsword', enhancement: 5 }),
      longbow([28, 23, 18, 13], '2d6+7', { name: '+2 composite longbow', weapon: { kind: 'composite longbow' }, enhancement: 2 }, power('Slaying arrow', [{ kind: 'death' }], { ...save('fort', 20), tags: ['death'] })), slam(30, '2d8+13')],
    saves: [18, 18, 20], scores: [28, 20, 20, 23, 25, 25], senses: [32, 32], stealth: [26, 30], feats: 'Cleave, Dodge, Great Cleave, Improved Initiative, Improved Sunder, Mobility, Power Attack, Track',
    has: 'low-light vision, protective aura, tongues, true seeing', dr: '15/epic and evil', regeneration: '15/epic and evil or evil and spell', sr: 32, immune: 'acid, cold, petrification', resist: { electricity: 10, fire: 10 }, casterLevel: 20,
    atWill: 'aid, animate objects, commune, continual flame, dimensional anchor, greater dispel magic, holy smite 21, imprisonment 26, invisibility, lesser restoration 19, polymorph, remove curse 20, remove disease 20, remove fear 18, resist energy, speak with dead 20, summon monster VII, waves of fatigue',
    daily: { 3: 'blade barrier 23, earthquake 25, heal 23, mass charm monster 25, permanency, resurrection, waves of exhaustion', 1: 'greater restoration 24, power word blind, power word kill, power word stun, prismatic spray 24, wish' },
    casts: ['Cleric', [6, 8, 8, 8, 7, 7, 6, 6, 5, 5], 'detect magic, guidance 2, resistance 2', 'bless 2, cause fear, divine favor 2, shield of faith', 'align weapon, bear’s endurance 2, bull’s strength 2, eagle’s splendor',
      'invisibility purge, magic circle against evil, prayer 2, protection from energy', 'death ward 2, dismissal 2, divine power, neutralize poison 2', 'break enchantment, dispel evil, plane shift, righteous might 2',
      'banishment, chain lightning, mass cure moderate wounds, undeath to death', 'destruction, dictum, holy word, regenerate', 'fire storm, holy aura, mass cure critical wounds 2', 'etherealness, mass heal, miracle, storm of vengeance'] })),
  monster('Couatl', 'Warm forests', 'A feathered serpent, worshipped for its wisdom.', () => ({
    cr: 10, is: ['LG', 'Large', 'Outsider', 'native'], hd: ['9d8+18', 58], init: 7, speed: '20, fly 60 (good)', reach: 5, ac: [21, 12, 18, 9], bab: [9, 17], attacks: [bite(12, '1d3+6', grab, poison(16, '2d4 str', '4d4 str'))],
    saves: [8, 9, 10], scores: [18, 16, 14, 17, 19, 17], senses: [16, 16], feats: 'Dodge, Empower Spell, Eschew Materials, Hover, Improved Initiative', has: 'ethereal jaunt, telepathy', specials: [constrict('2d8+6')],
    casterLevel: 9, atWill: 'detect chaos, detect evil, detect good, detect law, detect thoughts 15, invisibility, plane shift 20, polymorph',
    casts: ['Sorcerer', [6, 7, 7, 7, 4], 'cure minor wounds, daze, disrupt undead, ray of frost, resistance', 'mage armor, protection from chaos, true strike', 'cure moderate wounds, eagle’s splendor, scorching ray, silence',
      'gaseous form, magic circle against evil, summon monster III', 'charm monster, freedom of movement'] })),
  monster('Shadow Mastiff', 'Plane of Shadow', 'A black hound, all but unseen at night, whose howl routs a company.', () => ({
    cr: 5, is: ['NE', 'Medium', 'Outsider', 'extraplanar'], hd: ['4d8+12', 30], init: 5, speed: 50, ac: [14, 11, 13, 3], bab: [4, 7], attacks: [bite(7, '1d6+4', trip)], specials: [bay(13)],
    saves: [7, 5, 5], scores: [17, 13, 17, 4, 12, 13], senses: [8, 8], stealth: [8, 8], feats: 'Dodge, Improved Initiative, Track', has: 'scent, shadow blend', notes: 'It has total concealment in anything but full daylight.' })),
  monster('Yeth Hound', 'Evil planes', 'A hound that runs on the night air.', () => ({
    cr: 3, is: ['NE', 'Medium', 'Outsider', 'evil', 'extraplanar'], hd: ['3d8+6', 19], init: 6, speed: '40, fly 60 (good)', ac: [20, 12, 18, 8], bab: [3, 6], attacks: [bite(6, '1d8+4', trip)], specials: [bay(11)],
    saves: [5, 5, 5], scores: [17, 15, 15, 6, 14, 10], senses: [11, 11], feats: 'Improved Initiative, Track', has: 'scent', dr: '10/silver' })),
];
