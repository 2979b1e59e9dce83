import type { Race, Trait } from '../../model/content';
import { giving, immune, plus, quality, skilled, words } from '../characters/notation';
import {
  darkvision,
  hating,
  innate,
  knack,
  lightShy,
  lowLight,
  race,
  resistsSpells,
  seesInTheDark,
  type RaceEntry,
} from './notation';

const elvenMind = [immune('Sleepless', 1, 'sleep'), giving('Elven mind', 1, plus(2, 'saves', 'racial', 'enchantment'))];
const giantDodging = giving('Dodging giants', 1, plus(4, 'ac', 'dodge', 'vs giant'));
const hardiness = (amount: number, against: string) =>
  giving('Dwarven hardiness', 1, ...words(against).map((tag) => plus(amount, 'saves', 'racial', tag)));
const stoneSense = skilled(2, 'search', 'racial', 'stonework');
const stonecunning = giving('Stonecunning', 1, stoneSense, skilled(2, 'appraise, craft', 'racial', 'stone or metal'));
const familiarWith = (weapons: string): Trait => ({
  name: 'Weapon familiarity',
  summary: `These count as martial weapons: ${weapons}.`,
});

const STONE =
  'It searches unusual stonework within 10 feet without trying, finds stonework traps as a rogue does, and knows roughly how deep it is.';
const DOORS = 'It has a Search check for any secret door that it passes within 5 feet of.';
const bonus = (languages: string) => `Bonus languages: ${languages}.`;

// prettier-ignore
const dwarf = race('Dwarf', 'Common, Dwarven', { speed: 20, adjustments: { con: 2, cha: -2 }, favoredClass: 'Fighter', traits: [
  darkvision, quality('Stability', 1, { summary: '+4 against being bull rushed or tripped, while on the ground.' }),
  quality('Steady pace', 1, { summary: 'Armor and load do not slow a dwarf.' }), hardiness(2, 'poison, spell, spell-like'), stonecunning,
  hating('orc', 'goblinoid'), giantDodging, familiarWith('dwarven waraxe, dwarven urgrosh')] });
// prettier-ignore
const elf = race('Elf', 'Common, Elven', { adjustments: { dex: 2, con: -2 }, favoredClass: 'Wizard',
  proficiencies: words('longsword, rapier, longbow, composite longbow, shortbow, composite shortbow'),
  traits: [lowLight, ...elvenMind, giving('Keen senses', 1, skilled(2, 'listen, search, spot', 'racial'))] });
// prettier-ignore
const gnome = race('Gnome', 'Common, Gnome', { size: 'Small', speed: 20, adjustments: { con: 2, str: -2 }, favoredClass: 'Bard', traits: [
  lowLight, giving('Eye for illusions', 1, plus(2, 'saves', 'racial', 'illusion')), quality('Gift for illusion', 1, { summary: '+1 to the DC of its illusion spells.' }),
  giving('Keen senses', 1, skilled(2, 'listen, craft (alchemy)', 'racial')), hating('kobold', 'goblinoid'), giantDodging, familiarWith('gnome hooked hammer'),
  { ...innate('Speak with animals', '1'), name: 'Speech with burrowers' }, innate('Dancing lights, Ghost sound, Prestidigitation', '1')] });
// prettier-ignore
const halfling = race('Halfling', 'Common, Halfling', { size: 'Small', speed: 20, adjustments: { dex: 2, str: -2 }, favoredClass: 'Rogue', traits: [
  giving('Halfling luck', 1, plus(1, 'saves', 'racial')), giving('Fearless', 1, plus(2, 'saves', 'morale', 'fear')),
  giving('Sure-footed', 1, skilled(2, 'climb, jump, move silently', 'racial')), giving('Keen senses', 1, skilled(2, 'listen', 'racial')),
  giving('Good aim', 1, plus(1, 'attack', 'racial', 'ranged', 'thrown'), plus(1, 'attack', 'racial', 'with sling'))] });

