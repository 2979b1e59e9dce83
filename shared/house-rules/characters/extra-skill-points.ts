import { integer } from '../../engine/settings';
import { defineFromParts } from '../from-parts';
import { adjusting } from '../notation';

export const extraSkillPoints = defineFromParts({
  id: 'extra-skill-points',
  title: 'Extra skill points',
  kind: 'auto',
  presets: ['second-chances'],
  book: 'A level gives the class’s skill points plus the Intelligence modifier, and the first gives four times that.',
  says: ({ first, later }) =>
    `You gain ${first} more skill points at first level, and ${later} more at each later one.`,
  ruling: 'The first level’s are not multiplied by four.',
  settings: { first: integer('At first level', 2), later: integer('At each later level', 2) },
  parts: ({ first, later }) => [
    adjusting('skill-point-terms/total', `skill_points + if(level = 1, ${first}, ${later})`),
  ],
});
