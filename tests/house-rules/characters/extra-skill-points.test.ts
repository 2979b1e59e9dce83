import { expect, test } from 'vitest';
import { levels } from '../../support/builds';
import { budgets, withHero } from './support';

const points = (rules, name, more) => budgets(withHero(rules, levels(name, 2), more)).map(({ points }) => points.total);

test('a dwarf fighter with Int 10 has 10, then 4', () => {
  expect(points([], 'Fighter', { race: 'Dwarf' })).toEqual([8, 2]);
  expect(points(['extra-skill-points'], 'Fighter', { race: 'Dwarf' })).toEqual([10, 4]);
});

test('an elf bard with Int 12 has 30, then 9', () => {
  expect(points('second-chances', 'Bard', { race: 'Elf', scores: { int: 12 } })).toEqual([30, 9]);
});

test('both amounts are settings', () => {
  expect(points({ 'extra-skill-points': { first: 8, later: 1 } }, 'Fighter', { race: 'Dwarf' })).toEqual([16, 3]);
});
