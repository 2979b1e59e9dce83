import { expect, test } from 'vitest';
import { battleaxe } from '../../support/arms';
import { blow, duelUnder, times } from '../../support/duel';
import { d8, d20 } from '../../support/scene';

const duel = duelUnder('exploding-criticals');

test.each([
  [[20, 7], 2],
  [[20, 20, 7], 3],
  [[20, 20, 20, 1], 4],
  [[15], 2],
  [[7], 1],
])('a longsword’s threat and then %j is ×%i', (rolls, multiplier) => {
  expect(blow(duel(), [d20(19), rolls.map(d20), times(multiplier, d8(1))])).toBe(multiplier);
});

test('×3 goes to ×5', () => {
  expect(blow(duel({}, { attacks: [battleaxe()] }), [[20, 20, 20, 7].map(d20), times(5, d8(1))])).toBe(5);
});

test('by the book a 20 only confirms', () => {
  expect(blow(duel(null), [d20(19), d20(20), d8(1), d8(1)])).toBe(2);
});

test('the number that explodes can be set', () => {
  expect(blow(duel({ on: 19 }), [[19, 19, 19, 18].map(d20), times(3, d8(1))])).toBe(3);
});
