import { expect, test } from 'vitest';
import { scene } from '../../support/scene';
import { fighter } from '../support';

const id = 'fortitude-healing';

function healed(rules, fort, rest) {
  const table = scene({ rules, hero: fighter(3, { fort }) });
  table.setHp('hero', 10);
  table.run('rest.take', rest);
  return table.get('hero').hp - 10;
}

test.each([
  [5, {}, {}, 5],
  [5, { harsh: true }, {}, 2],
  [-2, {}, {}, 0],
  [5, { kind: 'bed' }, {}, 10],
  [5, { harsh: true }, { harsh: 80 }, 4],
  [-2, {}, { least: 1 }, 1],
])('Fortitude %i, resting %j with the settings %j, heals %i', (fort, rest, settings, hp) => {
  expect(healed({ [id]: settings }, fort, rest)).toBe(hp);
});

test('the book heals by level, however harsh the night', () => {
  expect(healed({}, 5, { harsh: true })).toBe(3);
});
