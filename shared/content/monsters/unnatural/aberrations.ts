import { web } from '../abilities/brute-force';
import { alternateForm } from '../abilities/shapes';
import { monster, type Monster } from '../monster';
import { basedOn, constrict, filthFever, poison } from '../special-attacks';
import type { StatBlock } from '../stat-block';
import {
  bite,
  claw,
  dagger,
  grab,
  grabs,
  morningstar,
  plus,
  rake,
  ray,
  rock,
  shortbow,
  slam,
  sting,
  tail,
  tentacle,
  times,
  touch,
  two,
} from '../weapons';
import * as own from './abilities/aberrations';
import * as aboleth from './abilities/aboleth';
import * as clinging from './abilities/clinging';
import { corrosiveSlime, rust } from './abilities/corroding';

const SCRAPS = { coins: 0.1, goods: 0.5, items: 0.5 };
const ABOLETH = {
  is: ['LE', 'Huge', 'Aberration', 'aquatic'],
  aligned: 'usually',
  speed: '10, swim 60',
  reach: 10,
  racialSkills: '8 swim',
  languages: 'Aboleth, Aquan, Undercommon',
  treasure: 'double',
  casterLevel: 16,
} satisfies Partial<StatBlock>;

const naga = (habits: string) =>
  ({
    description: `A serpent of 10 to 20 feet with a human face and burning eyes. It knows its lair well, and trusts to spells before its fangs. ${habits}`,
    aligned: 'usually',
    speed: 40,
    reach: 5,
    bonusFeats: 'Eschew Materials',
    organization: 'Alone or a nest of 2–4',
    treasure: 'standard',
  }) satisfies Partial<StatBlock>;

