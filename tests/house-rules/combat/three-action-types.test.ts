import { expect, test } from 'vitest';
import { duelUnder } from '../../support/duel';

const duel = duelUnder('three-action-types');

function turnOf(settings, ...costs) {
  const table = duel(settings);
  table.start({ hero: 20, foe: 10 });
  for (const cost of costs) table.run('fight.spend', { cost });
  return table;
}

test.each([
  [['standard', 'move'], 'no action'],
  [['move', 'move'], 'no action'],
  [['move'], 'a standard or a move action'],
  [['standard'], 'a move action'],
  [['full-round'], 'a 5-ft. step'],
])('%j is allowed, and leaves %s', (costs, rest) => {
  const table = turnOf({}, ...costs);
  expect([table.asked, table.log.split('\n').at(-1)]).toEqual([[], `hero has ${rest} left.`]);
});

test.each([
  [['standard', 'standard']],
  [['move', 'full-round']],
  [['full-round', 'move']],
  [['move', 'move', 'standard']],
])('%j is put to the DM, but not by the book', (costs) => {
  expect(turnOf({}, ...costs).asked).toEqual([`hero has no ${costs.at(-1)} action left this turn.`]);
  expect(turnOf(null, ...costs).asked).toEqual([]);
});

test('the step can be set', () => {
  expect(turnOf({ step: 10 }, 'full-round').log).toContain('a 10-ft. step');
});
