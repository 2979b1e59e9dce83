import { expect, test } from 'vitest';
import { levels } from '../../support/builds';
import { withHero } from './support';

function saves(rules, career = [...levels('Cleric', 2), ...levels('Barbarian', 2)]) {
  const { fort, ref, will } = withHero(rules, career).get('hero').figures;
  return [fort, ref, will];
}

test('cleric 2 / barbarian 2 has Fort 4, Ref 1 and Will 3', () => {
  expect(saves([])).toEqual([6, 0, 3]);
  expect(saves(['pooled-saves'])).toEqual([4, 1, 3]);
});

test('one class has the book’s saves', () => {
  expect(saves(['pooled-saves'], levels('Fighter', 7))).toEqual([5, 2, 2]);
});

test('the bonus and both rates are settings', () => {
  expect(saves({ 'pooled-saves': { bonus: 1, strong: 1, weak: 2 } })).toEqual([5, 2, 4]);
});
