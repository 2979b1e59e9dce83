import { expect, test } from 'vitest';
import { equip, member } from '../../support/gear';
import { scene } from '../../support/scene';

test.each([
  [[], true, 19],
  [['masterwork-armor-dex'], false, 19],
  [['masterwork-armor-dex'], true, 20],
  [{ 'masterwork-armor-dex': { extra: 2 } }, true, 21],
])('with %j, full plate that is masterwork (%s) gives AC %i', (rules, masterwork, ac) => {
  const table = scene({ rules, hild: member('Fighter', 1, { str: 16, dex: 18 }) });
  equip(table, 'hild', ['Full plate', { masterwork }]);
  expect(table.get('hild').figures.ac).toBe(ac);
});
