import { expect, test } from 'vitest';
import { wantedFrom } from '#renderer/widgets/gear/wanted';
import { titleOf } from '#shared/model/item-figures';
import { marketPrice } from '#shared/content/items/making';
import { stockOf } from '#shared/content/items/stock';
import { spellListings } from '#shared/content/spells/listings';

const stock = stockOf([], spellListings());

test.each([
  ['20 arrows', 'Arrow', 20, 0.05],
  ['5 torches', 'Torch', 5, 0.01],
  ['2 potions of cure light', 'Potion of cure light wounds', 2, 50],
  ['+1 Flaming longsw', '+1 flaming longsword', 1, 8315],
  ['+1 flaming burst longsword', '+1 flaming burst longsword', 1, 18_315],
  ['mithral chain shirt', 'Mithral chain shirt', 1, 1100],
  ['masterwork cold iron longsword', 'Masterwork cold iron longsword', 1, 330],
  ['+2 ring of protection', 'Ring of protection +2', 1, 8000],
])('“%s” finds %s', (query, title, quantity, price) => {
  const [first] = wantedFrom(stock, query);
  expect([titleOf(first), first.quantity, marketPrice(first)]).toEqual([title, quantity, price]);
});

test('armour takes no weapon’s ability', () => {
  expect(wantedFrom(stock, '+1 vorpal breastplate')).toEqual([]);
});
