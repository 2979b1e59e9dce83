import { expect, test } from 'vitest';
import { longsword } from '../../support/arms';
import { blow, duelUnder, times } from '../../support/duel';
import { d8, d20 } from '../../support/scene';

const duel = duelUnder('vorpal-multiplier');

const vorpal = { attacks: [longsword({ properties: ['vorpal'] })] };

test.each([19, 20])('a vorpal longsword is ×4 on a %i, and takes no head', (natural) => {
  const table = duel({}, vorpal);
  expect(blow(table, [d20(natural), d20(15), times(4, d8(5))])).toBe(20);
  expect(table.get('foe').life).toBe('up');
});

test('by the book it beheads', () => {
  const table = duel(null, vorpal);
  blow(table, [d20(20), d20(15), d8(1), d8(1)]);
  expect(table.get('foe').life).toBe('dead');
});

test('the step can be set', () => {
  expect(blow(duel({ more: 1 }, vorpal), [d20(19), d20(15), times(3, d8(5))])).toBe(15);
});