// prettier-ignore
export const aberrations: Monster[] = [
  monster('Aboleth', 'Underground', 'An ancient fish-mind that rules by illusion and slavery.', () => ({ ...ABOLETH,
    description: 'A slimy fish of 6,500 pounds from the lakes under the earth, which hauls itself over land by its tentacles. It keeps its distance behind illusions and slaves.',
    cr: 7, hd: ['8d8+40', 76], init: 1, ac: [16, 9, 15, 7], bab: [6, 22], attacks: [times(4, tentacle(12, '1d6+8'))], specials: [aboleth.enslave(), aboleth.abolethSlime(), aboleth.mucusCloud()],
    saves: [7, 3, 11], scores: [26, 12, 20, 15, 17, 17], skills: 'concentration 16, knowledge (history) 13, listen 16, spot 16, swim 8', feats: 'Alertness, Combat Casting, Iron Will',
    atWill: 'hypnotic pattern 15, illusory wall 17, mirage arcana 18, persistent image 18, programmed image 19, project image 20, veil 19', organization: 'Alone or a brood of 2–4, sometimes with 7–12 skum', advancement: '9-16 Huge; 17-24 Gargantuan' })),
  monster('Aboleth Mage', 'Underground', 'An aboleth that is also a wizard of 10th level.', () => ({ ...ABOLETH, aliases: ['Aboleth Mage, 10th-Level Wizard'],
    description: 'It shelters behind displacement, greater invisibility and a wall of force while it takes its foes’ minds one by one.',
    cr: 17, levels: { Wizard: 10 }, hd: ['8d8+10d4+126', 177], init: 7, ac: [18, 11, 15, 7], bab: [11, 28], attacks: [times(4, tentacle(18, '1d6+9'))], specials: [aboleth.enslave({ dc: 16 }), aboleth.abolethSlime({ dc: 21 }), aboleth.mucusCloud({ dc: 21 })],
    saves: [15, 10, 15], scores: [28, 16, 24, 20, 16, 14], adjustments: { str: 16, dex: 2, con: 10, int: 4, wis: 6, cha: 6 },
    skills: 'bluff 13, concentration 25, decipher script 15, diplomacy 6, disguise 2 (4 acting), intimidate 4, knowledge (arcana) 15, knowledge (dungeoneering) 25, knowledge (history) 15, knowledge (the planes) 15, listen 15, search 10, sense motive 15, spellcraft 20, spot 17, survival 3 (5 following tracks; 5 on other planes; 5 underground), swim 8',
    feats: 'Combat Casting, Empower Spell, Eschew Materials, Great Fortitude, Improved Initiative, Lightning Reflexes, Scribe Scroll, Spell Focus (illusion), Spell Focus (enchantment), Spell Penetration',
    atWill: 'hypnotic pattern 14, illusory wall 16, mirage arcana 17, persistent image 17, programmed image 18, project image 19, veil 18', castsAt: 10,
    casts: ['Wizard', [4, 6, 5, 4, 4, 3], 'daze, detect magic 2, resistance', 'alarm, charm person, color spray, mage armor, magic missile 2', 'blur, bull’s strength, darkness, fox’s cunning, see invisibility', 'dispel magic, displacement, fly, lightning bolt', 'greater invisibility, phantasmal killer, scrying, stoneskin', 'hold monster, empowered lightning bolt, wall of force'],
    organization: 'Alone', advancement: 'class' })),
  monster('Athach', 'Temperate hills', 'A three-armed brute with poisonous tusks.', () => ({
    description: 'Eighteen feet and 4,500 pounds of misshapen giant. It charges and flails at anyone, then settles on whoever has hurt it most. Out of its hide armor its speed is 50 feet.',
    cr: 8, is: ['CE', 'Huge', 'Aberration'], aligned: 'often', hd: ['14d8+70', 133], init: 1, speed: 35, ac: [20, 9, 19, { natural: 8, hide: 3 }], maxDex: 4, bab: [10, 26],
    attacks: [morningstar(16, '3d6+8'), [morningstar([12, 7], '3d6+8'), two(morningstar(12, '3d6+4')), bite(12, '2d8+4', poison(22, '1d6 str', '2d6 str'))], rock(9, '2d6+8'), [rock(5, '2d6+8'), two(rock(5, '2d6+4', { strength: 0.5 }))]],
    saves: [9, 5, 10], scores: [26, 13, 21, 7, 12, 6], skills: 'climb 9, jump 18, listen 7, spot 7', feats: 'Alertness, Cleave, Multiweapon Fighting, Power Attack, Weapon Focus (bite)', languages: 'Giant',
    organization: 'Alone, a gang of 2–4 or a tribe of 7–12', treasure: { coins: 0.5, goods: 2, items: 1 }, advancement: '15-28 Huge', la: 5 })),
  monster('Choker', 'Underground', 'A boneless strangler that waits above the door.', () => ({
    description: 'It weighs 35 pounds, clings to a ceiling with spiny pads, and reaches down for whoever walks alone or last. Its grapple bonus holds a racial +4.',
    cr: 2, is: ['CE', 'Small', 'Aberration'], aligned: 'usually', hd: ['3d8+3', 16], init: 6, speed: '20, climb 10', reach: 10, ac: [17, 13, 15, 4], bab: [2, 5], attacks: [two(tentacle(6, '1d3+3', grabs('Large')))], specials: [constrict('1d3+3'), clinging.strangle(), own.quickness()],
    saves: [2, 5, 4], scores: [16, 14, 13, 4, 13, 7], skills: 'climb 13, hide 10, move silently 6', racialSkills: '8 climb', bonusFeats: 'Improved Initiative', feats: 'Improved Initiative, Lightning Reflexes, Stealthy', languages: 'Undercommon', organization: 'Alone', treasure: SCRAPS, advancement: '4-6 Small; 7-12 Medium' })),
  monster('Chuul', 'Temperate marshes', 'A lobster-thing that passes its catch to paralyzing tentacles.', () => ({
    description: 'Eight feet and 650 pounds of shell, it waits in murky shallows. It keeps one claw free, and drops a limp victim to seize the next. Those underground speak Undercommon.',
    cr: 7, is: ['CE', 'Large', 'Aberration', 'aquatic'], aligned: 'usually', hd: ['11d8+44', 93], init: 7, speed: '30, swim 20', reach: 5, ac: [22, 12, 19, 10], bab: [8, 17], attacks: [two(claw(12, '2d6+5', grab))], specials: [constrict('3d6+5'), clinging.paralyticTentacles()],
    saves: [7, 6, 9], scores: [20, 16, 18, 10, 14, 5], skills: 'hide 13, listen 11, spot 11, swim 13', racialSkills: '8 swim', feats: 'Alertness, Blind-Fight, Combat Reflexes, Improved Initiative', has: 'amphibious', immune: 'poison', languages: 'Common',
    organization: 'Alone, a pair or a pack of 3–5', treasure: { ...SCRAPS, items: 1 }, advancement: '12-16 Large; 17-33 Huge' })),
  monster('Cloaker', 'Underground', 'A black cloak on the wall, which moans and wraps its wearer.', () => ({
    description: 'At rest it is a cloak with bone clasps; unfurled it spans 8 feet. It engulfs a lone foe, and thins out a group first with its moans and its tail.',
    cr: 5, is: ['CN', 'Large', 'Aberration'], aligned: 'usually', hd: ['6d8+18', 45], init: 7, speed: '10, fly 40 (average)', reaches: { Bite: 5 }, ac: [19, 12, 16, 7], bab: [4, 13], attacks: [[tail(8, '1d6+5'), bite(3, '1d4+2')]], specials: [own.moan(), clinging.cloakerEngulf(), own.shadowShift()],
    saves: [5, 5, 7], scores: [21, 16, 17, 14, 15, 15], skills: 'hide 8, listen 13, move silently 12, spot 13', feats: 'Alertness, Combat Reflexes, Improved Initiative', casterLevel: 6, atWill: 'mirror image, silent image 15', languages: 'Undercommon',
    organization: 'Alone, a mob of 3–6 or a flock of 7–12', treasure: 'standard', advancement: '7-9 Large; 10-18 Huge' })),
  monster('Delver', 'Underground', 'A vast, slick tunneler that melts its way through rock.', () => ({
    description: 'It is 15 feet long and weighs 3 tons. It fights from a tunnel that guards its flanks, and may riddle the ground with others under a thin crust.',
    cr: 9, is: ['N', 'Huge', 'Aberration'], aligned: 'usually', hd: ['15d8+78', 145], init: 5, speed: '30, burrow 10', reach: 10, ac: [24, 9, 23, 15], bab: [11, 27], attacks: [two(slam(17, '1d6+8', plus('2d6', 'acid')))], specials: [corrosiveSlime(), own.softensStone()], has: 'tremorsense 60 ft.', immune: 'acid',
    saves: [12, 6, 11], scores: [27, 13, 21, 14, 14, 12], skills: 'knowledge (dungeoneering) 14, knowledge (nature) 4, listen 20, move silently 17, spot 20, survival 14 (16 underground)', feats: 'Alertness, Blind-Fight, Great Fortitude, Improved Initiative, Power Attack, Toughness',
    languages: 'Terran, Undercommon', organization: 'Alone', treasure: 'none', advancement: '16-30 Huge; 31-45 Gargantuan' })),
  monster('Destrachan', 'Underground', 'A blind, cruel reptile that kills with tuned sound.', () => ({
    description: 'It is 10 feet long, weighs 2 tons and is far cleverer than it looks. It breaks its foes’ metal first and their bodies next. It understands Common but does not speak.',
    cr: 8, is: ['NE', 'Large', 'Aberration'], aligned: 'usually', hd: ['8d8+24', 60], init: 5, speed: 30, reach: 5, ac: [18, 10, 17, 8], bab: [6, 14], attacks: [two(claw(9, '1d6+4'))], specials: [own.harmonics(), own.shutsItsEars()], has: 'blindsight 100 ft.', lacks: 'darkvision',
    saves: [5, 5, 10], scores: [18, 12, 16, 12, 18, 12], skills: 'hide 8, listen 25, move silently 7, survival 9', racialSkills: '10 listen', feats: 'Dodge, Improved Initiative, Lightning Reflexes', languages: '', organization: 'Alone or a pack of 3–5', treasure: 'none', advancement: '9-16 Large; 17-24 Huge' })),
  monster('Drider', 'Underground', 'An outcast drow spellcaster, spider from the waist down.', () => ({
    description: 'It opens an ambush with spells, and levitates out of reach. Others cast as 6th-level wizards, or as clerics with two of Chaos, Destruction, Evil and Trickery.',
    cr: 7, is: ['CE', 'Large', 'Aberration'], aligned: 'always', hd: ['6d8+18', 45], init: 2, speed: '30, climb 15', reach: 5, ac: [17, 11, 15, 6], bab: [4, 10],
    attacks: [dagger(5, '1d6+2'), [dagger(3, '1d6+2'), dagger(3, '1d6+1'), bite(1, '1d4+1', poison(16, '1d6 str'))], bite(6, '1d4+1', poison(16, '1d6 str')), shortbow(5, '1d8')],
    saves: [5, 4, 8], scores: [15, 15, 16, 15, 16, 16], skills: 'climb 14, concentration 9, hide 10, listen 9, move silently 12, spot 9', racialSkills: '4 hide, move silently; 8 climb', feats: 'Combat Casting, Two-Weapon Fighting, Weapon Focus (bite)', sr: 17, casterLevel: 6,
    daily: { 1: 'clairaudience/clairvoyance, dancing lights 13, darkness, detect good, detect law, detect magic, dispel magic, faerie fire, levitate, suggestion 16' },
    casts: ['Sorcerer', [6, 7, 6, 4], 'daze, detect magic, ghost sound, mage hand, ray of frost, read magic, resistance', 'mage armor, magic missile, ray of enfeeblement, silent image', 'invisibility, web', 'lightning bolt'],
    languages: 'Common, Elven, Undercommon', organization: 'Alone or a pair, sometimes with 7–12 Medium monstrous spiders', treasure: 'double', advancement: 'class', la: 4 })),
  monster('Ethereal Filcher', 'Underground', 'A one-legged pickpocket that steps out of nowhere.', () => ({
    description: 'It appears beside its mark, snatches a trinket, perhaps bites as a distraction, and is gone. It flees when badly hurt, and is easy to fool.',
    cr: 3, is: ['N', 'Medium', 'Aberration'], aligned: 'usually', hd: ['5d8', 22], init: 8, speed: 40, ac: [17, 14, 13, 3], bab: [3, 3], attacks: [bite(3, '1d4')], specials: [own.sensesMagic(), own.briefJaunt()], casterLevel: 5, atWill: 'detect magic',
    saves: [1, 5, 5], scores: [10, 18, 11, 7, 12, 10], skills: 'listen 9, sleight of hand 12, spot 9', racialSkills: '8 sleight of hand; 4 listen, spot', feats: 'Dodge, Improved Initiative', languages: '', organization: 'Alone', treasure: { coins: 0, goods: 1, items: 2 }, advancement: '6-7 Medium; 8-15 Large' })),
  monster('Ettercap', 'Warm forests', 'A pot-bellied trapper that herds spiders.', () => ({
    description: 'A coward of 6 feet and 200 pounds, which comes near only once its prey cannot move. Fire deals its webs double damage.',
    leftToDm: ['Fire deals its webs double damage.'],
    cr: 3, is: ['NE', 'Medium', 'Aberration'], aligned: 'usually', hd: ['5d8+5', 27], init: 3, speed: '30, climb 30', ac: [14, 13, 11, 1], bab: [3, 5], attacks: [[bite(5, '1d8+2', basedOn('con', poison(15, '1d6 dex', '2d6 dex'))), two(claw(3, '1d3+1'))]], specials: [web({ dc: 13, larger: 0 })],
    saves: [4, 4, 6], scores: [14, 17, 13, 6, 15, 8], skills: 'climb 10, craft (trapmaking) 4, hide 9, listen 4, spot 8', racialSkills: '4 craft (trapmaking), hide, spot; 8 climb', feats: 'Great Fortitude, Multiattack', has: 'low-light vision', languages: 'Common',
    organization: 'Alone or a pair, sometimes with 2–4 Medium monstrous spiders', treasure: 'standard', advancement: '6-7 Medium; 8-15 Large', la: 4 })),
  monster('Gibbering Mouther', 'Underground', 'A puddle of eyes and mouths whose babble maddens.', () => ({
    description: 'A heap of flesh 3 feet across that throws out up to six biting strings at a time. It is not wicked, only thirsty, and likes the blood of thinking creatures best.',
    cr: 5, is: ['N', 'Medium', 'Aberration'], aligned: 'usually', hd: ['4d8+24', 42], init: 1, speed: '10, swim 20', ac: [19, 11, 18, 8], bab: [3, 3],
    attacks: [[times(6, bite(4, '1', grab)), ray(4, '1d4', { name: 'Spittle', types: ['acid'] }, own.spittle())]], specials: [own.gibbering(), clinging.mouthsDrain(), clinging.moutherEngulf(), own.groundManipulation(), own.amorphous()],
    saves: [7, 4, 5], scores: [10, 13, 22, 4, 13, 13], skills: 'listen 4, spot 9, swim 8', racialSkills: '4 spot; 8 swim', feats: 'Lightning Reflexes, Weapon Finesse', dr: '5/bludgeoning', languages: 'Common', organization: 'Alone', treasure: 'none', advancement: '5-12 Large' })),
  monster('Grick', 'Underground', 'A beaked worm that ordinary steel barely marks.', () => ({
    description: 'A dark, rubbery worm of 8 feet that hides by a busy path. Each goes for the nearest prey, and leaves as soon as it has a body to drag home.',
    cr: 3, is: ['N', 'Medium', 'Aberration'], aligned: 'usually', hd: ['2d8', 9], init: 2, speed: '30, climb 20', ac: [16, 12, 14, 4], bab: [1, 3], attacks: [[times(4, tentacle(3, '1d4+2')), bite(-2, '1d3+1')]],
    saves: [0, 2, 5], scores: [14, 14, 11, 3, 14, 5], skills: 'climb 10, hide 3 (11 among rocks), listen 6, spot 6', racialSkills: '8 climb', bonusFeats: 'Track', feats: 'Alertness, Track', has: 'scent', dr: '10/magic', languages: '', organization: 'Alone or a cluster of 2–4', treasure: SCRAPS, advancement: '3-4 Medium; 5-6 Large' })),
  monster('Mimic', 'Underground', 'The chest has teeth, and your hand is stuck to it.', () => ({
    description: 'It weighs 4,500 pounds, strikes by surprise, and will often let a party go for food or treasure.',
    cr: 4, is: ['N', 'Large', 'Aberration', 'shapechanger'], aligned: 'usually', hd: ['7d8+21', 52], init: 1, speed: 10, ac: [15, 10, 14, 5], bab: [5, 13], attacks: [two(slam(9, '1d8+4'))], specials: [clinging.adhesive(), clinging.mimicCrush(), own.mimicShape()], immune: 'acid',
    saves: [5, 5, 6], scores: [19, 12, 17, 10, 13, 10], skills: 'climb 9, disguise 13, listen 8, spot 8', racialSkills: '8 disguise', feats: 'Alertness, Lightning Reflexes, Weapon Focus (slam)', languages: 'Common', organization: 'Alone', treasure: SCRAPS, advancement: '8-10 Large; 11-21 Huge' })),
  monster('Dark Naga', 'Temperate hills', 'An eel-like sorcerer that hears your thoughts.', () => ({ ...naga('It likes a high perch out of reach. Its sting brings 2d4 minutes of nightmares.'),
    cr: 8, is: ['LE', 'Large', 'Aberration'], hd: ['9d8+18', 58], init: 2, ac: [14, 11, 12, 3], bab: [6, 12], attacks: [[sting(7, '2d4+2', poison(16, { kind: 'condition', condition: 'unconscious', rounds: '2d4 * 10' }, [])), bite(2, '1d4+1')]], specials: [own.hearsThoughts(), own.guardedThoughts(), own.charmResistance()],
    saves: [5, 7, 8], saveBonuses: '2 charm', scores: [14, 15, 14, 16, 15, 17], skills: 'bluff 9, concentration 13, diplomacy 7, disguise 5 (7 acting), intimidate 5, listen 11, sense motive 8, spellcraft 12, spot 11', feats: 'Alertness, Combat Casting, Dodge, Eschew Materials, Lightning Reflexes', immune: 'poison', casterLevel: 7, atWill: 'detect thoughts 15 @9',
    casts: ['Sorcerer', [6, 7, 7, 5], 'daze, detect magic, light, mage hand, open/close, ray of frost, read magic', 'expeditious retreat, magic missile, ray of enfeeblement, shield, silent image', 'cat’s grace, invisibility, scorching ray', 'displacement, lightning bolt'], languages: 'Common, Infernal', advancement: '10-13 Large; 14-27 Huge' })),
  monster('Guardian Naga', 'Temperate plains', 'A wise serpent that keeps a holy place.', () => ({ ...naga('It warns intruders first. It may learn cleric spells, and those of Good and Law, as arcane ones.'),
    cr: 10, is: ['LG', 'Large', 'Aberration'], hd: ['11d8+44', 93], init: 2, ac: [18, 11, 16, 7], bab: [8, 17], attacks: [bite(12, '2d6+7', poison(19, '1d10 con')), ray(9, null, { name: 'Spit' }, poison(19, '1d10 con'))], specials: [own.venomSpit()],
    saves: [7, 7, 11], scores: [21, 14, 19, 16, 19, 18], skills: 'bluff 18, concentration 19, diplomacy 8, disguise 4 (6 acting), intimidate 6, listen 13, sense motive 18, spellcraft 17, spot 13', feats: 'Alertness, Combat Casting, Dodge, Eschew Materials, Lightning Reflexes', casterLevel: 9,
    casts: ['Sorcerer', [6, 7, 7, 7, 5], 'cure minor wounds, daze, detect magic, light, mage hand, open/close, ray of frost, read magic', 'cure light wounds, divine favor, expeditious retreat, mage armor, magic missile', 'detect thoughts, lesser restoration, see invisibility, scorching ray', 'cure serious wounds, dispel magic, lightning bolt', 'divine power, greater invisibility'], languages: 'Celestial, Common', advancement: '12-16 Large; 17-33 Huge' })),
  monster('Spirit Naga', 'Temperate marshes', 'A human-headed serpent sorcerer of ruins.', () => ({ ...naga('It stares foes down, and bites those who look away. It may learn cleric spells, and those of Chaos and Evil, as arcane ones.'),
    cr: 9, is: ['CE', 'Large', 'Aberration'], hd: ['9d8+36', 76], init: 1, ac: [16, 10, 15, 6], bab: [6, 14], attacks: [bite(9, '2d6+6', poison(18, '1d8 con'))], specials: [own.charmingGaze()],
    saves: [7, 6, 9], scores: [18, 13, 18, 12, 17, 17], skills: 'concentration 13, listen 14, spellcraft 10, spot 14', feats: 'Ability Focus (charming gaze), Alertness, Combat Casting, Eschew Materials, Lightning Reflexes', casterLevel: 7,
    casts: ['Sorcerer', [6, 7, 7, 5], 'cure minor wounds, daze, detect magic, mage hand, open/close, ray of frost, read magic', 'charm person, cure light wounds, divine favor, magic missile, shield of faith', 'cat’s grace, invisibility, summon swarm', 'displacement, fireball'], languages: 'Abyssal, Common', advancement: '10-13 Large; 14-27 Huge' })),
  monster('Water Naga', 'Temperate aquatic', 'A serpent sorcerer of clear pools.', () => ({ ...naga('It casts from under the surface, and never uses fire.'),
    cr: 7, is: ['N', 'Large', 'Aberration', 'aquatic'], hd: ['7d8+28', 59], init: 1, speed: '30, swim 50', ac: [15, 10, 14, 5], bab: [5, 12], attacks: [bite(7, '2d6+4', poison(17, '1d8 con'))],
    saves: [6, 5, 8], scores: [16, 13, 18, 10, 17, 15], skills: 'concentration 12, listen 7, spellcraft 8, spot 7, swim 11', racialSkills: '8 swim', feats: 'Alertness, Combat Casting, Eschew Materials, Lightning Reflexes', casterLevel: 7,
    casts: ['Sorcerer', [6, 7, 7, 4], 'acid splash, daze, detect magic, light, mage hand, open/close, read magic', 'expeditious retreat, magic missile, obscuring mist, shield, true strike', 'invisibility, acid arrow, mirror image', 'protection from energy, suggestion'], languages: 'Aquan, Common', advancement: '8-10 Large; 11-21 Huge' })),
  monster('Otyugh', 'Underground', 'A three-legged eater of filth that lives in the midden.', () => ({
    description: 'It is 8 feet across, and stays buried in its heap unless it is hungry or threatened.',
    cr: 4, is: ['N', 'Large', 'Aberration'], aligned: 'usually', hd: ['6d8+9', 36], init: 0, speed: 20, reaches: { Tentacle: 15 }, ac: [17, 9, 17, 8], bab: [4, 8], attacks: [[two(tentacle(4, '1d6', grab)), bite(-2, '1d4', filthFever(14))]], specials: [constrict('1d6')],
    saves: [3, 2, 6], scores: [11, 10, 13, 5, 12, 6], skills: 'hide -1 (7 in its lair), listen 6, spot 6', feats: 'Alertness, Toughness, Weapon Focus (tentacle)', has: 'scent', languages: 'Common', organization: 'Alone, a pair or a cluster of 3–4', treasure: 'standard', advancement: '7-8 Large; 9-18 Huge' })),
  monster('Phasm', 'Underground', 'A whimsical blob that can be almost anything.', () => ({
    description: 'In its own form it is a swirl of color 5 feet across. It is as likely to talk as to fight or flee. When pressed it becomes the worst thing that it knows, and when hurt the fastest.',
    cr: 7, is: ['CN', 'Medium', 'Aberration', 'shapechanger'], aligned: 'usually', hd: ['15d8+30', 97], init: 6, speed: 30, ac: [17, 12, 15, 5], bab: [11, 12], attacks: [slam(12, '1d3+1')], has: 'scent, telepathy 100 ft., tremorsense 60 ft.', immune: 'poison, sleep, paralysis, polymorph, stunning',
    specials: [alternateForm({ forms: 'Aberration; Animal; Dragon; Fey; Giant; Humanoid; Magical Beast; Monstrous Humanoid; Ooze; Plant; Vermin', sizes: 'Diminutive; Tiny; Small; Medium; Large' }), own.amorphous(), own.resilient()],
    saves: [11, 11, 11], scores: [12, 15, 15, 16, 15, 14], skills: 'bluff 20, climb 7, craft (sculpting) 12, diplomacy 12, disguise 20 (22 acting), intimidate 4, knowledge (nature) 18, listen 12, spot 12, survival 8', feats: 'Alertness, Blind-Fight, Combat Reflexes, Dodge, Improved Initiative, Mobility',
    languages: 'Common', organization: 'Alone', treasure: 'standard', advancement: '15-21 Huge; 22-45 Gargantuan' })),
  monster('Rust Monster', 'Underground', 'Harmless to you, and fatal to your armor.', () => ({
    description: 'A reddish, 5-foot insect that smells metal at 90 feet. It goes for the biggest piece, likes iron better than gold, and usually stops to eat what it has ruined.',
    cr: 3, is: ['N', 'Medium', 'Aberration'], aligned: 'always', hd: ['5d8+5', 27], init: 3, speed: 40, ac: [18, 13, 15, 5], bab: [3, 3], attacks: [[touch(3, null, { name: 'Antennae' }), bite(-2, '1d3')]], specials: [rust()],
    saves: [2, 4, 5], scores: [10, 17, 13, 2, 13, 8], skills: 'listen 7, spot 7', feats: 'Alertness, Track', has: 'scent', organization: 'Alone or a pair', treasure: 'none', advancement: '6-8 Medium; 9-15 Large' })),
  monster('Skum', 'Underground', 'A fish-man bred by aboleths for labor and war.', () => ({
    description: 'It is as big as a human. While it swims, its full attack has two rakes as well.',
    cr: 2, is: ['LE', 'Medium', 'Aberration', 'aquatic'], aligned: 'usually', hd: ['2d8+2', 11], init: 1, speed: '20, swim 40', ac: [13, 11, 12, 2], bab: [1, 5], attacks: [[bite(5, '2d6+4'), two(claw(0, '1d4+2'))], [bite(5, '2d6+4'), two(claw(0, '1d4+2')), two(rake(0, '1d6+2'))]], has: 'amphibious, rake',
    saves: [1, 1, 3], scores: [19, 13, 13, 10, 10, 6], skills: 'hide 6 (10 under water), listen 7 (11 under water), move silently 6, spot 7 (11 under water), swim 12', racialSkills: '8 swim', feats: 'Alertness', languages: 'Aquan', organization: 'A brood of 2–5 or a pack of 6–15', treasure: 'none', advancement: '3-4 Medium; 5-6 Large', la: 3 })),
  monster('Will-o’-Wisp', 'Temperate marshes', 'A lantern in the bog that feeds on despair.', () => ({
    description: 'A spongy ball a foot across that shines like a torch. It would rather lead travelers into a mire than fight them.',
    cr: 6, is: ['CE', 'Small', 'Aberration', 'air'], aligned: 'usually', hd: ['9d8', 40], init: 13, speed: 'fly 50 (perfect)', ac: [29, 29, 20, { deflection: 9 }], bab: [6, -3], attacks: [touch(16, '2d8', { name: 'Shock', types: ['electricity'] })], specials: [own.wispImmunity(), own.goesDark()], immune: 'magic',
    saves: [3, 12, 9], scores: [1, 29, 10, 15, 16, 12], skills: 'bluff 13, diplomacy 3, disguise 1 (3 acting), intimidate 3, listen 17, search 14, spot 17, survival 3 (5 following tracks)', bonusFeats: 'Weapon Finesse', feats: 'Alertness, Blind-Fight, Dodge, Improved Initiative, Weapon Finesse',
    languages: 'Auran, Common', organization: 'Alone, a pair or a string of 3–4', treasure: SCRAPS, advancement: '10-18 Small' })),
];
