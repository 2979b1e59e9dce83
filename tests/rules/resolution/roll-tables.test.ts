import { expect, test } from 'vitest';
import { rollTable } from '#shared/engine/settings';
import { settingProblem } from '#shared/engine/setting-problem';
import { rowAt } from '#shared/rules/resolution/roll-tables';

const row = (from, to, title) => ({ from, to, title });
const chart = {
  die: 6,
  rows: [row(1, 2, 'Low'), row(4, 6, 'High')],
  variants: [{ when: 'ranged', rows: [row(1, 6, 'Snapped string')] }],
};

test('a result off the die takes the nearest end, and a gap has no row', () => {
  expect([-3, 2, 3, 11].map((result) => rowAt(chart, result)?.title)).toEqual(['Low', 'Low', undefined, 'High']);
});

test('a variant is used when its tag holds', () => {
  expect(rowAt(chart, 1, ['ranged', 'piercing']).title).toBe('Snapped string');
  expect(rowAt(chart, 1, ['melee', 'piercing']).title).toBe('Low');
});

test('a bad row is named by its number', () => {
  const problem = settingProblem(rollTable('Fumbles', chart), { die: 6, rows: [row(1, 2, 'Low'), row(6, 3, 'High')] });
  expect(problem).toBe('“Fumbles”, row 2, has a range that runs backwards');
});
