import { expect, test } from 'vitest';
import { levels } from '../../support/builds';
import { switchRule } from '../support';
import { problems, sheetOf, withHero } from './support';

const on = ['stacking-feats'];
const twice = (rules, feat, again = {}) =>
  withHero(rules, levels('Fighter', 1, { feats: [feat, { ...feat, ...again }] }), { scores: { dex: 13 } });
const focus = { name: 'Weapon Focus', choice: 'longsword' };
const attackBonus = (table) =>
  sheetOf(table).included.reduce((sum, { stat, amount }) => sum + (stat === 'attack' ? amount : 0), 0);

test('Weapon Focus twice gives +2', () => {
  const table = twice(on, focus);
  expect([attackBonus(table), problems(table)]).toEqual([2, []]);
  switchRule(table, 'stacking-feats', false);
  expect([attackBonus(table), problems(table)]).toEqual([1, [expect.stringMatching(/does not add up/)]]);
});

test('the DM is asked for the raised prerequisite until it is noted', () => {
  const raised = (table) => problems(table, 'open').filter((text) => text.includes('raised'));
  expect(raised(twice(on, focus))).toHaveLength(1);
  expect(raised(twice(on, focus, { note: 'Base attack +4' }))).toEqual([]);
  expect(raised(twice(on, { name: 'Iron Will' }))).toEqual([]);
});

test('a feat that gives no bonus does not stack, unless it is listed', () => {
  expect(problems(twice(on, { name: 'Quick Draw' }))).toHaveLength(1);
  expect(problems(twice({ 'stacking-feats': { others: 'quick draw' } }, { name: 'Quick Draw' }))).toEqual([]);
});

test('Dodge twice gives +2 against its foe', () => {
  const table = twice(on, { name: 'Dodge' });
  table.add('ogre', { role: 'monster' });
  table.act('hero', 'dodge', 'ogre');
  expect(table.get('hero').effects[0].features[0].parts[0].modifier.amount).toBe(2);
});
