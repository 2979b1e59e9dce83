import { defineHouseRule } from '../../engine/house-rule';
import { stage } from '../../engine/points';
import { integer } from '../../engine/settings';
import { term } from '../../engine/stacking';
import { skillPointTerms } from '../../rules/points/building';

export const extraSkillPoints = defineHouseRule({
  id: 'extra-skill-points',
  title: 'Extra skill points',
  kind: 'auto',
  presets: ['second-chances'],
  book: 'A level gives the class’s skill points plus the Intelligence modifier, and the first gives four times that.',
  says: ({ first, later }) =>
    `You gain ${first} more skill points at first level, and ${later} more at each later one.`,
  ruling: 'The first level’s are not multiplied by four.',
  settings: { first: integer('At first level', 2), later: integer('At each later level', 2) },
  changes: ({ first, later }) => [
    stage(skillPointTerms, 'adjust', ({ step, terms }) => {
      terms.push(term(step.level === 1 ? first : later, 'Extra'));
    }),
  ],
});
