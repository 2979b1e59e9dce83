import { expect, test } from 'vitest';
import { withTypedContent } from '#shared/campaign/migrations/content';

const upgraded = (value) => withTypedContent(withTypedContent(value));

test('a Cleave that was made this round is still counted', () => {
  const combatants = { c1: { lastRound: 2, cleaved: true }, c2: { lastRound: 2 } };
  expect(upgraded(combatants)).toEqual({ c1: { lastRound: 2, uses: { cleave: 1 } }, c2: { lastRound: 2 } });
});

test.each([
  ['Mountain dwarf', [], ['stability']],
  ['Mountain dwarf', ['stability'], ['stability']],
  ['Human', [], []],
])('a %s with %j keeps its footing', (race, features, ids) => {
  expect(upgraded({ sheet: { race, features } }).sheet.features.map(({ id }) => id)).toEqual(ids);
});
