import { expect, test } from 'vitest';
import { blow, duelUnder } from '../../support/duel';
import { d8, d20 } from '../../support/scene';

const duel = duelUnder('mighty-charge');

test.each([
  [{}, 18, 8],
  [{}, 8, 2],
  [null, 18, 0],
  [{ times: 3 }, 18, 12],
  [{ least: 4 }, 8, 4],
])('with %j and Strength %i a charge adds %i', (settings, str, bonus) => {
  const table = duel(settings, { abilities: { str } });
  expect(blow(table, [d20(8), d8(1)], { charge: 1 })).toBe(1 + bonus);
  expect(table.get('hero').figures.ac).toBe(8);
  expect(blow(table, [d20(10), d8(1)])).toBe(1);
});
