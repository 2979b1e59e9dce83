import type { Hoard } from '../../../model/ecology';
import { auraOfMenace, magicCircleAgainstEvil, protectiveAura } from '../abilities/celestial';
import { changeShape } from '../abilities/shapes';
import { monster, type Monster } from '../monster';
import { constrict, fear, poison } from '../special-attacks';
import {
  bite,
  claw,
  grab,
  grabs,
  greatsword,
  javelin,
  longbow,
  rake,
  ray,
  scimitar,
  shortSword,
  slam,
  tail,
  two,
  warhammer,
  weapon,
  wing,
} from '../weapons';
import {
  bardicMusic,
  ghaeleGaze,
  globeForm,
  healingHands,
  leonalRoar,
  lightRay,
  maceStun,
  slayingArrows,
  speakWithAnimals,
  trumpet,
  whirlwindBlast,
  zephyrForm,
} from './abilities/celestials';
import { magic } from './words';

const celestialHoard: Hoard = { coins: 0, goods: 2, items: 1 };
const celestial = { languages: 'Celestial, Draconic, Infernal' };
const eladrin = {
  ...celestial,
  has: 'low-light vision, tongues',
  immune: 'electricity, petrification',
  resist: { cold: 10, fire: 10 },
};
const guardinal = {
  ...celestial,
  saveBonuses: '4 poison',
  immune: 'electricity, petrification',
  resist: { cold: 10, sonic: 10 },
};
const houndPowers = (dc: number) => [
  auraOfMenace({ dc }),
  magicCircleAgainstEvil(),
  changeShape({ forms: 'Dog; Riding Dog; Wolf; Dire Wolf', sizes: '' }),
];

