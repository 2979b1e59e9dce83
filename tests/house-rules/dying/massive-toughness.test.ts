import { expect, test } from 'vitest';
import { d20, scene } from '../../support/scene';

const rules = ['massive-toughness'];
const threshold = (options) => scene(options).get('hero').figures.massiveDamage;

test.each([
  ['a commoner', {}, 40],
  ['a dwarf fighter', { bab: 5, abilities: { con: 20 }, feats: ['Toughness'] }, 60],
  ['a great wyrm', { size: 'Colossal', bab: 40, abilities: { con: 31 } }, 141],
])('%s has a threshold of its own', (_, hero, expected) => {
  expect(threshold({ rules, hero })).toBe(expected);
  expect(threshold({ hero })).toBe(50);
});

test('a failed DC 15 save drops to 0 hp, where the book kills', () => {
  const table = scene({ rules, hero: { hp: 200 } });
  table.damage('hero', 39);
  table.dice(d20(15), d20(14));
  table.damage('hero', 40);
  expect(table.get('hero').hp).toBe(121);
  table.damage('hero', 50);
  expect(table.get('hero')).toMatchObject({ hp: 0, life: 'disabled' });

  const book = scene({ hero: {} });
  book.dice(d20(14));
  book.damage('hero', 50);
  expect(book.get('hero').life).toBe('dead');
});

test('a failure never raises hit points to 0', () => {
  const table = scene({ rules, hero: { hp: 37 } });
  table.dice(d20(2));
  table.damage('hero', 40);
  expect(table.get('hero')).toMatchObject({ hp: -3, life: 'dying' });
});

test('a creature with no Constitution score rolls no save', () => {
  const table = scene({ rules, hero: { type: 'Construct', abilities: { con: null } } });
  table.damage('hero', 90);
  expect(table.get('hero').hp).toBe(10);
});

test('the bases, the Toughness bonus and the DC are settings', () => {
  const settings = { size: [0, 0, 0, 0, 12, 0, 0, 0, 0], toughness: 2, dc: 20 };
  const table = scene({ rules: { 'massive-toughness': settings }, hero: { feats: ['Toughness'] } });
  expect(table.get('hero').figures.massiveDamage).toBe(24);
  table.dice(d20(19));
  table.damage('hero', 24);
  expect(table.get('hero').hp).toBe(0);
});
