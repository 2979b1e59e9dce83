import { defineHouseRule } from '../../engine/house-rule';
import { stage } from '../../engine/points';
import { integer, toggle } from '../../engine/settings';
import { buildingOn } from '../../rules/character/building/derive';
import { rankCost } from '../../rules/points/building';
import { skillBudgets } from '../../rules/character/building/skills';
import { stepsOf } from '../../rules/character/building/steps';
import { skillAttempted } from '../../rules/points/statistics';

export const openSkills = defineHouseRule({
  id: 'open-skills',
  title: 'Open skills',
  kind: 'auto',
  presets: ['young-lords'],
  book: 'A cross-class rank costs 2 points, and some skills cannot be tried untrained.',
  says: ({ cost, untrained }) =>
    `A cross-class rank costs ${cost}.${untrained ? ' You may try any class skill untrained.' : ''}`,
  ruling: 'The limits on ranks stay.',
  settings: {
    cost: integer('Points for a cross-class rank', 1, { min: 1 }),
    untrained: toggle('Class skills can be tried untrained', true),
  },
  changes: ({ cost, untrained }) => [
    stage(rankCost, 'change', (rank) => {
      if (!rank.classSkill) rank.cost = cost;
    }),
    stage(skillAttempted, 'allow', (attempt) => {
      const building = untrained && attempt.untrained && buildingOn(attempt.table, attempt.creature);
      if (building && skillBudgets(building, stepsOf(building)).some((level) => level.isClassSkill(attempt.skill)))
        attempt.untrained = false;
    }),
  ],
});
