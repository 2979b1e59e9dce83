import { expect, test } from 'vitest';
import { levels } from '../../support/builds';
import { switchRule } from '../support';
import { levelUp, sheetOf, withHero } from './support';

test('a fighter with Con 10 has 16, 23 and 30 at levels 2, 3 and 4, and rolls nothing', () => {
  const table = withHero(['hp-two-thirds']);
  expect([2, 3, 4].map(() => (levelUp(table, 'Fighter'), table.get('hero').hp))).toEqual([16, 23, 30]);
});

test('the dice of several classes are summed and rounded once, and Constitution counts for each', () => {
  const career = [...levels('Fighter', 2), ...levels('Wizard'), ...levels('Cleric')];
  expect(sheetOf(withHero(['hp-two-thirds'], career, { scores: { con: 14 } })).hp).toBe(10 + 14 + 8);
  expect(sheetOf(withHero(['hp-two-thirds'], levels('Wizard', 4), { scores: { con: 3 } })).hp).toBe(4);
});

test('earlier rolls are kept, and the share is a setting', () => {
  const table = withHero([], levels('Fighter', 3));
  switchRule(table, 'hp-two-thirds', true, { parts: 3, whole: 4 });
  expect(sheetOf(table).hp).toBe(25);
  switchRule(table, 'hp-two-thirds', false);
  expect(sheetOf(table).hp).toBe(12);
});