/** `without` names the traits of its kin that it lacks. */
const subrace = (kin: Race, name: string, { traits = [], ...changes }: Partial<Race>, without = ''): Race => ({
  ...kin,
  name,
  ...changes,
  traits: [...kin.traits.filter((trait) => !words(without).includes(trait.name)), ...traits],
});

const CANTRIPS = 'A gnome with Charisma below 10 cannot use dancing lights, ghost sound or prestidigitation.';

// prettier-ignore
export const standardRaces: RaceEntry[] = [
  { race: race('Human', 'Common', { bonusFeats: 1, skillPoints: 1 }), about: 'Quick to learn, with one more feat at 1st level and one more skill point at each level, or four at the first. Any language that is not secret can be a bonus language.' },
  { race: dwarf, about: `The hill dwarf, about 4 feet tall. ${STONE} ${bonus('Giant, Gnome, Goblin, Orc, Terran, Undercommon')}` },
  { race: elf, about: `The high elf, about 5 feet tall. ${DOORS} ${bonus('Draconic, Gnoll, Gnome, Goblin, Orc, Sylvan')}` },
  { race: gnome, about: `The rock gnome, just over 3 feet tall. It speaks only with burrowing mammals, for a minute. ${bonus('Draconic, Dwarven, Elven, Giant, Goblin, Orc')}`, leftToDm: [CANTRIPS] },
  { race: race('Half-elf', 'Common, Elven', { traits: [lowLight, ...elvenMind, giving('Keen senses', 1, skilled(1, 'listen, search, spot', 'racial')),
    giving('Easy manner', 1, skilled(2, 'diplomacy, gather information', 'racial'))] }), about: 'It counts as an elf for every effect and item. Any language that is not secret can be a bonus language.' },
  { race: race('Half-orc', 'Common, Orc', { adjustments: { str: 2, int: -2, cha: -2 }, favoredClass: 'Barbarian', traits: [darkvision] }),
    about: `It counts as an orc for every effect and item. ${bonus('Abyssal, Draconic, Giant, Gnoll, Goblin')}` },
  { race: halfling, about: `The lightfoot, about 3 feet tall. ${bonus('Dwarven, Elven, Gnome, Goblin, Orc')}` },

  { race: subrace(dwarf, 'Deep dwarf', { traits: [seesInTheDark(90), lightShy, hardiness(3, 'poison, spell, spell-like')] }, 'Darkvision 60 ft., Dwarven hardiness'),
    about: `A lean, aloof dwarf from far below. ${STONE}` },
  { race: subrace(dwarf, 'Duergar', { languages: words('Common, Dwarven, Undercommon'), adjustments: { con: 2, cha: -4 }, levelAdjustment: 1, traits: [
    seesInTheDark(120), lightShy, hardiness(2, 'spell, spell-like'), immune('Immunities', 1, 'paralysis', 'phantasm', 'poison'), knack(4, 'move silently'), knack(1, 'listen, spot'),
    innate('Enlarge person, Invisibility', 'max(3, 2 * level)')] }, 'Darkvision 60 ft., Dwarven hardiness, Weapon familiarity'),
    about: `The gray dwarf. Its magic works only on itself, at twice its level and no less than 3. ${STONE} ${bonus('Draconic, Giant, Goblin, Orc, Terran')}`,
    leftToDm: ['Unlike other dwarves, it needs a feat for the dwarven waraxe or urgrosh.'] },
  { race: subrace(dwarf, 'Mountain dwarf', {}), about: `Taller and paler than a hill dwarf, and otherwise the same. ${STONE}` },
  { race: subrace(elf, 'Aquatic elf', { subtypes: ['elf', 'aquatic'], otherSpeeds: { swim: 40 }, adjustments: { dex: 2, int: -2 }, favoredClass: 'Fighter',
    traits: [quality('Superior low-light vision'), quality('Water dependent'), knack(8, 'swim')] }, 'Low-light vision'),
    about: `The sea elf. It has gills, and lasts an hour on land for each point of Constitution. ${DOORS}` },
  { race: subrace(elf, 'Drow', { languages: words('Common, Elven, Undercommon'), adjustments: { dex: 2, con: -2, int: 2, cha: 2 }, levelAdjustment: 2,
    proficiencies: words('hand crossbow, rapier, short sword'), traits: [seesInTheDark(120), quality('Light blindness'), resistsSpells,
      giving('Hard to enspell', 1, plus(2, 'will', 'racial', 'spell'), plus(2, 'will', 'racial', 'spell-like')), innate('Dancing lights, Darkness, Faerie fire', 'level')] }, 'Low-light vision'),
    about: `The dark elf. Its spell resistance is 11 + its class levels, which are also its caster level. ${DOORS} ${bonus('Abyssal, Aquan, Draconic, Drow Sign Language, Gnome, Goblin')}`,
    leftToDm: ['A female’s favored class is cleric.'] },
  { race: subrace(elf, 'Gray elf', { adjustments: { str: -2, dex: 2, con: -2, int: 2 } }), about: `Tall, learned and proud. ${DOORS}` },
  { race: subrace(elf, 'Wild elf', { adjustments: { dex: 2, int: -2 }, favoredClass: 'Sorcerer' }), about: `A tribal elf of warm forests. ${DOORS}` },
  { race: subrace(elf, 'Wood elf', { adjustments: { str: 2, dex: 2, con: -2, int: -2 }, favoredClass: 'Ranger' }), about: `A strong, copper-haired woodland elf. ${DOORS}` },
  { race: subrace(gnome, 'Svirfneblin', { languages: words('Common, Gnome, Undercommon'), adjustments: { str: -2, dex: 2, wis: 2, cha: -4 }, levelAdjustment: 3, favoredClass: 'Rogue', traits: [
    seesInTheDark(120), resistsSpells, giving('Stonecunning', 1, stoneSense), giving('Deep resilience', 1, plus(2, 'saves', 'racial')), giving('Elusive', 1, plus(4, 'ac', 'dodge')),
    knack(2, 'hide'), knack(4, 'hide', 'underground'), innate('Blindness/deafness, Blur, Disguise self', 'level', 4)] }, 'Eye for illusions, Dodging giants, Speech with burrowers, Spell-like abilities'),
    about: `The deep gnome. Its spell resistance is 11 + its class levels, and its spell-like abilities have +4 to their DCs. ${STONE} ${bonus('Dwarven, Elven, Giant, Goblin, Orc, Terran')}`,
    leftToDm: ['It is always under nondetection, at a caster level of its class levels.'] },
  { race: subrace(gnome, 'Forest gnome', { languages: words('Elven, Gnome, Sylvan'), traits: [hating('kobold', 'goblinoid', 'orc', 'reptilian'), knack(4, 'hide'), knack(8, 'hide', 'in woods'),
    { name: 'Pass without trace', spellLike: [{ name: 'Pass without trace' }] }] }, 'Old enmity, Speech with burrowers'),
    about: `Barely over 2 feet tall. It leaves no trail when it chooses, and has a simple speech with forest animals. ${bonus('Common, Draconic, Dwarven, Giant, Goblin, Orc')}`, leftToDm: [CANTRIPS] },
  { race: subrace(halfling, 'Tallfellow', { traits: [giving('Keen senses', 1, skilled(2, 'listen, search, spot', 'racial'))] }, 'Sure-footed, Keen senses'),
    about: `A halfling of 4 feet, who usually knows Elven. ${DOORS}` },
  { race: subrace(halfling, 'Deep halfling', { traits: [darkvision, stonecunning] }, 'Sure-footed'), about: `A stocky halfling, who usually knows Dwarven. ${STONE}` },
];