// prettier-ignore
export const celestials: Monster[] = [
  monster('Lantern Archon', 'Lawful good planes', 'A friendly ball of light.', () => ({
    description: 'It shines like a torch. It hovers just near enough for its aura to reach, and shoots one foe until that falls.',
    cr: 2, is: ['LG', 'Small', 'Outsider', 'archon', 'extraplanar', 'good', 'lawful'], aligned: 'always', hd: ['1d8', 4], init: 4, speed: 'fly 60 (perfect)', ac: [15, 11, 15, 4], bab: [1, -8],
    attacks: [two(ray(2, '1d6', { name: 'Light ray' }))], specials: [auraOfMenace(), magicCircleAgainstEvil(), lightRay()],
    saves: [2, 2, 2], scores: [1, 11, 10, 6, 11, 10], skills: 'concentration 4, diplomacy 4, knowledge (the planes) 2, listen 4, sense motive 4, spot 4',
    ...celestial, feats: 'Improved Initiative', has: 'teleport, tongues', dr: '10/evil and magic', casterLevel: 3, atWill: 'aid, continual flame, detect evil',
    organization: 'Alone, a pair, or 3–5', treasure: 'none', advancement: '2-4 Small' })),
  monster('Hound Archon', 'Lawful good planes', 'A dog-headed celestial guardian of the helpless.', () => ({
    description: 'It meets a foe head on, more often with its teeth than with its sword. It can pass as any dog or wolf.',
    cr: 4, is: ['LG', 'Medium', 'Outsider', 'archon', 'extraplanar', 'good', 'lawful'], aligned: 'always', hd: ['6d8+6', 33], init: 4, speed: 40, ac: [19, 10, 19, 9], bab: [6, 8],
    attacks: [[bite(8, '1d8+2'), slam(3, '1d4+1')], [greatsword([8, 3], '2d6+3'), bite(3, '1d8+1')]], specials: houndPowers(16),
    saves: [6, 5, 6], scores: [15, 10, 13, 10, 13, 12], skills: 'concentration 10, diplomacy 3, hide 9 (13 as a dog), jump 15, listen 10, move silently 9, sense motive 10, spot 10, survival 10 (12 following tracks; 14 as a dog)',
    ...celestial, feats: 'Improved Initiative, Power Attack, Track', has: 'scent, teleport, tongues', dr: '10/evil', sr: 16, casterLevel: 6, atWill: 'aid, continual flame, detect evil, message',
    organization: 'Alone, a pair, or 3–5', treasure: celestialHoard, advancement: '7-9 Medium; 10-18 Large', la: 5, favoredClass: 'Ranger' })),
  monster('Hound Archon Hero', 'Lawful good planes', 'A hound archon with eleven levels of paladin.', () => ({
    aliases: ['Hound Archon Hero, 11th-Level Paladin'],
    description: 'Its armor is +3 full plate, without which its speed is 40 feet. Many ride a juvenile bronze dragon, which has 2 more Hit Dice, +4 Strength, +4 natural armor, improved evasion and 10 feet more speed.',
    cr: 16, is: ['LG', 'Medium', 'Outsider', 'archon', 'extraplanar', 'good', 'lawful'], aligned: 'always', hd: ['6d8+11d10+51', 143], levels: { Paladin: 11 }, init: 4, speed: 30, ac: [30, 10, 30, { natural: 9, armor: 11 }], bab: [17, 22],
    attacks: [[greatsword([25, 20, 15, 10], '2d6+9', { name: '+2 cold iron greatsword', enhancement: 2, properties: ['cold iron'] }), bite(17, '1d8+2')], [bite(22, '1d8+5'), slam(17, '1d4+2')]], specials: houndPowers(18),
    saves: [18, 11, 13], scores: [21, 10, 16, 8, 14, 16], skills: 'concentration 20, diplomacy 19, hide 2 (6 as a dog), jump 0, listen 10, ride 14, sense motive 19, spot 10, survival 2 (6 as a dog)',
    ...celestial, maxDex: 1, feats: 'Improved Initiative, Leadership, Mounted Combat, Ride-By Attack, Track, Weapon Focus (greatsword)', has: 'scent, teleport, tongues', dr: '10/evil', sr: 27, casterLevel: 6, atWill: 'aid, continual flame, detect evil, message', castsAt: 5, casts: ['Paladin', [0, 2, 2], '', 'divine favor, protection from evil', 'bull’s strength, eagle’s splendor'],
    organization: 'Alone, or with a juvenile bronze dragon', treasure: 'standard', advancement: 'class', la: 5, adjustments: { str: 4, con: 2, wis: 2, cha: 2 } })),
  monster('Trumpet Archon', 'Lawful good planes', 'A winged herald whose trumpet roots an army to the spot.', () => ({
    description: 'It carries a six-foot silver trumpet, and tries to end a fight quickly with spells. These are of the Good and Law domains; it may have Air, Destruction or War instead.',
    cr: 14, is: ['LG', 'Medium', 'Outsider', 'archon', 'extraplanar', 'good', 'lawful'], aligned: 'always', hd: ['12d8+72', 126], init: 7, speed: '40, fly 90 (good)', ac: [27, 13, 24, 14], bab: [12, 17],
    attacks: [greatsword([21, 16, 11], '2d6+11', { name: '+4 greatsword', enhancement: 4 })], specials: [trumpet(), auraOfMenace({ dc: 21 }), magicCircleAgainstEvil()],
    saves: [14, 11, 11], scores: [20, 17, 23, 16, 16, 16], skills: 'concentration 21, diplomacy 20, escape artist 18, handle animal 18, knowledge (religion) 18, listen 18, move silently 18, perform (wind instruments) 18, ride 20, sense motive 18, spot 18, use rope 3 (5 with bindings)',
    ...celestial, feats: 'Blind-Fight, Cleave, Combat Reflexes, Improved Initiative, Power Attack', has: 'teleport, tongues', dr: '10/evil', sr: 29, casterLevel: 12, atWill: 'continual flame, detect evil, message', castsAt: 14, casts: ['Cleric', [6, 7, 7, 6, 5, 4, 4, 3], 'detect magic, light, purify food and drink, read magic, resistance 2', 'bless 2, divine favor 2, protection from chaos, sanctuary, shield of faith', 'aid, bull’s strength 2, consecrate, lesser restoration, owl’s wisdom 2', 'daylight, invisibility purge, magic circle against chaos, magic vestment, protection from energy 2', 'dismissal, divine power, holy smite, neutralize poison, spell immunity', 'dispel evil, mass cure light wounds, plane shift, raise dead', 'banishment, blade barrier, heal, undeath to death', 'dictum, holy word, mass cure serious wounds'],
    organization: 'Alone, a pair, or 3–5', treasure: celestialHoard, advancement: '13-18 Medium; 19-36 Large', la: 8 })),
  monster('Astral Deva', 'Good planes', 'An angel who watches over good folk far from home.', () => ({
    description: 'Over 7 feet tall, and glad to fight hand to hand. Like all angels it may be of any good alignment, and never lies. It takes a rogue of level 16 to flank it.',
    cr: 14, is: ['NG', 'Medium', 'Outsider', 'angel', 'extraplanar', 'good'], aligned: 'always', hd: ['12d8+48', 102], init: 8, speed: '50, fly 100 (good)', ac: [29, 14, 29, 15], bab: [12, 18],
    attacks: [weapon('Heavy mace', ['bludgeoning'])([21, 16, 11], '1d8+12', magic(3, 'disruption', 'heavy mace')), slam(18, '1d8+9')], specials: [maceStun(), protectiveAura()],
    saves: [14, 12, 12], scores: [22, 18, 18, 18, 18, 20], skills: 'concentration 19, diplomacy 22, escape artist 19, hide 19, intimidate 20, knowledge (arcana) 19, knowledge (the planes) 19, knowledge (religion) 19, listen 23, move silently 19, sense motive 19, spot 23, use rope 4 (6 with bindings)',
    ...celestial, feats: 'Alertness, Cleave, Great Fortitude, Improved Initiative, Power Attack', has: 'tongues, uncanny dodge, improved uncanny dodge', dr: '10/evil', sr: 30, resist: { electricity: 10, fire: 10 }, casterLevel: 12, daily: { 7: 'cure light wounds 16, see invisibility', 1: 'blade barrier 21, heal 21' }, atWill: 'aid, continual flame, detect evil, discern lies 19, dispel evil 20, dispel magic, holy aura 23, holy smite 19, holy word 22, invisibility, plane shift 22, polymorph, remove curse 18, remove disease 18, remove fear 16',
    organization: 'Alone, a pair, or 3–5', treasure: celestialHoard, advancement: '13-18 Medium; 19-36 Large', la: 8 })),
  monster('Planetar', 'Good planes', 'An emerald-skinned general of the heavenly host.', () => ({
    description: 'Nine feet tall, and fondest of meeting fiends with its sword. Detect evil, detect snares and pits and discern lies (DC 20) are always on it. Its domains here are Destruction and Good; it may have Air, Law or War instead.',
    cr: 16, is: ['NG', 'Large', 'Outsider', 'angel', 'extraplanar', 'good'], aligned: 'always', hd: ['14d8+70', 133], init: 8, speed: '30, fly 90 (good)', ac: [32, 13, 28, 19], bab: [14, 25],
    attacks: [greatsword([23, 18, 13], '3d6+13', { name: '+3 greatsword', enhancement: 3 }), slam(20, '2d8+10')], specials: [protectiveAura()],
    saves: [14, 13, 15], scores: [25, 19, 20, 22, 23, 22], skills: 'concentration 22, diplomacy 25, escape artist 21, hide 17, intimidate 23, knowledge (arcana) 23, knowledge (history) 23, knowledge (the planes) 23, knowledge (religion) 23, listen 23, move silently 21, search 23, sense motive 23, spot 23, use rope 4 (6 with bindings)',
    ...celestial, feats: 'Blind-Fight, Cleave, Improved Initiative, Improved Sunder, Power Attack', has: 'see invisibility, tongues, true seeing', dr: '10/evil', regeneration: '10/evil', sr: 30, resist: { electricity: 10, fire: 10 }, casterLevel: 17, casts: ['Cleric', [6, 8, 8, 7, 7, 6, 6, 4, 3, 2], 'create water, detect magic, guidance, resistance 2, virtue', 'bless 2, cause fear, divine favor 2, entropic shield, inflict light wounds, shield of faith', 'aid, align weapon, bear’s endurance, bull’s strength 2, consecrate, eagle’s splendor, hold person', 'contagion, daylight, invisibility purge, prayer 2, summon monster III, wind wall', 'death ward, dismissal, inflict critical wounds, neutralize poison 2, summon monster IV', 'break enchantment, dispel evil, mark of justice, mass inflict light wounds, plane shift, righteous might', 'banishment, greater dispel magic, harm, heal, heroes’ feast, mass cure moderate wounds', 'dictum, disintegrate, holy word, regenerate', 'holy aura, mass cure critical wounds, shield of law', 'implosion, summon monster IX'], atWill: 'continual flame, dispel magic, holy smite 20, invisibility, lesser restoration 18, remove curse 19, remove disease 19, remove fear 17, speak with dead 19', daily: { 3: 'blade barrier 22, flame strike 21, polymorph, power word stun, raise dead, waves of fatigue', 1: 'earthquake 24, greater restoration 23, mass charm monster 24, waves of exhaustion' },
    organization: 'Alone, or a pair', treasure: celestialHoard, advancement: '15-21 Large; 22-42 Huge' })),
  monster('Solar', 'Good planes', 'The highest of angels, one step below the gods.', () => ({
    description: 'Nine feet tall. Its sword can fight alone while it shoots. Detect evil, detect snares and pits and discern lies (DC 21) are always on it. Its domains here are Air and War; it may have Destruction, Good or Law instead.',
    cr: 23, is: ['NG', 'Large', 'Outsider', 'angel', 'extraplanar', 'good'], aligned: 'always', hd: ['22d8+110', 209], init: 9, speed: '50, fly 150 (good)', ac: [35, 14, 30, 21], bab: [22, 35],
    attacks: [greatsword([35, 30, 25, 20], '3d6+18', { name: '+5 dancing greatsword', enhancement: 5, properties: ['epic'], features: [{ id: 'dancing-weapon', name: 'dancing' }] }), longbow([28, 23, 18, 13], '2d6+7', { name: '+2 composite longbow', weapon: { kind: 'composite longbow' }, enhancement: 2, properties: ['epic'] }, slayingArrows()), slam(30, '2d8+13')], specials: [protectiveAura()],
    saves: [18, 18, 20], scores: [28, 20, 20, 23, 25, 25], skills: 'concentration 30, diplomacy 34, escape artist 30, hide 26, knowledge (arcana) 33, knowledge (history) 33, knowledge (nature) 33, knowledge (the planes) 33, knowledge (religion) 33, listen 32, move silently 30, search 31, sense motive 32, spellcraft 31, spot 32, survival 7 (9 following tracks), use rope 5 (7 with bindings)',
    ...celestial, feats: 'Cleave, Dodge, Great Cleave, Improved Initiative, Improved Sunder, Mobility, Power Attack, Track', has: 'see invisibility, tongues, true seeing', dr: '15/epic and evil', regeneration: '15/epic and evil or evil and spell', sr: 32, resist: { electricity: 10, fire: 10 }, casterLevel: 20, atWill: 'aid, animate objects, commune, continual flame, dimensional anchor, greater dispel magic, holy smite 21, imprisonment 26, invisibility, lesser restoration 19, polymorph, remove curse 20, remove disease 20, remove fear 18, resist energy, speak with dead 20, summon monster VII, waves of fatigue', daily: { 3: 'blade barrier 23, earthquake 25, heal 23, mass charm monster 25, permanency, resurrection, waves of exhaustion', 1: 'greater restoration 24, power word blind, power word kill, power word stun, prismatic spray 24, wish' }, casts: ['Cleric', [6, 8, 8, 8, 7, 7, 6, 6, 5, 5], 'create water, detect magic, guidance 2, resistance 2', 'bless 2, cause fear, divine favor 2, entropic shield, obscuring mist, shield of faith', 'align weapon, bear’s endurance 2, bull’s strength 2, consecrate, eagle’s splendor, spiritual weapon', 'daylight, invisibility purge, magic circle against evil, magic vestment, prayer 2, protection from energy, wind wall', 'death ward 2, dismissal 2, divine power, neutralize poison 2', 'break enchantment, control winds, dispel evil, plane shift, righteous might 2, symbol of pain', 'banishment, chain lightning, heroes’ feast, mass cure moderate wounds, undeath to death, word of recall', 'control weather, destruction, dictum, ethereal jaunt, holy word, regenerate', 'fire storm, holy aura, mass cure critical wounds 2, whirlwind', 'elemental swarm, etherealness, mass heal, miracle, storm of vengeance'],
    organization: 'Alone, or a pair', treasure: celestialHoard, advancement: '23-33 Large; 34-66 Huge' })),
  monster('Bralani', 'Chaotic good planes', 'A wild celestial who turns into a sandstorm.', () => ({
    description: 'It looks like a desert nomad, and fights like one.',
    cr: 6, is: ['CG', 'Medium', 'Outsider', 'chaotic', 'extraplanar', 'good'], aligned: 'always', hd: ['6d8+18', 45], init: 8, speed: '40, fly 100 (perfect)', ac: [20, 14, 16, 6], bab: [6, 10],
    attacks: [scimitar([11, 6], '1d6+4', magic(1, 'holy', 'scimitar')), longbow([11, 6], '1d8+5', magic(1, 'holy', 'composite longbow')), slam(10, '1d6+4')], specials: [whirlwindBlast(), zephyrForm()],
    saves: [8, 9, 7], scores: [18, 18, 17, 13, 14, 14], skills: 'concentration 12, diplomacy 4, escape artist 13, handle animal 11, hide 13, jump 10, listen 13, move silently 13, ride 6, sense motive 11, spot 13, tumble 13, use rope 4 (6 with bindings)',
    ...eladrin, feats: 'Alertness, Blind-Fight, Improved Initiative', dr: '10/cold iron or evil', sr: 17, casterLevel: 6, atWill: 'blur, charm person 13, gust of wind 14, mirror image, wind wall', daily: { 2: 'cure serious wounds 15, lightning bolt 15' },
    organization: 'Alone, a pair, or 3–5', treasure: celestialHoard, advancement: '7-12 Medium; 13-18 Large', la: 5 })),
  monster('Ghaele', 'Chaotic good planes', 'A shining knight errant whose look kills the wicked.', () => ({
    description: 'Six feet tall. It prefers a plain fight with its sword, and becomes a globe when it needs to move. Its domains here are Air and Animal; it may have Chaos, Good or Plant instead.',
    cr: 13, is: ['CG', 'Medium', 'Outsider', 'chaotic', 'extraplanar', 'good'], aligned: 'always', hd: ['10d8+20', 65], init: 5, speed: '50, fly 150 (perfect)', ac: [25, 11, 24, 14], bab: [10, 17],
    attacks: [greatsword([21, 16], '2d6+14', magic(4, 'holy', 'greatsword')), two(ray(11, '2d12', { name: 'Light ray' }))], specials: [ghaeleGaze(), globeForm(), lightRay(), protectiveAura()],
    saves: [9, 8, 10], scores: [25, 12, 15, 16, 17, 16], skills: 'concentration 15, diplomacy 5, escape artist 14, handle animal 16, hide 14, knowledge (nature) 16, knowledge (the planes) 16, listen 16, move silently 14, ride 16, sense motive 16, spot 16, use rope 1 (3 with bindings)',
    ...eladrin, feats: 'Combat Expertise, Improved Disarm, Improved Initiative, Improved Trip', dr: '10/evil and cold iron', sr: 28, casterLevel: 12, atWill: 'aid, charm monster 17, color spray 14, comprehend languages, continual flame, cure light wounds 14, dancing lights, detect evil, detect thoughts 15, disguise self, dispel magic, greater invisibility (self only), greater teleport (self only), hold monster 18, major image 16, see invisibility', daily: { 1: 'chain lightning 19, prismatic spray 20, wall of force' }, castsAt: 14, casts: ['Cleric', [6, 7, 7, 6, 5, 4, 4, 3], 'cure minor wounds, detect magic, guidance, light, resistance, virtue', 'bless, calm animals, command, divine favor, obscuring mist, sanctuary, shield of faith', 'aid, align weapon, bear’s endurance, hold animal, lesser restoration, remove paralysis, zone of truth', 'daylight, gaseous form, prayer, remove curse, searing light, water breathing', 'death ward, dismissal, divine power, restoration, summon nature’s ally IV', 'control winds, flame strike, raise dead, true seeing', 'banishment, blade barrier, chain lightning, heal', 'animal shapes, holy word, summon monster VII'],
    organization: 'Alone, a pair, or 3–5', treasure: celestialHoard, advancement: '11-15 Medium; 16-30 Large' })),
  monster('Avoral', 'Good planes', 'A winged celestial with the eyes of an eagle.', () => ({
    description: 'Seven feet tall, with hands on its wings, and eyes that make out details at ten miles. It uses its claws in the air and its wings only on the ground. It has true seeing after a round of concentration, for as long as it keeps that up.',
    leftToDm: ['It cannot strike with its wings while it flies. Its true seeing takes a round to start, and lasts while it concentrates.'],
    cr: 9, is: ['NG', 'Medium', 'Outsider', 'extraplanar', 'good'], aligned: 'always', hd: ['7d8+35', 66], init: 6, speed: '40, fly 90 (good)', ac: [24, 16, 18, 8], bab: [7, 9],
    attacks: [two(claw(13, '2d6+2')), two(wing(13, '2d8+2'))], specials: [{ ...fear(17, 8), dcAbility: 'cha', area: { shape: 'radius', feet: 20 }, uses: 1 }, healingHands(), speakWithAnimals()],
    saves: [10, 11, 8], scores: [15, 23, 20, 15, 16, 16], skills: 'bluff 13, concentration 15, diplomacy 7, disguise 3 (5 acting), handle animal 13, hide 16, intimidate 5, knowledge (the planes) 12, listen 13, move silently 16, ride 8, sense motive 13, spellcraft 12, spot 21', racialSkills: '8 spot',
    ...guardinal, feats: 'Empower Spell-Like Ability (magic missile), Flyby Attack, Weapon Finesse', has: 'low-light vision, tongues', dr: '10/evil or silver', sr: 25, casterLevel: 8, atWill: 'aid, blur (self only), command 14, detect magic, dimension door, dispel magic, gust of wind 15, hold person 16, light, magic circle against evil (self only), magic missile, see invisibility, true seeing (self only) @14', daily: { 3: 'lightning bolt 16' },
    organization: 'Alone, a pair, or 3–5', treasure: celestialHoard, advancement: '8-14 Medium; 15-21 Large' })),
  monster('Leonal', 'Good planes', 'A lion-headed celestial whose roar is a holy word.', () => ({
    description: 'It roars, and then pounces. A pride guards one another’s flanks.',
    cr: 12, is: ['NG', 'Medium', 'Outsider', 'extraplanar', 'good'], aligned: 'always', hd: ['12d8+60', 114], init: 3, speed: 60, ac: [27, 13, 24, 14], bab: [12, 20],
    attacks: [[two(claw(20, '1d6+8')), bite(15, '1d8+4', grab)]], alsoAttacks: [rake(20, '1d6+8')], specials: [leonalRoar(), healingHands({ amount: 114 }), protectiveAura(), speakWithAnimals()],
    saves: [13, 11, 10], scores: [27, 17, 20, 14, 14, 15], skills: 'balance 22, concentration 12, diplomacy 4, hide 22, intimidate 10, jump 35, knowledge (the planes) 17, listen 17, move silently 22, sense motive 17, spot 17, survival 17', racialSkills: '4 balance, hide, move silently',
    ...guardinal, feats: 'Ability Focus (roar), Dodge, Mobility, Spring Attack, Track', has: 'low-light vision, pounce, rake', dr: '10/evil and silver', sr: 28, casterLevel: 10, atWill: 'detect thoughts, fireball 15, hold monster 17, polymorph, wall of force', daily: { 3: 'cure critical wounds 16, neutralize poison, remove disease', 1: 'heal 18' },
    organization: 'Alone, or 4–9', treasure: celestialHoard, advancement: '13-18 Medium; 19-36 Large' })),
  monster('Lillend', 'Chaotic planes', 'A winged serpent-woman who guards music and art.', () => ({
    description: 'Twenty feet of coils. It is peaceful until someone harms an artist or a work of art. While it constricts it cannot move, but can still use its sword.',
    leftToDm: ['It cannot move while it constricts.'],
    cr: 7, is: ['CG', 'Large', 'Outsider', 'chaotic', 'extraplanar', 'good'], aligned: 'always', hd: ['7d8+14', 45], init: 3, speed: '20, fly 70 (average)', ac: [17, 12, 14, 5], bab: [7, 16],
    attacks: [[shortSword([11, 6], '1d8+5'), tail(6, '2d6+2', grab)]], specials: [constrict('2d6+5'), bardicMusic()],
    saves: [7, 10, 8], scores: [20, 17, 15, 14, 16, 18], skills: 'appraise 12, concentration 12, diplomacy 16, knowledge (arcana) 12, listen 13, perform (sing) 14, sense motive 13, spellcraft 14, spot 13, survival 17', racialSkills: '4 survival',
    feats: 'Combat Casting, Extend Spell, Lightning Reflexes', languages: 'Abyssal, Celestial, Common, Infernal', immune: 'poison', resist: { fire: 10 }, casterLevel: 10, daily: { 3: 'darkness, hallucinatory terrain 18, knock, light', 1: 'charm person 15, speak with animals, speak with plants' }, castsAt: 6, casts: ['Bard', [3, 4, 3], 'dancing lights, daze, detect magic, lullaby, mage hand, read magic', 'charm person, cure light wounds, identify, sleep', 'hold person, invisibility, sound burst'],
    organization: 'Alone, or 2–4', treasure: 'standard', advancement: '8-10 Large; 11-21 Huge', la: 6 })),
  monster('Couatl', 'Warm forests', 'A feathered serpent, worshipped for its wisdom.', () => ({
    description: 'Twelve feet long. It reads the mind of anyone whom it distrusts, and casts from afar before it closes. It learns cleric spells, and those of the Air, Good and Law domains, as arcane spells.',
    cr: 10, is: ['LG', 'Large', 'Outsider', 'native'], aligned: 'always', hd: ['9d8+18', 58], init: 7, speed: '20, fly 60 (good)', reach: 5, ac: [21, 12, 18, 9], bab: [9, 17],
    attacks: [bite(12, '1d3+6', grabs('Gargantuan'), poison(16, '2d4 str', '4d4 str'))], specials: [constrict('2d8+6')],
    saves: [8, 9, 10], scores: [18, 16, 14, 17, 19, 17], skills: 'concentration 14, diplomacy 17, jump 0, knowledge (arcana) 15, knowledge (religion) 15, listen 16, search 15, sense motive 16, spellcraft 15 (17 with scrolls), spot 16, survival 4 (6 following tracks), tumble 15, use magic device 15 (17 with scrolls)',
    feats: 'Dodge, Empower Spell, Eschew Materials, Hover, Improved Initiative', has: 'ethereal jaunt, telepathy 90 ft.', casterLevel: 9, atWill: 'detect chaos, detect evil, detect good, detect law, detect thoughts 15, invisibility, plane shift 20, polymorph', casts: ['Sorcerer', [6, 7, 7, 7, 4], 'cure minor wounds, daze, disrupt undead, light, obscuring mist, ray of frost, read magic, resistance', 'endure elements, mage armor, protection from chaos, true strike, wind wall', 'cure moderate wounds, eagle’s splendor, scorching ray, silence', 'gaseous form, magic circle against evil, summon monster III', 'charm monster, freedom of movement'], bonusFeats: 'Eschew Materials', languages: 'Celestial, Common, Draconic',
    organization: 'Alone, a pair, or 3–6', treasure: 'standard', advancement: '10-13 Large; 14-27 Huge', la: 7 })),
  monster('Titan', 'Chaotic good planes', 'A near-god of wild moods, with a hammer to match.', () => ({
    description: 'Twenty-five feet tall, and of any chaotic alignment. Out of its +4 half-plate its speed is 60 feet. It sunders the most dangerous weapon first, with a quickened chain lightning for the rest, and keeps gate and etherealness for its escape.\n\nAn evil titan has bestow curse (DC 21), deeper darkness and unholy blight (DC 21) at will and crushing hand (DC 26) once a day, in place of daylight, holy smite, remove curse and greater restoration.',
    cr: 21, is: ['CG', 'Huge', 'Outsider', 'chaotic', 'extraplanar'], aligned: 'always', hd: ['20d8+280', 370], init: 1, speed: 40, ac: [38, 8, 38, { natural: 19, armor: 11 }], bab: [20, 44],
    attacks: [warhammer([37, 32, 27, 22], '4d6+27', { name: '+3 adamantine warhammer', enhancement: 3, properties: ['adamantine'] }), javelin(22, '2d6+19', { name: '+3 javelin', enhancement: 3 }), two(slam(34, '1d8+16'))],
    saves: [26, 13, 21], scores: [43, 12, 39, 21, 28, 24], skills: 'balance 7, bluff 19, climb 22, concentration 37, craft (weaponsmithing) 28, diplomacy 11, disguise 7 (9 acting), heal 20, intimidate 32, jump 38, knowledge (history) 28, listen 32, perform (oratory) 30, search 28, sense motive 32, spellcraft 17, spot 32, survival 9 (11 following tracks), swim 16',
    maxDex: 0, dr: '15/lawful', sr: 32, feats: 'Awesome Blow, Blind-Fight, Cleave, Improved Bull Rush, Improved Sunder, Power Attack, Quicken Spell-Like Ability (chain lightning)', casterLevel: 20, atWill: 'chain lightning 23, charm monster 21, cure critical wounds 21, daylight, fire storm 24, greater dispel magic, hold monster 22, holy smite 21, invisibility, invisibility purge, levitate, persistent image 22, polymorph (humanoids only), remove curse 21', daily: { 3: 'etherealness, summon nature’s ally IX, word of chaos 22', 1: 'gate, greater restoration, maze, meteor swarm 26' }, languages: 'Abyssal, Celestial, Common, Draconic, Giant', has: 'oversized weapon',
    organization: 'Alone, or a pair', treasure: { coins: 2, goods: 2, items: 2, plus: 'its armor and hammer' }, advancement: '21-30 Huge; 31-60 Gargantuan' })),
];
