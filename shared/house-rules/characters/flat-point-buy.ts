import { sumBy } from 'es-toolkit';
import { defineHouseRule } from '../../engine/house-rule';
import { replace } from '../../engine/points';
import { integer } from '../../engine/settings';
import { abilities, statNames } from '../../model/vocabulary';
import { abilityPurchase } from '../../rules/points/building';

export const flatPointBuy = defineHouseRule({
  id: 'flat-point-buy',
  title: 'One-for-one point buy',
  kind: 'auto',
  presets: ['young-lords'],
  book: 'Each ability score is the best three of 4d6.',
  says: ({ start, budget, most, trade }) =>
    `Scores start at ${start}. Apply race, then spend ${budget} points one for one, up to ${most}. Taking ${trade} off one score buys 1 on another.`,
  ruling: 'The limit counts race, and holds for traded points too.',
  settings: {
    start: integer('Scores start at', 10, { min: 1, max: 30 }),
    budget: integer('Points', 20),
    most: integer('Highest score, with race', 18),
    trade: integer('Points given up to buy one', 2, { min: 1 }),
  },
  changes: ({ start, budget, most, trade }) => {
    const cost = (score: number) => (score < start ? -Math.floor((start - score) / trade) : score - start);
    return [
      replace(abilityPurchase, ({ build: { scores }, racial }) => ({
        required: true,
        start,
        budget,
        spent: sumBy(abilities, (ability) => cost(scores[ability])),
        faults: abilities
          .filter((ability) => scores[ability] + racial[ability] > most)
          .map((ability) => `${statNames[ability]} starts at ${most} at most, with race.`),
      })),
    ];
  },
});
