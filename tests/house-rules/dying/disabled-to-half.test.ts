import { expect, test } from 'vitest';
import { d20, scene } from '../../support/scene';
import { livesAt, switchRule } from '../support';

const rules = ['disabled-to-half'];
const attacks = [{ name: 'Club', bonus: 0, damage: '1d6' }];

test('dead at −10 is disabled to −4 and dying from −5', () => {
  const totals = [0, -4, -5, -9, -10];
  expect(livesAt(scene({ rules, hero: {} }), 'hero', totals)).toEqual([
    'disabled',
    'disabled',
    'dying',
    'dying',
    'dead',
  ]);
  expect(livesAt(scene({ hero: {} }), 'hero', totals)).toEqual(['disabled', 'dying', 'dying', 'dying', 'dead']);
});

test('with death’s door at −21, dying starts at −10', () => {
  const hero = { bab: 5, abilities: { con: 20 }, feats: ['Toughness'] };
  const { figures } = scene({ rules: [...rules, 'deaths-door'], hero }).get('hero');
  expect(figures).toMatchObject({ dyingAt: -10, deadAt: -21 });
});

test('the share of the way is a setting', () => {
  expect(scene({ rules: { 'disabled-to-half': { percent: 80 } }, hero: {} }).get('hero').figures.dyingAt).toBe(-8);
});

test.each([
  [{}, -5],
  [{ exertion: '3' }, -7],
])('with %j a standard action at −4 leaves %i', (settings, hp) => {
  const table = scene({ rules: { 'disabled-to-half': settings }, hero: { attacks }, foe: {} });
  table.setHp('hero', -4);
  table.dice(d20(2));
  table.attack('hero', 'foe');
  expect(table.get('hero')).toMatchObject({ hp, life: 'dying' });
});

test('a full attack is barred', () => {
  const table = scene({ rules, hero: { attacks, bab: 6 }, foe: {} });
  table.setHp('hero', -2);
  table.dice(d20(2), d20(2));
  table.fullAttack('hero', 'foe');
  expect(table.asked).toEqual([expect.stringMatching(/disabled.*full-round/)]);
});

test('switching it on stands the barely dying up and stops their bleeding', () => {
  const table = scene({ hero: {} });
  table.setHp('hero', -3);
  switchRule(table, 'disabled-to-half', true);
  table.wait(5);
  expect(table.get('hero')).toMatchObject({ hp: -3, life: 'disabled' });
});
