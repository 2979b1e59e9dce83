import { list, pipeline, slot, trigger } from '../../engine/points';
import type { Ruleset } from '../../engine/ruleset';
import type { Table } from '../../engine/table';
import type { Creature } from '../../model/creature';
import type { Params } from '../../model/feature';
import type { Item, Owned } from '../../model/item';
import type { ItemUse } from '../../model/item-uses';
import type { Power } from '../../model/power';
import type { Stats } from '../creature/statistics/stats';
import type { UseOptions } from '../resolution/powers/use';

/** An owned item's figures under the table's rules. A stage puts a changed copy in place of `item`. */
export const itemInForce = pipeline<{ creature: Creature; item: Owned; rules: Ruleset }>(
  'item-in-force',
  'An item’s figures',
)('replace', 'adjust');

export const characterJoined = trigger<{ table: Table; creature: Creature }>(
  'character-joined',
  'A character joined the party',
);

export type ItemInForce = Owned & { rule?: string };

export const treasureTaken = trigger<{ table: Table; creature: null; copper: number }>(
  'treasure-taken',
  'The party takes treasure',
);

export const stockItem = slot<{ creature: null; id: string }, Item | undefined>('stock-item', 'A built-in item');

/** One use of an item, once it is known to be allowed. `owned` is the stored item, and `item` a copy of it in full. */
export interface Doing extends Pick<UseOptions, 'switches'> {
  table: Table;
  creature: Creature;
  owned: Owned;
  item: Owned;
  use: ItemUse;
  /** Those of its deed. */
  params: Params;
  targets: Creature[];
  /** Brings about the use's own power on its targets, or another on others. */
  proceed(power?: Power, targets?: Creature[], options?: UseOptions): void;
}

export const itemWorked = slot<Doing, void>('item-worked', 'What an item does beside a spell');

export const itemUsed = trigger<{ table: Table; creature: Creature; item: Owned; donned: boolean }>(
  'item-used',
  'An item was used or put on',
);

/** The negative levels that a creature has for as long as it uses an item that is not meant for it. */
export const levelsWithheld = list<(stats: Stats) => number>('levels-withheld', 'Negative levels from items');
