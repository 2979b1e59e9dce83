import { expect, test } from 'vitest';
import { levels, termsIn } from '../../support/builds';
import { scene } from '../../support/scene';
import { withHero } from './support';

const bab = (rules, ...names) =>
  withHero(
    rules,
    names.flatMap((name) => levels(name)),
  ).get('hero').figures.bab;

test('cleric 1 / rogue 1 has +1, and wizard 1 / cleric 1 has +0', () => {
  expect(bab([], 'Cleric', 'Rogue')).toBe(0);
  expect(bab(['pooled-bab'], 'Cleric', 'Rogue')).toBe(1);
  expect(bab(['pooled-bab'], 'Wizard', 'Cleric')).toBe(0);
  expect(bab(['pooled-bab'], 'Wizard', 'Sorcerer', 'Fighter')).toBe(2);
});

test('the breakdown names the pool and the rule', () => {
  const table = withHero(['pooled-bab'], [...levels('Cleric'), ...levels('Rogue')]);
  expect(termsIn(table, 'hero', 'bab')).toEqual([[1, '2 moderate levels', 'Pooled base attack']]);
});

test('the rates are a setting, and printed totals stand', () => {
  expect(bab({ 'pooled-bab': { percent: [100, 0, 200] } }, 'Wizard', 'Cleric', 'Fighter')).toBe(3);
  const classes = [
    { name: 'Cleric', level: 1 },
    { name: 'Rogue', level: 1 },
  ];
  expect(scene({ rules: ['pooled-bab'], hero: { classes } }).get('hero').figures.bab).toBe(0);
});
