import { pipeline, slot } from '../../engine/points';
import type { Table } from '../../engine/table';
import type { Creature } from '../../model/creature';
import type { Owned } from '../../model/item';

/** In gold pieces. Null where the book sets none. */
export const expectedWealth = slot<{ creature: Creature; level: number }, number | null>(
  'expected-wealth',
  'The wealth that suits a level',
);

/** `copper` is what counts as the character's own, and `common` is an even share of the purse and the stash. */
export const wealthCounted = pipeline<{ creature: Creature; copper: number; common: number }>(
  'wealth-counted',
  'A character’s wealth',
)('count');

/** How much of the purse is given out, to whom, and in what shares. */
export const purseDivided = pipeline<{
  table: Table;
  creature: null;
  copper: number;
  members: Creature[];
  shares: number[];
}>(
  'purse-divided',
  'The purse is shared out',
)('agree');

/** A creature casts a spell to identify some items. `castings` is how many it takes, and `learned` those that it reveals. */
export const itemsStudied = pipeline<{
  table: Table;
  creature: Creature;
  items: readonly Owned[];
  castings: number;
  learned: Owned[];
}>(
  'items-studied',
  'Items are identified by a spell',
)('study');

/** What a line such as “2 potions of fly” names. One that names no known item is kept as it is written. */
export const itemWritten = slot<{ table: Table; creature: null; text: string }, Omit<Owned, 'id'>>(
  'item-written',
  'The item that some words name',
);
