import type { Trait } from '../../../model/content';
import { modifierParts, type ModifierRecipe } from '../../../model/passive-features';
import { plus, quality } from '../../characters/notation';
import { legendsRecalled } from '../features/bard';
import { once } from '../features/levels';
import { castsAs, feature } from '../features/notation';
import { levelsFrom, prestige } from '../notation';

/** In the order in which they open, each with its standing bonus if it has one. */
const SECRETS: Record<string, ModifierRecipe[]> = {
  'Instant mastery': [],
  'Secret health': plus(3, 'hp'),
  'Secrets of inner strength': plus(2, 'will'),
  'The lore of true stamina': plus(2, 'fort'),
  'Secret knowledge of avoidance': plus(2, 'ref'),
  'Weapon trick': plus(1, 'attack'),
  'Dodge trick': plus(1, 'ac', 'dodge'),
  'Applicable knowledge': [],
  'Newfound arcana': [],
  'More newfound arcana': [],
};
const NAMES = Object.keys(SECRETS);
const ODD = [1, 3, 5, 7, 9];

const secret = ([name, modifiers]: [string, ModifierRecipe[]]): Trait =>
  quality(name, 1, { chosen: name, ...(modifiers.length > 0 && { parts: modifierParts(modifiers) }) });

// prettier-ignore
export const loremaster = prestige('Loremaster', 4, 'appraise, concentration, craft (alchemy), decipher script, gather information, handle animal, heal, knowledge, perform, profession, speak language, spellcraft, use magic device', '', {
  summary: 'A spellcaster who hoards knowledge and secrets.',
  advancesCasting: levelsFrom(1, 10),
  prerequisites: { someSkills: [{ count: 2, skill: 'knowledge', ranks: 10 }], someFeats: [{ count: 3, from: ['metamagic', 'item creation'] }, { count: 1, from: ['Skill Focus (knowledge)'] }],
    spells: [{ school: 'divination', count: 7 }, { school: 'divination', level: 3 }] },
  choices: [
    { name: 'Secret', levels: ODD, options: NAMES, once: NAMES,
      needs: Object.fromEntries(NAMES.map((name, index) => [name, { formula: { test: `level + int >= ${index + 1}`, says: `a loremaster level and Intelligence modifier that come to ${index + 1}` } }])) },
    { name: 'Skill with no ranks', levels: ODD, options: [], chosen: 'Instant mastery', of: 'skill', ranks: 4 },
    ...['Newfound arcana', 'More newfound arcana'].map((chosen, index) => ({ name: 'Bonus spell', levels: ODD, options: [], chosen, of: 'slot' as const, slots: { change: 1, least: index + 1, most: index + 1 } })),
    { name: 'Bonus language', levels: [4, 8], options: [], of: 'language' }],
  bonusFeats: [{ levels: ODD, from: [], chosen: 'Applicable knowledge' }],
  traits: [...Object.entries(SECRETS).map(secret), quality('Lore', 2), quality('Greater lore', 6), quality('True lore', 10)],
});

const trueLore = (spell: string) => castsAs(spell, () => ({ origin: 'extraordinary', pool: 'true-lore', uses: 1 }));

export const loremasterFeatures = [
  feature(
    'Secret',
    'At each odd level she learns one secret that she does not have. Her loremaster level plus her Intelligence modifier must reach its number.\n\n|Needs|Secret|Gives\n|1|Instant mastery|4 ranks in a skill in which she had none\n|2|Secret health|3 hit points\n|3|Secrets of inner strength|+2 Will\n|4|The lore of true stamina|+2 Fortitude\n|5|Secret knowledge of avoidance|+2 Reflex\n|6|Weapon trick|+1 on attack rolls\n|7|Dodge trick|+1 dodge bonus to Armor Class\n|8|Applicable knowledge|Any one feat\n|9|Newfound arcana|One more 1st-level slot\n|10|More newfound arcana|One more 2nd-level slot',
    { applied: true, covers: NAMES },
  ),
  feature('Lore', 'She recalls legends as by bardic knowledge, with d20 + loremaster level + Intelligence modifier.', {
    combine: once,
    changes: legendsRecalled('Lore'),
  }),
  feature('Bonus language', 'A loremaster learns any one language at 4th level, and another at 8th.', {
    applied: true,
  }),
  feature(
    'Greater lore',
    'She can work out what a magic item does, as by *identify*. It is no spell, and costs nothing.',
    {
      changes: castsAs('Identify', () => ({ key: 'greater-lore', name: 'Greater lore', origin: 'extraordinary' })),
    },
  ),
  feature('True lore', 'Once a day her learning does what either *legend lore* or *analyze dweomer* would.', {
    changes: (params) => [...trueLore('Legend lore')(params), ...trueLore('Analyze dweomer')(params)],
  }),
];
