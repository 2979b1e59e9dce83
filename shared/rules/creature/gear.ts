import { isEqual, pick, pickBy } from 'es-toolkit';
import type { Item } from '../../model/item';
import type { Ruleset } from '../../engine/ruleset';
import type { Creature } from '../../model/creature';
import { itemInForce, stockItem, type ItemInForce } from '../points/gear';

/** What a campaign leaves to the built-in item, so that a correction reaches every copy. */
// prettier-ignore
const LOOKED_UP = ['summary', 'price', 'features', 'activations', 'aura', 'casterLevel', 'crafting', 'stores', 'cursed', 'artifact', 'proficiencies', 'holds', 'food', 'newCharges'] as const;

const builtIn = (rules: Ruleset, { stock }: Item) =>
  stock ? rules.decide(stockItem, { creature: null, id: stock }) : undefined;

/** An item with all that it has from the built-in one. */
export function inFull<Thing extends Item>(rules: Ruleset, item: Thing): Thing {
  const listed = builtIn(rules, item);
  return listed ? { ...pick(listed, LOOKED_UP), ...item } : item;
}

/** An item as it is stored. One that lacks the built-in item's features or activations says so with an empty list. */
export function byReference<Thing extends Item>(rules: Ruleset, item: Thing): Thing {
  const listed = builtIn(rules, item) ?? ({} as Partial<Item>);
  const isListed = (field: PropertyKey) =>
    LOOKED_UP.some((each) => each === field && isEqual(JSON.parse(JSON.stringify(listed[each] ?? null)), item[each]));
  const own = pickBy(item, (value, field) => value !== undefined && !isListed(field)) as Thing;
  for (const field of ['features', 'activations'] as const) if (listed[field] && !item[field]) own[field] = [];
  return own;
}

/** Each item is marked with the title of the last house rule that changed it. */
export const gearOf = (rules: Ruleset, creature: Creature): ItemInForce[] =>
  (creature.gear ?? []).map((owned) => {
    const context = { creature, item: inFull(rules, owned) as ItemInForce, rules };
    let before = context.item;
    rules.pipe(itemInForce, context, (rule) => {
      if (rule && context.item !== before) context.item = { ...context.item, rule };
      before = context.item;
    });
    return context.item;
  });

export const equippedBy = (rules: Ruleset, creature: Creature): ItemInForce[] =>
  gearOf(rules, creature).filter(({ equipped }) => equipped);
