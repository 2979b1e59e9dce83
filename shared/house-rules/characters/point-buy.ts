import { sumBy } from 'es-toolkit';
import { defineHouseRule } from '../../engine/house-rule';
import { replace } from '../../engine/points';
import { integer, row } from '../../engine/settings';
import { abilities, statNames } from '../../model/vocabulary';
import { pointCost } from '../../rules/character/building/point-buy';
import { abilityPurchase } from '../../rules/points/building';

const SCORES = [8, 9, 10, 11, 12, 13, 14, 15, 16, 17, 18];

export const pointBuy = defineHouseRule({
  id: 'point-buy',
  title: 'Point buy',
  kind: 'auto',
  presets: ['second-chances', 'high-stakes'],
  book: 'Each ability score is the best three of 4d6.',
  says: ({ budget, start, most, costs }) =>
    `Scores start at ${start}, and you have ${budget} points to raise them, as far as ${most} before race. From 8 to 18 they cost ${costs.join(', ')}.`,
  ruling: 'Where a table names no budget, it is 32.',
  settings: {
    budget: integer('Points', 32),
    start: integer('Scores start at', 8, { min: 8, max: 18 }),
    most: integer('Highest score', 18, { min: 8, max: 18 }),
    costs: row('Cost of a score', SCORES.map(String), SCORES.map(pointCost)),
  },
  changes: ({ budget, start, most, costs }) => {
    const cost = (score: number) => costs[SCORES.indexOf(score)] ?? pointCost(score);
    return [
      replace(abilityPurchase, ({ build: { scores } }) => ({
        required: true,
        start,
        budget,
        spent: sumBy(abilities, (ability) => cost(scores[ability]) - cost(start)),
        faults: abilities
          .filter((ability) => scores[ability] < start || scores[ability] > most)
          .map((ability) => `A bought ${statNames[ability]} is from ${start} to ${most}, before race.`),
      })),
    ];
  },
});
