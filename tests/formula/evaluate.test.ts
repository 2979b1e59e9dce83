import { expect, test } from 'vitest';
import { average, evaluate, splitDice } from '#shared/formula/evaluate';

const highest = { value: (name) => ({ cl: 12 })[name], roll: (count, sides) => count * sides };

test.each(['1d4-1', '1d4 − 1', '1d4–1', '1D4 -1', 'd4-1'])('%s is a d4 less one', (text) => {
  expect(splitDice(text)).toEqual({ dice: [{ count: 1, sides: 4 }], fixed: -1 });
});

test.each([
  ['min(cl, 10)d6', 60],
  ['2 + 3 × 4', 14],
  ['(cl / 5)d8', 16],
  ['-7 / 2', -4],
  ['if(cl >= 12 and not(cl = 13), d%, 0)', 100],
])('%s is at most %i', (text, value) => expect(evaluate(text, highest)).toBe(value));

test('average hit points round down', () => expect(average('4d8+11')).toBe(29));

test.each([
  ['2d6 +', 'at the end'],
  ['1 / (cl - 12)', 'divides by zero'],
  ['might', 'means nothing'],
  ['constructor(1)', 'no function'],
  ['5000d6', 'at most'],
])('%s is refused', (text, reason) => expect(() => evaluate(text, highest)).toThrow(reason));
