import { expect, test } from 'vitest';
import { d20, scene } from '../../support/scene';

const rules = ['death-number'];

test.each([
  ['a commoner', {}, 15, -7],
  ['a dwarf fighter', { abilities: { con: 20 }, bab: 10, feats: ['Toughness', 'Toughness'] }, 41, -20],
  ['a great wyrm', { abilities: { con: 31 }, bab: 40, size: 'Colossal' }, 96, -48],
])('%s has one number for massive damage, dying and death', (_, hero, number, dyingAt) => {
  expect(scene({ rules, hero }).get('hero').figures).toMatchObject({ massiveDamage: number, dyingAt, deadAt: -number });
  expect(scene({ hero }).get('hero').figures).toMatchObject({ massiveDamage: 50, dyingAt: -1, deadAt: -10 });
});

test('a commoner is disabled to −6, dying from −7 and dead at −15', () => {
  const table = scene({ rules, hero: {} });
  const lives = [0, -6, -7, -14, -15].map((hp) => (table.setHp('hero', hp), table.get('hero').life));
  expect(lives).toEqual(['disabled', 'disabled', 'dying', 'dying', 'dead']);
});

test('the DC is the damage beyond the number, and a failure drops to 0 hp', () => {
  const table = scene({ rules, hero: {} });
  table.dice(d20(5), d20(4));
  table.damage('hero', 20);
  expect(table.get('hero').hp).toBe(80);
  table.damage('hero', 20);
  expect(table.get('hero')).toMatchObject({ hp: 0, life: 'disabled' });
});

test('the DC can be a flat 15', () => {
  const table = scene({ rules: { 'death-number': { dc: 'flat' } }, hero: {} });
  table.dice(d20(14));
  table.damage('hero', 16);
  expect(table.get('hero').hp).toBe(0);
});

test('the size bonus, the Toughness bonus, the start of dying and the flat DC are settings', () => {
  const settings = { size: [0, 0, 0, 0, 8, 0, 0, 0, 0], toughness: 2, percent: 25, dc: 'flat', flatDc: 19 };
  const table = scene({ rules: { 'death-number': settings }, hero: { feats: ['Toughness'] } });
  expect(table.get('hero').figures).toMatchObject({ massiveDamage: 20, dyingAt: -5, deadAt: -20 });
  table.dice(d20(18));
  table.damage('hero', 20);
  expect(table.get('hero').hp).toBe(0);
});
