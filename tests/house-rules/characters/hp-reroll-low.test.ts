import { expect, test } from 'vitest';
import { d4, d6, d8, d10, d12 } from '../../support/scene';
import { levelUp, withHero } from './support';

test('a d10 of 2, 1, 3 gives 3, where the book keeps the 2', () => {
  expect(levelUp(withHero(['hp-reroll-low']), 'Fighter', d10(2), d10(1), d10(3))).toBe(3);
  expect(levelUp(withHero([]), 'Fighter', d10(2))).toBe(2);
});

test('each die rerolls its own low faces', () => {
  const table = withHero(['hp-reroll-low']);
  expect(levelUp(table, 'Wizard', d4(1))).toBe(1);
  expect(levelUp(table, 'Rogue', d6(1), d6(1), d6(2))).toBe(2);
  expect(levelUp(table, 'Cleric', d8(2), d8(3))).toBe(3);
  expect(levelUp(table, 'Barbarian', d12(3), d12(4))).toBe(4);
});

test('half a d4, taken before rolling, is 2', () => {
  const table = withHero(['hp-reroll-low']);
  table.reply('take');
  expect(levelUp(table, 'Wizard')).toBe(2);
});

test('the share and the faces are settings, and the highest face always stands', () => {
  const table = withHero({ 'hp-reroll-low': { percent: 75, low: [9, 0, 0, 0, 0] } });
  table.reply('take');
  expect(levelUp(table, 'Wizard')).toBe(3);
  expect(levelUp(table, 'Wizard', d4(3), d4(4))).toBe(4);
});
