import { expect, test } from 'vitest';
import { d10 } from '../../support/scene';
import { levelUp, withHero } from './support';

test('3, 7 gives 7; 1, 1, 4 gives 4; and 1, 1, 1 gives 1', () => {
  const table = withHero(['hp-best-of-two'], [{ className: 'Fighter' }]);
  expect(table.get('hero').hp).toBe(10);
  expect(levelUp(table, 'Fighter', d10(3), d10(7))).toBe(7);
  expect(levelUp(table, 'Fighter', d10(1), d10(1), d10(4))).toBe(4);
  expect(levelUp(table, 'Fighter', d10(1), d10(1), d10(1))).toBe(1);
  expect(levelUp(table, 'Fighter', d10(2), d10(1))).toBe(2);
});

test('the book rolls one die', () => {
  expect(levelUp(withHero([]), 'Fighter', d10(3))).toBe(3);
});

test('the dice and the unlucky face are settings', () => {
  const table = withHero({ 'hp-best-of-two': { dice: 3, low: 2 } });
  expect(levelUp(table, 'Fighter', d10(2), d10(1), d10(2), d10(9))).toBe(9);
});
