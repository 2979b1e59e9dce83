import { expect, test } from 'vitest';
import { battleaxe, longsword } from '../../support/arms';
import { blow, duelUnder } from '../../support/duel';
import { d8, d20, scene } from '../../support/scene';

const duel = duelUnder('keen-plus-one');

const properties = ['keen'];

test.each([
  ['an axe', {}, battleaxe, [], 19],
  ['a longsword', {}, longsword, [], 18],
  ['a longsword with Improved Critical', {}, longsword, ['Improved Critical (longsword)'], 16],
  ['a longsword by the book', null, longsword, [], 17],
  ['a longsword, widened by 3', { wider: 3 }, longsword, [], 16],
])('%s threatens from its own number', (_, settings, weapon, feats, lowest) => {
  const table = duel(settings, { attacks: [weapon({ properties })], feats });
  blow(table, [d20(lowest - 1), d8(1)]);
  expect(table.log).not.toContain('threat');
  blow(table, [d20(lowest), d20(2), d8(1)]);
  expect(table.log).toContain('threat');
});

test('it excludes the other rule for keen weapons', () => {
  expect(() => scene({ rules: ['keen-plus-one', 'keen-confirms'], hero: {} })).toThrow('keen weapon rule');
});
