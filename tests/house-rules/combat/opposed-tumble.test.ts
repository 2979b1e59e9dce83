import { expect, test } from 'vitest';
import { dummy, longsword } from '../../support/arms';
import { duelUnder } from '../../support/duel';
import { d8, d20 } from '../../support/scene';

const duel = duelUnder('opposed-tumble');

function pastTwo(settings, dice) {
  const guard = dummy({ ref: 3, attacks: [longsword()] });
  const table = duel(settings, { skills: { tumble: 4 } }, guard);
  table.add('second', guard);
  table.dice(dice);
  table.act('hero', 'tumble', 'foe', 'second');
  return table.damageTo('hero');
}

test('each foe rolls Reflex, the second at +1, and a winner gets an attack', () => {
  expect(pastTwo({}, [d20(10), d20(10), d20(11), d20(10)])).toBe(0);
  expect(pastTwo({}, [d20(10), d20(10), d20(10), d20(11), d20(15), d8(4)])).toBe(4);
});

test('the step can be set, and the book has no such action', () => {
  expect(pastTwo({ step: 3 }, [d20(10), d20(10), d20(11), d20(10), d20(15), d8(4)])).toBe(4);
  expect(() => pastTwo(null, [])).toThrow('not on offer');
});
