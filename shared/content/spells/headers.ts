import type { Power } from '../../model/power';
import { keyOf } from './notation';

/** What stands at the head of a spell's entry, short of its area. */
type Header = Pick<Power, 'range' | 'targets' | 'components' | 'counteredBy'>;

const each = (template: string, words: string) =>
  words
    .split(', ')
    .map((word) => template.replace('*', word))
    .join(', ');
const DEGREES = 'light, moderate, serious, critical';
const ALIGNMENTS = 'chaos, evil, good, law';
const BOOSTS = 'bear’s endurance, bull’s strength, cat’s grace, eagle’s splendor, fox’s cunning, owl’s wisdom';
const MASS = `${each('mass cure * wounds', DEGREES)}, ${each('mass inflict * wounds', DEGREES)}, ${each('mass *', BOOSTS)},
  mass enlarge person, mass reduce person`;

/** Looks a value up by a spell's key, in rows that give it with the names of its spells. */
const byKey = <Value>(...rows: [Value, string][]) =>
  new Map(rows.flatMap(([value, names]) => names.split(',').map((name) => [keyOf(name), value] as const)));

// prettier-ignore
const ranges = byKey<Power['range']>(
  ['personal', `divine favor, divine power, expeditious retreat, false life, foresight, longstrider, mirror image, righteous might,
    see invisibility, shield, transformation, true strike`],
  ['touch', `${BOOSTS}, ${each('cure * wounds', `minor, ${DEGREES}`)}, ${each('inflict * wounds', `minor, ${DEGREES}`)},
    ${each('protection from *', `energy, ${ALIGNMENTS}`)}, ${each('magic circle against *', ALIGNMENTS)}, aid, barkskin, bestow curse, blur,
    chill touch, death ward, delay poison, displacement, freedom of movement, gaseous form, ghoul touch, greater heroism,
    greater invisibility, greater restoration, harm, heal, heroism, invisibility, irresistible dance, lesser restoration, mage armor,
    magic fang, magic vestment, magic weapon, neutralize poison, polymorph, remove blindness/deafness, remove curse, remove disease,
    resist energy, resistance, restoration, shield of faith, shocking grasp, slay living, spell resistance, stoneskin, touch of fatigue,
    touch of idiocy, true seeing, vampiric touch, virtue`],
  ['close', `${MASS}, acid splash, cause fear, charm animal, charm monster, charm person, command, daze, deep slumber, destruction,
    disrupt undead, dominate monster, dominate person, energy drain, enervation, enlarge person, finger of death, flare, grease,
    greater magic fang, greater magic weapon, haste, hideous laughter, keen edge, lesser confusion, mind blank, polar ray,
    power word blind, power word kill, power word stun, ray of enfeeblement, ray of exhaustion, ray of frost, reduce person, remove fear,
    remove paralysis, scorching ray, slow, sound burst, suggestion, wail of the banshee`],
  ['medium', `acid fog, blade barrier, blindness/deafness, call lightning, chaos hammer, cloudkill, confusion, daze monster, disintegrate,
    dispel magic, doom, fire storm, flame strike, flaming sphere, flesh to stone, glitterdust, good hope, greater dispel magic, halt undead,
    hold animal, hold monster, hold person, holy smite, incendiary cloud, insanity, magic missile, mass hold monster, mass hold person,
    mass suggestion, mind fog, order’s wrath, rage, scare, searing light, sleep, stinking cloud, stone to flesh, unholy blight,
    wall of fire, web`],
  ['long', `acid arrow, call lightning storm, chain lightning, delayed blast fireball, entangle, faerie fire, fireball, freezing sphere,
    horrid wilting, ice storm, silence, sunburst`],
  [{ feet: 15 }, 'burning hands, color spray'],
  [{ feet: 30 }, 'crushing despair, fear, shout, waves of fatigue'],
  [{ feet: 40 }, 'blasphemy, holy word, prayer'],
  [{ feet: 50 }, 'bane, bless'],
  [{ feet: 60 }, 'cone of cold, greater shout, sunbeam, waves of exhaustion'],
  // The flame appears in the hand, and this is how far it is thrown.
  [{ feet: 120 }, 'lightning bolt, produce flame'],
);

/** Any other takes one creature, or all in its area, or one for each missile. */
const targets = byKey<string>(
  ['cl', `${MASS}, chill touch, good hope, haste, mass suggestion, slow, wail of the banshee`],
  ['1 + min(cl, 20)', 'chain lightning'],
  ['1 + floor(cl / 4)', 'remove fear'],
  ['floor(cl / 3)', 'rage, scare'],
  ['3', 'halt undead'],
  ['4', 'remove paralysis'],
  ['any', 'horrid wilting, mass hold monster, mass hold person'],
);

/** Any other has both. */
// prettier-ignore
const components = byKey<Power['components']>(
  [['verbal'], `animate plants, blasphemy, blindness/deafness, blur, command, command plants, contact other plane, darkness, deeper darkness,
    dictum, dimension door, displacement, feather fall, flare, geas/quest, greater command, greater teleport, hold portal, holy word,
    irresistible dance, knock, lesser geas, light, mage’s disjunction, mass charm monster, mass suggestion, phase door,
    ${each('power word *', 'blind, kill, stun')}, prismatic sphere, shout, suggestion, teleport, teleport object, teleportation circle, time stop,
    tongues, true strike, ventriloquism, wail of the banshee, wish, word of chaos, word of recall`],
  [['somatic'], 'gaseous form, glibness, hide from animals, mislead'],
);

// prettier-ignore
const OPPOSITES = [
  ['haste', 'slow'], ['bless', 'bane'], ['cause-fear', 'remove-fear'], ['enlarge-person', 'reduce-person'], ['good-hope', 'crushing-despair'],
];

/** `key` is that of the spell without anything in brackets. */
export function headerOf(key: string): Header {
  const [range, most, needs] = [ranges.get(key), targets.get(key), components.get(key)];
  return {
    ...(range && { range }),
    ...(most && { targets: most }),
    ...(needs && { components: needs }),
    counteredBy: OPPOSITES.find((pair) => pair.includes(key)) ?? [key],
  };
}
