import { expect, test } from 'vitest';
import { dummy, longsword } from '../../support/arms';
import { blow, duelUnder, times } from '../../support/duel';
import { d8, d20, scene } from '../../support/scene';

const duel = duelUnder('natural-twenty-criticals');

test.each([
  [{}, 20, 2, 3],
  [{}, 20, 15, 4],
  [{}, 19, 15, 2],
  [{}, 19, 2, 1],
  [null, 20, 2, 1],
  [{ lower: true }, 20, 2, 2],
  [{ lower: true }, 20, 15, 3],
  [{ unconfirmed: 2, confirmed: 3 }, 20, 15, 7],
])('with %j a longsword’s %i and then %i is ×%i', (settings, first, second, multiplier) => {
  expect(blow(duel(settings), [d20(first), d20(second), times(multiplier, d8(1))])).toBe(multiplier);
});

test('a 1 to confirm is neither a sure miss nor a fumble', () => {
  const table = scene({
    rules: ['natural-twenty-criticals', 'fumble-melee-ranged'],
    hero: { attacks: [longsword({ bonus: 14 })] },
    foe: dummy(),
  });
  expect(blow(table, [d20(19), d20(1), d8(1), d8(1)])).toBe(2);
});

test.each([
  [{}, 14, true],
  [{}, 15, false],
  [{ dc: 16 }, 15, true],
])('a 20 to confirm offers a push, with a save against harm: %j, %i', (settings, save, pushed) => {
  const table = duel(settings);
  table.reply('harmful');
  blow(table, [d20(19), d20(20), d8(1), d8(1), d20(save)]);
  expect(table.log.includes('forced back a square')).toBe(pushed);
});

test('a first 20 offers it too, unless it is switched off', () => {
  const asked = (settings) => {
    const table = duel(settings);
    blow(table, [d20(20), d20(2), times(3, d8(1))]);
    return table.asked.length;
  };
  expect([asked({}), asked({ push: false })]).toEqual([1, 0]);
});

test('it excludes exploding criticals', () => {
  expect(() => scene({ rules: ['natural-twenty-criticals', 'exploding-criticals'], hero: {} })).toThrow(
    'critical rule',
  );
});
