import { defineHouseRule } from '../../engine/house-rule';
import { on } from '../../engine/points';
import { row } from '../../engine/settings';
import type { Item } from '../../model/item';
import { giveItem } from '../../rules/character/gear/belongings';
import { characterJoined } from '../../rules/points/gear';

/** The clothes that a character wears count for nothing in its load. */
const KIT: Omit<Item, 'kind'>[] = [
  { name: 'Traveler’s outfit', price: 1 },
  { name: 'Sack', price: 0.1, weight: 0.5, sized: true },
  { name: 'Waterskin', price: 1, weight: 4, sized: true },
  { name: 'Torch', price: 0.01, weight: 1 },
  { name: 'Backpack', price: 2, weight: 2, sized: true },
  { name: 'Trail rations', price: 0.5, weight: 1, sized: true, food: true },
  { name: 'Bedroll', price: 0.1, weight: 5, sized: true },
  { name: 'Flint and steel', price: 1, weight: 0 },
];

const packed = (counts: readonly number[]) =>
  KIT.map((item, index) => ({ ...item, quantity: counts[index] ?? 0 })).filter(({ quantity }) => quantity > 0);

export const starterKit = defineHouseRule({
  id: 'starter-kit',
  title: 'A starter kit',
  kind: 'auto',
  presets: ['second-chances'],
  book: 'A new character has one outfit, and buys the rest.',
  says: ({ counts }) =>
    `A new character starts with: ${
      packed(counts)
        .map(({ name, quantity }) => `${name.toLowerCase()}${quantity > 1 ? ` ×${quantity}` : ''}`)
        .join(', ') || 'nothing'
    }.`,
  ruling: 'It goes to player characters who join while the rule is on.',
  settings: {
    counts: row(
      'How many of each',
      KIT.map(({ name }) => name),
      [1, 2, 2, 2, 1, 7, 1, 1],
    ),
  },
  changes: ({ counts }) => [
    on(characterJoined, ({ table, creature }) => {
      for (const item of packed(counts)) giveItem(table, creature, { ...item, kind: 'goods', equipped: false });
    }),
  ],
});
