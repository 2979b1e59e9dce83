import { expect, test } from 'vitest';
import { levels } from '../../support/builds';
import { d4, d6 } from '../../support/scene';
import { levelUp, sheetOf, withHero } from './support';

const wizard = (rules) => withHero(rules, levels('Wizard'), { scores: { con: 13 } });

test('a d6 wizard with Con 13 starts with 12', () => {
  expect(sheetOf(wizard('young-lords')).hp).toBe(12);
  expect(sheetOf(wizard([])).hp).toBe(5);
});

test('later levels reroll 1s and add the modifier', () => {
  expect(levelUp(wizard('young-lords'), 'Wizard', d6(1), d6(1), d6(2))).toBe(3);
});

test('the share and the rerolled face are settings', () => {
  const table = wizard({ 'hp-heroic-start': { percent: 100, low: 2 } });
  expect(sheetOf(table).hp).toBe(17);
  expect(levelUp(table, 'Wizard', d4(2), d4(3))).toBe(4);
});
