import { expect, test } from 'vitest';
import { scene } from '../../support/scene';
import { livesAt, switchRule } from '../support';

const rules = ['deaths-door'];
const deadAt = (options) => scene(options).get('hero').figures.deadAt;

test.each([
  ['a tough dwarf', { bab: 5, abilities: { con: 20 }, feats: ['Toughness'] }, -21],
  ['a sickly cat', { size: 'Tiny', abilities: { con: 6 } }, -6],
  ['a gnat, whose sum is above 0,', { size: 'Fine', abilities: { con: 3 } }, -1],
  ['a great wyrm', { size: 'Colossal', bab: 40, abilities: { con: 31 } }, -80],
])('%s has a threshold of its own', (_, hero, threshold) => {
  expect(deadAt({ rules, hero })).toBe(threshold);
  expect(deadAt({ hero })).toBe(-10);
});

// 10 + 7 for the attack bonus + 2 for Toughness + 3 for Constitution + 5 for size = 27.
test.each([
  [{}, -27],
  [{ base: 15 }, -32],
  [{ byAttack: false }, -20],
  [{ byToughness: false }, -25],
  [{ toughness: 3 }, -31],
  [{ byConstitution: false }, -24],
  [{ bySize: false }, -22],
  [{ size: [0, 0, 0, 0, 0, 0, 9, 0, 0] }, -31],
])('the settings %j give %i', (settings, threshold) => {
  const hero = { size: 'Huge', bab: 7, abilities: { con: 16 }, feats: ['Toughness', 'Toughness'] };
  expect(deadAt({ rules: { 'deaths-door': settings }, hero })).toBe(threshold);
});

test('dying still starts at −1', () => {
  const table = scene({ rules, hero: { bab: 5 } });
  expect(livesAt(table, 'hero', [0, -1, -14, -15])).toEqual(['disabled', 'dying', 'dying', 'dead']);
});

test('a creature with no Constitution score is destroyed at 0', () => {
  const table = scene({ rules, hero: { type: 'Undead', bab: 5, abilities: { con: null } } });
  expect(livesAt(table, 'hero', [1, 0])).toEqual(['up', 'dead']);
});

test('switching it off kills whoever it kept alive, and switching it on raises nobody', () => {
  const table = scene({ rules, hero: { bab: 5 } });
  table.setHp('hero', -12);
  switchRule(table, 'deaths-door', false);
  expect(table.get('hero').life).toBe('dead');
  switchRule(table, 'deaths-door', true);
  expect(table.get('hero').life).toBe('dead');
});
