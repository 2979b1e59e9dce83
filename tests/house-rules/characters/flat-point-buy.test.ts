import { expect, test } from 'vitest';
import { purchaseOf } from '#shared/rules/character/building/problems';
import { buildingIn, levels } from '../../support/builds';
import { inOrder, withHero } from './support';

const purchase = (rules, race, ...scores) =>
  purchaseOf(
    buildingIn(withHero(rules, levels('Fighter'), { race, method: 'bought', scores: inOrder(...scores) }), 'hero'),
  );
const on = ['flat-point-buy'];

test('20 points raise scores from 10, one for one', () => {
  expect(purchase(on, 'Human', 18, 16, 14, 12, 10, 10)).toMatchObject({ start: 10, spent: 20, budget: 20, faults: [] });
  expect(purchase([], 'Human', 18, 16, 14, 12, 10, 10).spent).toBe(40);
});

test('2 off one score buys 1 on another, and 1 off each of two buys nothing', () => {
  expect(purchase(on, 'Human', 18, 17, 14, 12, 10, 8).spent).toBe(20);
  expect(purchase(on, 'Human', 18, 17, 14, 12, 9, 9).spent).toBe(21);
});

test('the limit of 18 counts race', () => {
  expect(purchase(on, 'Half-orc', 17, 10, 10, 10, 10, 10).faults).toEqual([
    'Strength starts at 18 at most, with race.',
  ]);
  expect(purchase(on, 'Half-orc', 16, 10, 10, 20, 10, 10).faults).toEqual([]);
});

test('the start, the budget, the limit and the trade are settings', () => {
  const rules = { 'flat-point-buy': { start: 9, budget: 15, most: 20, trade: 1 } };
  expect(purchase(rules, 'Human', 20, 9, 9, 9, 9, 6)).toMatchObject({ spent: 8, budget: 15, faults: [] });
});
