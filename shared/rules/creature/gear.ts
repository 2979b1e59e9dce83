import type { Ruleset } from '../../engine/ruleset';
import type { Creature } from '../../model/creature';
import { itemInForce, type ItemInForce } from '../points/gear';

/** Each item is marked with the title of the last house rule that changed it. */
export const gearOf = (rules: Ruleset, creature: Creature): ItemInForce[] =>
  (creature.gear ?? []).map((owned) => {
    const context = { creature, item: owned as ItemInForce, rules };
    let before = context.item;
    rules.pipe(itemInForce, context, (rule) => {
      if (rule && context.item !== before) context.item = { ...context.item, rule };
      before = context.item;
    });
    return context.item;
  });

export const equippedBy = (rules: Ruleset, creature: Creature): ItemInForce[] =>
  gearOf(rules, creature).filter(({ equipped }) => equipped);
