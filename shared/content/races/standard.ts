import type { Race } from '../../model/content';
import { giving, immune, plus, quality, skilled, words } from '../characters/notation';

export const race = (name: string, languages: string, more: Partial<Race>): Race => ({
  name,
  size: 'Medium',
  type: 'Humanoid',
  subtypes: [name.replace('Half-', '').toLowerCase()],
  speed: 30,
  adjustments: {},
  levelAdjustment: 0,
  bonusFeats: 0,
  skillPoints: 0,
  languages: words(languages),
  traits: [],
  ...more,
});

export const darkvision = quality('Darkvision 60 ft.');
export const lowLight = quality('Low-light vision');
const elvenMind = [immune('Sleepless', 1, 'sleep'), giving('Elven mind', 1, plus(2, 'saves', 'racial', 'enchantment'))];
const giantDodging = giving('Dodging giants', 1, plus(4, 'ac', 'dodge', 'vs giant'));
const hating = (...foes: string[]) =>
  giving('Old enmity', 1, ...foes.map((foe) => plus(1, 'attack', 'racial', `vs ${foe}`)));

// prettier-ignore
export const races: Race[] = [
  race('Human', 'Common', { bonusFeats: 1, skillPoints: 1 }),
  race('Dwarf', 'Common, Dwarven', { speed: 20, adjustments: { con: 2, cha: -2 }, favoredClass: 'Fighter', traits: [
    darkvision, quality('Stability'), quality('Steady pace', 1, { summary: 'Armor and load do not slow a dwarf.' }),
    giving('Dwarven hardiness', 1, ...words('poison, spell, spell-like').map((tag) => plus(2, 'saves', 'racial', tag))),
    giving('Stonecunning', 1, skilled(2, 'search', 'racial', 'stonework'), skilled(2, 'appraise, craft', 'racial', 'stone or metal')),
    hating('orc', 'goblinoid'), giantDodging] }),
  race('Elf', 'Common, Elven', { adjustments: { dex: 2, con: -2 }, favoredClass: 'Wizard',
    proficiencies: words('longsword, rapier, longbow, composite longbow, shortbow, composite shortbow'),
    traits: [lowLight, ...elvenMind, giving('Keen senses', 1, skilled(2, 'listen, search, spot', 'racial'))] }),
  race('Gnome', 'Common, Gnome', { size: 'Small', speed: 20, adjustments: { con: 2, str: -2 }, favoredClass: 'Bard', traits: [
    lowLight, giving('Eye for illusions', 1, plus(2, 'saves', 'racial', 'illusion')),
    giving('Keen senses', 1, skilled(2, 'listen, craft (alchemy)', 'racial')), hating('kobold', 'goblinoid'), giantDodging] }),
  race('Half-elf', 'Common, Elven', { traits: [lowLight, ...elvenMind,
    giving('Keen senses', 1, skilled(1, 'listen, search, spot', 'racial')),
    giving('Easy manner', 1, skilled(2, 'diplomacy, gather information', 'racial'))] }),
  race('Half-orc', 'Common, Orc', { adjustments: { str: 2, int: -2, cha: -2 }, favoredClass: 'Barbarian', traits: [darkvision] }),
  race('Halfling', 'Common, Halfling', { size: 'Small', speed: 20, adjustments: { dex: 2, str: -2 }, favoredClass: 'Rogue', traits: [
    giving('Halfling luck', 1, plus(1, 'saves', 'racial')), giving('Fearless', 1, plus(2, 'saves', 'morale', 'fear')),
    giving('Sure-footed', 1, skilled(2, 'climb, jump, move silently', 'racial')), giving('Keen senses', 1, skilled(2, 'listen', 'racial')),
    giving('Good aim', 1, plus(1, 'attack', 'racial', 'ranged', 'thrown'), plus(1, 'attack', 'racial', 'with sling'))] }),
];
