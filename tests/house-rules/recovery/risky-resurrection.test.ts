import { expect, test } from 'vitest';
import { d100, scene } from '../../support/scene';
import { bringBack, fighter, kill, levelOf } from '../support';

const id = 'risky-resurrection';

function attempt(roll, fort, settings = {}, modifier = 0) {
  const table = scene({ rules: { [id]: settings }, hero: fighter(5, { fort }) });
  if (modifier) table.run('creature.field', { creature: 'hero', ruleId: id, key: 'modifier', value: modifier });
  kill(table, 'hero');
  table.dice(d100(roll));
  bringBack(table, 'hero');
  return table;
}

test.each([
  [6, {}, 0, 19],
  [14, {}, 0, 15],
  [-3, {}, 0, 25],
  [6, {}, 3, 16],
  [6, {}, 9, 15],
  [6, { chance: 50 }, 0, 44],
  [3, { perPoint: 2 }, 0, 19],
  [14, { most: 12 }, 0, 13],
])('Fortitude %i, with %j and the DM’s +%i, fails on 1–%i', (fort, settings, modifier, highest) => {
  expect(attempt(highest, fort, settings, modifier).get('hero').life).toBe('dead');
  expect(attempt(highest + 1, fort, settings, modifier).get('hero').life).toBe('up');
});

test('by the book nothing is rolled', () => {
  const table = scene({ hero: fighter(5) });
  kill(table, 'hero');
  bringBack(table, 'hero');
  expect(table.get('hero').life).toBe('up');
});

test('after a failure even true resurrection is refused', () => {
  const table = attempt(1, 6);
  expect(table.get('hero').badges).toContain('Beyond all magic');
  expect(() => bringBack(table, 'hero', 'true-resurrection')).toThrow(/beyond all magic/);
});

test('a success still costs the book’s level', () => {
  expect(levelOf(attempt(90, 6), 'hero')).toBe(4);
});

test('a death that the DM takes back leaves no mark on the next', () => {
  const table = attempt(1, 6);
  table.run('life.spare', { creature: 'hero' });
  kill(table, 'hero');
  table.dice(d100(90));
  bringBack(table, 'hero');
  expect(table.get('hero').life).toBe('up');
});
