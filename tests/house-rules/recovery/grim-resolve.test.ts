import { expect, test } from 'vitest';
import { d6, d20, scene } from '../../support/scene';
import { livesAt, switchRule } from '../support';

const id = 'grim-resolve';
const plain = { attacks: [{ name: 'Club', bonus: 0, damage: '1d6' }] };
const grim = { ...plain, feats: ['Grim Resolve'] };

test.each([
  ['with the feat', [id], grim, [], 0],
  ['with the feat, where it would be 1d6,', [id, 'defeated'], grim, [], 0],
  ['without the feat', [id, 'defeated'], plain, [d6(3)], -3],
  ['without the rule', [], grim, [], -1],
])('acting while disabled %s has its price', (_, rules, hero, dice, hp) => {
  const table = scene({ rules, hero, foe: {} });
  table.setHp('hero', 0);
  table.dice(d20(2), dice);
  table.attack('hero', 'foe');
  expect(table.get('hero').hp).toBe(hp);
});

test('it is stable at once, and again after each wound, but still dies', () => {
  const table = scene({ rules: [id], hero: grim });
  table.setHp('hero', -3);
  table.damage('hero', 2);
  table.wait(10);
  expect(table.get('hero')).toMatchObject({ hp: -5, life: 'stable' });
  expect(livesAt(table, 'hero', [-10])).toEqual(['dead']);
});

test('switching it on stops the bleeding', () => {
  const table = scene({ hero: grim });
  expect(livesAt(table, 'hero', [-3])).toEqual(['dying']);
  switchRule(table, id, true);
  table.wait(10);
  expect(table.get('hero')).toMatchObject({ hp: -3, life: 'stable' });
});
