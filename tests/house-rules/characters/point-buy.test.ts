import { expect, test } from 'vitest';
import { purchaseOf } from '#shared/rules/character/building/problems';
import { buildingIn, levels } from '../../support/builds';
import { switchRule } from '../support';
import { inOrder, problems, scoresOf, withHero } from './support';

const bought = (rules, ...scores) =>
  withHero(rules, levels('Fighter'), { method: 'bought', scores: inOrder(...scores) });
const purchase = (table) => purchaseOf(buildingIn(table, 'hero'));

test('16, 14, 14, 12, 10, 12 costs 32, which is the budget', () => {
  const table = bought(['point-buy'], 16, 14, 14, 12, 10, 12);
  expect(purchase(table)).toMatchObject({ spent: 32, budget: 32 });
  expect(problems(table)).toEqual([]);
  expect(problems(bought(['point-buy'], 16, 14, 14, 12, 11, 12))).toEqual([
    'The scores cost 33 points, and there are 32.',
  ]);
});

test('each score from 8 to 18 costs what the sheet lists', () => {
  const spent = Array.from(
    { length: 11 },
    (_, above) => purchase(bought(['point-buy'], 8 + above, 8, 8, 8, 8, 8)).spent,
  );
  expect(spent).toEqual([0, 1, 2, 3, 4, 5, 6, 8, 10, 13, 16]);
});

test('rolled scores are flagged once the rule is on, and kept', () => {
  const table = withHero([], levels('Fighter'), { method: 'rolled', scores: inOrder(18, 17, 16, 15, 14, 3) });
  expect(problems(table)).toEqual([]);
  switchRule(table, 'point-buy', true);
  expect(problems(table)).toEqual(['Scores are bought at this table.']);
  expect(scoresOf(table)).toEqual([18, 17, 16, 15, 14, 3]);
});

test('the budget, the range and the costs are settings', () => {
  const settings = { budget: 28, start: 10, most: 16, costs: [0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10] };
  expect(purchase(bought({ 'point-buy': settings }, 17, 10, 10, 10, 10, 12))).toMatchObject({
    budget: 28,
    spent: 9,
    faults: ['A bought Strength is from 10 to 16, before race.'],
  });
});
