import { expect, test } from 'vitest';
import { longsword } from '../../support/arms';
import { blow, duelUnder } from '../../support/duel';
import { d8, d20 } from '../../support/scene';

const duel = duelUnder('keen-confirms');

const keen = { attacks: [longsword({ threat: 17, properties: ['keen'] })] };

test('keen leaves the range alone and gives +5 to confirm', () => {
  expect(blow(duel({}, keen), [d20(18), d8(1)])).toBe(1);
  expect(blow(duel({}, keen), [d20(19), d20(5), d8(1), d8(1)])).toBe(2);
  expect(blow(duel(null, keen), [d20(18), d20(5), d8(1)])).toBe(1);
});

test('Improved Critical still doubles the range, and a plain weapon gains nothing', () => {
  expect(blow(duel({}, { ...keen, feats: ['Improved Critical (longsword)'] }), [d20(17), d20(5), d8(1), d8(1)])).toBe(
    2,
  );
  expect(blow(duel(), [d20(19), d20(9), d8(1)])).toBe(1);
});

test('the bonus can be set', () => {
  expect(blow(duel({ bonus: 4 }, keen), [d20(19), d20(5), d8(1)])).toBe(1);
});
