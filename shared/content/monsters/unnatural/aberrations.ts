import {
  abilityDamage,
  aura,
  constrict,
  damage,
  domination,
  ex,
  filthFever,
  gaze,
  inflicts,
  paralysis,
  poison,
  power,
  presence,
  save,
  special,
} from '../special-attacks';
import { monster, type Monster } from '../monster';
import {
  bite,
  claw,
  dagger,
  grab,
  ray,
  shortbow,
  slam,
  sting,
  tail,
  tentacle,
  times,
  touch,
  two,
  web,
} from '../weapons';

// prettier-ignore
export const aberrations: Monster[] = [
  monster('Aboleth', 'Underground', 'An ancient fish-mind that rules by illusion and slavery.', () => ({
    cr: 7, is: ['LE', 'Huge', 'Aberration', 'aquatic'], hd: ['8d8+40', 76], init: 1, speed: '10, swim 60', reach: 10, ac: [16, 9, 15, 7], bab: [6, 22],
    attacks: [times(4, tentacle(12, '1d6+8', ex(special('Slime', 'in 1d4+1 minutes the skin turns to membrane, and takes 1d12 damage for each 10 minutes dry.', save('fort', 19)))))],
    saves: [7, 3, 11], scores: [26, 12, 20, 15, 17, 17], racialSkills: '8 swim', senses: [16, 16], feats: 'Alertness, Combat Casting, Iron Will',
    specials: [{ ...domination(17, 16), name: 'Enslave', uses: 3 }, ex(special('Mucus cloud', 'cannot breathe air for 3 hours.', { ...save('fort', 19), area: { shape: 'cloud', feet: 1 } }))],
    casterLevel: 16, atWill: 'hypnotic pattern 15, illusory wall 17, mirage arcana 18, persistent image 18, programmed image 19, project image 20, veil 19' })),
  monster('Choker', 'Underground', 'A boneless strangler that waits above the door.', () => ({
    cr: 2, is: ['CE', 'Small', 'Aberration'], hd: ['3d8+3', 16], init: 6, speed: '20, climb 10', reach: 10, ac: [17, 13, 15, 4], bab: [2, 5], attacks: [two(tentacle(6, '1d3+3', grab))], specials: [constrict('1d3+3')],
    saves: [2, 5, 4], scores: [16, 14, 13, 4, 13, 7], racialSkills: '8 climb', bonusFeats: 'Improved Initiative', stealth: [10, 6], feats: 'Improved Initiative, Lightning Reflexes, Stealthy', has: 'quickness', notes: 'It has an extra standard or move action each round.' })),
  monster('Chuul', 'Temperate marshes', 'A lobster-thing that passes its catch to paralyzing tentacles.', () => ({
    cr: 7, is: ['CE', 'Large', 'Aberration', 'aquatic'], hd: ['11d8+44', 93], init: 7, speed: '30, swim 20', reach: 5, ac: [22, 12, 19, 10], bab: [8, 17], attacks: [two(claw(12, '2d6+5', grab))],
    saves: [7, 6, 9], scores: [20, 16, 18, 10, 14, 5], racialSkills: '8 swim', senses: [11, 11], stealth: [13], feats: 'Alertness, Blind-Fight, Combat Reflexes, Improved Initiative', has: 'amphibious', immune: 'poison',
    specials: [constrict('3d6+5'), paralysis(19, '6'), ex(power('Mandibles', [damage('1d8+2', 'piercing')], { action: 'free', summary: 'Each round, on a foe held in its tentacles.' }))] })),
  monster('Cloaker', 'Underground', 'A black cloak on the wall, which moans and wraps its wearer.', () => ({
    cr: 5, is: ['CN', 'Large', 'Aberration'], hd: ['6d8+18', 45], init: 7, speed: '10, fly 40 (average)', reaches: { Bite: 5 }, ac: [19, 12, 16, 7], bab: [4, 13], attacks: [[tail(8, '1d6+5'), bite(3, '1d4+2')]],
    saves: [5, 5, 7], scores: [21, 16, 17, 14, 15, 15], senses: [13, 13], stealth: [8, 12], feats: 'Alertness, Combat Reflexes, Improved Initiative', has: 'engulf, shadow shift',
    specials: [presence({ shape: 'radius', feet: 30 }, ex(inflicts('Moan of fear', 'will', 15, 'panicked', '2', 'fear', 'mind-affecting'))), presence({ shape: 'cone', feet: 30 }, ex(inflicts('Moan of nausea', 'fort', 15, 'nauseated', '1d4+1', 'mind-affecting'))),
      { ...ex(inflicts('Moan of stupor', 'fort', 15, 'paralyzed', '5', 'mind-affecting')), range: { feet: 30 } }] })),
  monster('Drider', 'Underground', 'An outcast drow spellcaster, spider from the waist down.', () => ({
    cr: 7, is: ['CE', 'Large', 'Aberration'], hd: ['6d8+18', 45], init: 2, speed: '30, climb 15', reach: 5, ac: [17, 11, 15, 6], bab: [4, 10],
    attacks: [dagger(5, '1d6+2'), [dagger(3, '1d6+2'), dagger(3, '1d6+1'), bite(1, '1d4+1', poison(16, '1d6 str'))], bite(6, '1d4+1', poison(16, '1d6 str')), shortbow(5, '1d8')],
    saves: [5, 4, 8], scores: [15, 15, 16, 15, 16, 16], racialSkills: '4 hide, move silently; 8 climb', senses: [9, 9], stealth: [10, 12], feats: 'Combat Casting, Two-Weapon Fighting, Weapon Focus (bite)', sr: 17, casterLevel: 6,
    daily: { 1: 'clairaudience/clairvoyance, dancing lights 13, darkness, detect good, detect law, detect magic, dispel magic, faerie fire, levitate, suggestion 16' },
    casts: ['Sorcerer', [6, 7, 6, 4], 'daze, detect magic, ghost sound, ray of frost, resistance', 'mage armor, magic missile, ray of enfeeblement, silent image', 'invisibility, web', 'lightning bolt'] })),
  monster('Ettercap', 'Warm forests', 'A pot-bellied trapper that herds spiders.', () => ({
    cr: 3, is: ['NE', 'Medium', 'Aberration'], hd: ['5d8+5', 27], init: 3, speed: '30, climb 30', ac: [14, 13, 11, 1], bab: [3, 5], attacks: [[bite(5, '1d8+2', poison(15, '1d6 dex', '2d6 dex')), two(claw(3, '1d3+1'))], web(6, 13)],
    saves: [4, 4, 6], scores: [14, 17, 13, 6, 15, 8], racialSkills: '4 hide, spot; 8 climb', senses: [4, 8], stealth: [9], feats: 'Great Fortitude, Multiattack', has: 'low-light vision' })),
  monster('Gibbering Mouther', 'Underground', 'A puddle of eyes and mouths whose babble maddens.', () => ({
    cr: 5, is: ['N', 'Medium', 'Aberration'], hd: ['4d8+24', 42], init: 1, speed: '10, swim 20', ac: [19, 11, 18, 8], bab: [3, 3],
    attacks: [[times(6, bite(4, '1', grab)), ray(4, '1d4', { name: 'Spittle', types: ['acid'] }, ex(inflicts('Blindness', 'fort', 18, 'blinded', '1d4')))]],
    saves: [7, 4, 5], scores: [10, 13, 22, 4, 13, 13], racialSkills: '4 spot; 8 swim', senses: [4, 9], feats: 'Lightning Reflexes, Weapon Finesse', dr: '5/bludgeoning', immune: 'critical hits, flanking', has: 'engulf, ground manipulation',
    specials: [aura(60, inflicts('Gibbering', 'will', 13, 'confused', '1d2', 'mind-affecting')), ex(abilityDamage('Blood drain', '1 con'))] })),
  monster('Grick', 'Underground', 'A beaked worm that ordinary steel barely marks.', () => ({
    cr: 3, is: ['N', 'Medium', 'Aberration'], hd: ['2d8', 9], init: 2, speed: '30, climb 20', ac: [16, 12, 14, 4], bab: [1, 3], attacks: [[times(4, tentacle(3, '1d4+2')), bite(-2, '1d3+1')]],
    saves: [0, 2, 5], scores: [14, 14, 11, 3, 14, 5], racialSkills: '8 climb', bonusFeats: 'Track', senses: [6, 6], stealth: [3], feats: 'Alertness, Track', has: 'scent', dr: '10/magic' })),
  monster('Mimic', 'Underground', 'The chest has teeth, and your hand is stuck to it.', () => ({
    cr: 4, is: ['N', 'Large', 'Aberration', 'shapechanger'], hd: ['7d8+21', 52], init: 1, speed: 10, ac: [15, 10, 14, 5], bab: [5, 13], attacks: [two(slam(9, '1d8+4', ex(special('Adhesive', 'stuck fast, and grappled with no check.'))))],
    saves: [5, 5, 6], scores: [19, 12, 17, 10, 13, 10], racialSkills: '8 disguise', senses: [8, 8], feats: 'Alertness, Lightning Reflexes, Weapon Focus (slam)', has: 'mimic shape', immune: 'acid', specials: [constrict('1d8+4')] })),
  monster('Spirit Naga', 'Temperate marshes', 'A human-headed serpent sorcerer of ruins.', () => ({
    cr: 9, is: ['CE', 'Large', 'Aberration'], hd: ['9d8+36', 76], init: 1, speed: 40, reach: 5, ac: [16, 10, 15, 6], bab: [6, 14], attacks: [bite(9, '2d6+6', poison(18, '1d8 con'))],
    saves: [7, 6, 9], scores: [18, 13, 18, 12, 17, 17], bonusFeats: 'Eschew Materials', senses: [14, 14], feats: 'Ability Focus (charming gaze), Alertness, Combat Casting, Eschew Materials, Lightning Reflexes', casterLevel: 7,
    specials: [gaze(special('Charming gaze', 'charmed, as by charm person.', { ...save('will', 19), tags: ['charm', 'mind-affecting'] }))],
    casts: ['Sorcerer', [6, 7, 7, 5], 'cure minor wounds, daze, detect magic, ray of frost', 'charm person, cure light wounds, divine favor, magic missile, shield of faith', 'cat’s grace, invisibility, summon swarm', 'displacement, fireball'] })),
  monster('Otyugh', 'Underground', 'A three-legged eater of filth that lives in the midden.', () => ({
    cr: 4, is: ['N', 'Large', 'Aberration'], hd: ['6d8+9', 36], init: 0, speed: 20, reaches: { Tentacle: 15 }, ac: [17, 9, 17, 8], bab: [4, 8], attacks: [[two(tentacle(4, '1d6', grab)), bite(-2, '1d4', filthFever(14))]],
    saves: [3, 2, 6], scores: [11, 10, 13, 5, 12, 6], senses: [6, 6], stealth: [-1], feats: 'Alertness, Toughness, Weapon Focus (tentacle)', has: 'scent', specials: [constrict('1d6')] })),
  monster('Rust Monster', 'Underground', 'Harmless to you, and fatal to your armor.', () => ({
    cr: 3, is: ['N', 'Medium', 'Aberration'], hd: ['5d8+5', 27], init: 3, speed: 40, ac: [18, 13, 15, 5], bab: [3, 3],
    attacks: [[touch(3, null, { name: 'Antennae' }, ex(special('Rust', 'the metal touched crumbles; a magic item has a DC 17 Reflex save.'))), bite(-2, '1d3')]],
    saves: [2, 4, 5], scores: [10, 17, 13, 2, 13, 8], senses: [7, 7], feats: 'Alertness, Track', has: 'scent' })),
  monster('Will-o’-Wisp', 'Temperate marshes', 'A lantern in the bog that feeds on despair.', () => ({
    cr: 6, is: ['CE', 'Small', 'Aberration', 'air'], hd: ['9d8', 40], init: 13, speed: 'fly 50 (perfect)', ac: [29, 29, 20, { deflection: 9 }], bab: [6, -3], attacks: [touch(16, '2d8', { name: 'Shock', types: ['electricity'] })],
    saves: [3, 12, 9], scores: [1, 29, 10, 15, 16, 12], bonusFeats: 'Weapon Finesse', senses: [17, 17], feats: 'Alertness, Blind-Fight, Dodge, Improved Initiative, Weapon Finesse', has: 'natural invisibility', immune: 'magic', notes: 'Magic missile and maze do affect it.' })),
  monster('Dark Naga', 'Temperate hills', 'An eel-like sorcerer that hears your thoughts.', () => ({
    cr: 8, is: ['LE', 'Large', 'Aberration'], hd: ['9d8+18', 58], init: 2, speed: 40, reach: 5, ac: [14, 11, 12, 3], bab: [6, 12], attacks: [[sting(7, '2d4+2', inflicts('Poison', 'fort', 16, 'unconscious', '2d4 * 10', 'poison')), bite(2, '1d4+1')]],
    saves: [5, 7, 8], scores: [14, 15, 14, 16, 15, 17], bonusFeats: 'Eschew Materials', senses: [11, 11], feats: 'Alertness, Combat Casting, Dodge, Eschew Materials, Lightning Reflexes', has: 'guarded thoughts', immune: 'poison', casterLevel: 7, atWill: 'detect thoughts 15',
    casts: ['Sorcerer', [6, 7, 7, 5], 'daze, detect magic, mage hand, ray of frost', 'expeditious retreat, magic missile, ray of enfeeblement, shield, silent image', 'cat’s grace, invisibility, scorching ray', 'displacement, lightning bolt'] })),
];
