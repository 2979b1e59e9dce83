import type { CharacterClass, Trait } from '../../model/content';
import { giving, quality, skilled, words } from '../characters/notation';
import { ALL_ARMOR, feat, MARTIAL, row, SIMPLE, written } from '../classes/notation';
import { disciplines } from './draft';
import { BLADE_ABILITIES, BLADE_ABILITY, BLADE_SHAPE, BLADE_SHAPES } from './mind-blade';
import { manifestingTables } from './tables';

const DISCIPLINE_SKILLS = {
  Egoist: words('autohypnosis, balance, heal'),
  Kineticist: words('autohypnosis, disable device, intimidate'),
  Nomad: words('climb, jump, ride, survival, swim'),
  Seer: words('gather information, listen, spot'),
  Shaper: words('bluff, disguise, use psionic device'),
  Telepath: words('bluff, diplomacy, gather information, sense motive'),
};

const specialists = Object.entries(disciplines).map(([discipline, { specialist }]) => ({
  ...giving('Discipline', 1, skilled(2, 'psicraft', undefined, discipline)),
  chosen: specialist,
}));

/** A trait for each option of a choice, which gives the feature of the choice's name. */
const byOption = (name: string, from: number, options: string[]): Trait[] =>
  options.map((chosen) => ({ ...written(name, from, `${name} (${chosen})`.toLowerCase()), chosen }));

// prettier-ignore
export const psionicClasses: CharacterClass[] = [
  row('Psion', 2, 'concentration, craft, knowledge, profession, psicraft', 'club, dagger, heavy crossbow, light crossbow, quarterstaff, shortspear', { summary: 'A scholar of the mind, with many powers and one discipline.',
    manifesting: manifestingTables.Psion,
    choices: [{ name: 'Discipline', levels: [1], options: Object.keys(DISCIPLINE_SKILLS), classSkills: DISCIPLINE_SKILLS }],
    bonusFeats: [{ levels: [1, 5, 10, 15, 20], from: ['psionic', 'metapsionic', 'psionic item creation'] }], traits: specialists }),
  row('Psychic warrior', 2, 'autohypnosis, climb, concentration, craft, jump, knowledge (psionics), profession, ride, search, swim', `${MARTIAL}, ${ALL_ARMOR}`, { summary: 'A fighter whose mind strengthens his body.',
    manifesting: manifestingTables['Psychic warrior'],
    bonusFeats: [{ levels: [1, 2, 5, 8, 11, 14, 17, 20], from: ['fighter', 'psionic'] }] }),
  row('Soulknife', 4, 'autohypnosis, climb, concentration, craft, hide, jump, knowledge (psionics), listen, move silently, profession, spot, tumble', `${SIMPLE}, mind blade, light armor, shields`, { summary: 'A skirmisher who fights with a blade of thought.',
    choices: [{ name: BLADE_SHAPE, levels: [5], options: BLADE_SHAPES, optional: true }, { name: BLADE_ABILITY, levels: [6, 10, 14, 18], options: Object.keys(BLADE_ABILITIES), optional: true, once: Object.keys(BLADE_ABILITIES) }],
    traits: [quality('Mind blade'), feat('Weapon Focus (mind blade)', 1), feat('Wild Talent', 1), quality('Throw mind blade', 2), written('Psychic strike', 3, 'psychic strike +{floor((level + 1) / 4)}d8'), quality('Free draw', 5),
      quality('Shape mind blade', 5), ...byOption(BLADE_SHAPE, 5, BLADE_SHAPES), quality('Mind blade enhancement', 6), ...byOption(BLADE_ABILITY, 6, Object.keys(BLADE_ABILITIES)), feat('Speed of Thought', 6),
      quality('Bladewind', 9), feat('Greater Weapon Focus (mind blade)', 9), quality('Knife to the soul', 13), quality('Multiple throw', 17)] }),
  row('Wilder', 4, 'autohypnosis, balance, bluff, climb, concentration, craft, escape artist, intimidate, jump, knowledge (psionics), listen, profession, psicraft, sense motive, spot, swim, tumble', `${SIMPLE}, light armor, shields`, { summary: 'A passionate talent, with few powers and great surges.',
    manifesting: manifestingTables.Wilder,
    traits: [written('Wild surge', 1, 'wild surge +{min(6, floor((level + 5) / 4))}'), quality('Psychic enervation'), quality('Elude touch', 2), written('Surging euphoria', 4, 'surging euphoria +{floor((level + 4) / 8)}'),
      written('Volatile mind', 5, 'volatile mind {floor((level - 1) / 4)}')] }),
];
