import { expect, test } from 'vitest';
import { castListed, choose, member } from '../../support/gear';
import { scene } from '../../support/scene';

function casts(rules, name) {
  const table = scene({ rules, ysolde: member('Cleric', 3, { wis: 12 }) });
  choose(table, 'ysolde', 'Cleric', { prepared: [['Bless', 1]] });
  castListed(table, 'ysolde', 'Cleric', [name, 1], 'ysolde');
  return table.get('ysolde').effects[0].casterLevel;
}

test('a prepared spell is cast a level higher', () => {
  expect(casts([], 'Bless')).toBe(3);
  expect(casts(['empowered-preparation'], 'Bless')).toBe(4);
  expect(casts({ 'empowered-preparation': { levels: 2 } }, 'Bless')).toBe(5);
});

test('an open slot casts any spell at the normal level, unless all must be prepared', () => {
  expect(casts(['empowered-preparation'], 'Shield of faith')).toBe(3);
  expect(() => casts({ 'empowered-preparation': { mustPrepare: true } }, 'Shield of faith')).toThrow('is not among');
  expect(() => casts([], 'Shield of faith')).toThrow('is not among');
});
