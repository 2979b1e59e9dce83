import { expect, test } from 'vitest';
import { scene } from '../../support/scene';

function party(copper, rules = ['group-wealth']) {
  const table = scene({ rules, a: {}, b: {}, c: {} });
  table.run('purse.change', { copper });
  return table;
}

test('the split is on offer only under the rule', () => {
  expect(() => party(100, []).act('a', 'split-the-purse')).toThrow('not on offer');
});

test('the copper that will not divide stays in the purse', () => {
  const table = party(10_001);
  table.act('a', 'split-the-purse');
  expect(['a', 'b', 'c'].map((key) => table.get(key).coins)).toEqual([3333, 3333, 3333]);
  expect(table.state.purse).toBe(2);
});

test('part of the purse is split in any shares', () => {
  const table = party(50_000);
  table.reply(100, 3, 1, 0);
  table.act('a', 'split-the-purse');
  expect(table.log).toMatch(/a takes 75 gp.*\nb takes 25 gp.*\nThe purse now holds 400 gp/);
});
