import { pipeline, trigger } from '../../engine/points';
import type { Ruleset } from '../../engine/ruleset';
import type { Table } from '../../engine/table';
import type { Creature } from '../../model/creature';
import type { Owned } from '../../model/item';

/** An owned item's figures under the table's rules. A stage puts a changed copy in place of `item`. */
export const itemInForce = pipeline<{ creature: Creature; item: Owned }>('An item’s figures')('replace', 'adjust');

export const characterJoined = trigger<{ table: Table; creature: Creature }>('A character joined the party');

export type ItemInForce = Owned & { rule?: string };

/** Each item is marked with the title of the last house rule that changed it. */
export const gearOf = (rules: Ruleset, creature: Creature): ItemInForce[] =>
  (creature.gear ?? []).map((owned) => {
    const context = { creature, item: owned as ItemInForce };
    let before = context.item;
    rules.pipe(itemInForce, context, (rule) => {
      if (rule && context.item !== before) context.item = { ...context.item, rule };
      before = context.item;
    });
    return context.item;
  });

export const equippedBy = (rules: Ruleset, creature: Creature): ItemInForce[] =>
  gearOf(rules, creature).filter(({ equipped }) => equipped);
