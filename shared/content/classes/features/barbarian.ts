import { add, stage } from '../../../engine/points';
import { term } from '../../../engine/stacking';
import { skillNamed, skillTitle } from '../../../model/tables/skills';
import type { Stats } from '../../../rules/creature/statistics/stats';
import { overrule } from '../../../rules/fight/acting';
import { skillAttempted, statistic } from '../../../rules/points/statistics';
import { rage } from '../powers';
import { dailyPower, isOfClass, once } from './levels';
import { feature } from './notation';

const isRaging = ({ creature }: Stats) => creature.effects.some(({ key }) => key === 'raging');

const OPEN_IN_A_RAGE = ['balance', 'escape artist', 'intimidate', 'ride'];

const barPatientSkills = stage(skillAttempted, 'allow', ({ table, creature, skill }) => {
  const ability = skillNamed(skill)?.ability;
  if (!isRaging(table.stats(creature)) || ability === 'str' || ability === 'wis' || OPEN_IN_A_RAGE.includes(skill))
    return;
  overrule(table, creature, `${creature.name} is raging, and cannot use ${skillTitle(skill)}.`);
});

export const barbarianFeatures = [
  feature(
    'Rage',
    'A free action on the barbarian’s own turn, at most once in a fight. It gives +4 Strength, +4 Constitution and a +2 morale bonus on Will saves, and costs 2 points of Armor Class. The hit points from the higher Constitution are ordinary ones, and go when the rage does. It lasts 3 rounds plus the raised Constitution modifier, or less if he wishes. Then he is fatigued for the rest of the fight.\n\nUses a day: One, and another for every four barbarian levels.\n\nWhile it lasts: No spells, scrolls, wands or command words, no Combat Expertise, metamagic or item creation, and no Concentration. Of the skills based on Dexterity, Intelligence or Charisma, only Balance, Escape Artist, Intimidate and Ride can be used.',
    {
      combine: once,
      changes: (params) => [
        dailyPower(rage, params, (stats, level) => (isOfClass(stats, 'rage') ? 1 + Math.floor(level / 4) : null)),
        barPatientSkills,
      ],
    },
  ),
  feature(
    'Greater rage',
    'From 11th level a rage gives +6 Strength, +6 Constitution and +3 on Will saves. Armor Class is still 2 lower.',
    { applied: true },
  ),
  feature(
    'Indomitable will',
    'During a rage, Will saves against enchantment spells are 4 higher, on top of the rage’s own bonus.',
    {
      changes: () => [
        add(
          statistic.will,
          ({ stats, situation }) => isRaging(stats) && situation('enchantment') && term(4, 'Indomitable will'),
        ),
      ],
    },
  ),
  feature('Tireless rage', 'From 17th level a rage leaves no fatigue behind.', { applied: true }),
  feature(
    'Mighty rage',
    'At 20th level a rage gives +8 Strength, +8 Constitution and +4 on Will saves. Armor Class is still 2 lower.',
    { applied: true },
  ),
  feature(
    'Fast movement',
    'Barbarian: Land speed is 10 feet higher, except in heavy armor or under a heavy load. It is added before armor or a load slows him.\n\nMonk: An enhancement bonus to speed of 10 feet for every three monk levels, lost in any armor or under more than a light load.',
    { applied: true },
  ),
  feature(
    'Illiteracy',
    'A character whose only class is barbarian cannot read or write. Two skill points cure that for every language that he speaks, and so does a level in any other class. To spend the points, add the skill Literacy with 1 rank.',
  ),
  feature(
    'Damage reduction',
    'Each weapon or natural attack deals so much less, down to nothing, whatever it is made of.\n\nBarbarian: 1 point at 7th level, and 1 more at 10th, 13th, 16th and 19th.\n\nDwarven defender: 3 points at 6th level, and 6 at 10th.',
    { applied: true },
  ),
];
