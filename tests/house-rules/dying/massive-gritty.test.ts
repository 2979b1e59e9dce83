import { expect, test } from 'vitest';
import { d20, scene } from '../../support/scene';
import { switchRule } from '../support';

const rules = ['massive-gritty'];
const threshold = (options) => scene(options).get('hero').figures.massiveDamage;

test.each([
  ['a commoner', {}, 15],
  ['a dwarf fighter', { bab: 5, abilities: { con: 20 }, feats: ['Toughness'] }, 30],
  ['a great wyrm', { size: 'Colossal', bab: 40, abilities: { con: 31 } }, 56],
])('%s has a threshold of its own', (_, hero, expected) => {
  expect(threshold({ rules, hero })).toBe(expected);
  expect(threshold({ hero })).toBe(50);
});

test.each([
  [20, 5],
  [40, 25],
])('at threshold 15, %i damage is DC %i and a failure drops to 0 hp', (damage, dc) => {
  const table = scene({ rules, lucky: { fort: dc - 10 }, luckless: { fort: dc - 10 } });
  table.dice(d20(10), d20(9));
  table.damage('lucky', damage);
  table.damage('luckless', damage);
  expect([table.get('lucky').hp, table.get('luckless').hp]).toEqual([100 - damage, 0]);
});

test('14 damage asks no save', () => {
  const table = scene({ rules, hero: {} });
  table.damage('hero', 14);
  expect(table.get('hero').hp).toBe(86);
});

test('the bases and the Toughness bonus are settings', () => {
  const settings = { size: [0, 0, 0, 0, 12, 0, 0, 0, 0], toughness: 2 };
  expect(threshold({ rules: { 'massive-gritty': settings }, hero: { feats: ['Toughness'] } })).toBe(24);
});

test('choosing it replaces the other massive damage rule, and says so', () => {
  const table = scene({ rules: ['massive-toughness'], hero: {} });
  switchRule(table, 'massive-gritty', true);
  expect(table.get('hero').figures.massiveDamage).toBe(15);
  expect(table.log).toContain('“Massive damage by toughness” is switched off');
});
