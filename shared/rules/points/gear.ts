import { pipeline, trigger } from '../../engine/points';
import type { Ruleset } from '../../engine/ruleset';
import type { Table } from '../../engine/table';
import type { Creature } from '../../model/creature';
import type { Owned } from '../../model/item';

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
