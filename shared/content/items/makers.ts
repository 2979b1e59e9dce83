// Makes any item, for treasure, for equipping a character and for the gear list.
import type { SpellEntry } from '../../model/content';
import { featureId } from '../../model/feature-text';
import type { Item } from '../../model/item';
import { guiseOf } from '../../model/item-figures';
import { bookItem } from './catalogue';
import { qualitiesFor, withQuality } from './making';
import { spellItem, type SpellItemOptions, type Store } from './spell-items';

/** A built-in item by its id or its name. It is shared, so it must not be changed in place. */
export function itemById(id: string): Item {
  const found =
    bookItem(id) ??
    bookItem(featureId(id)) ??
    (/^boots.of.striding/i.test(id) ? bookItem('boots-of-striding') : undefined);
  if (!found) throw new Error(`There is no built-in item called “${id}”.`);
  return found.item;
}

export type Making = Pick<Item, 'enhancement' | 'masterwork' | 'material'> & { abilities?: readonly string[] };

/** A weapon, a missile, armor or a shield, as it was made and enchanted. */
export function enchanted(id: string, { abilities = [], ...making }: Making): Item {
  const plain = itemById(id);
  const unknown = abilities.find((name) => !qualitiesFor(plain).has(name));
  if (unknown) throw new Error(`“${plain.name}” can have no ability called “${unknown}”.`);
  return abilities.reduce(withQuality<Item>, { ...plain, ...making });
}

/** A potion, an oil, a scroll or a wand of a spell. */
export function holding(kind: Store, spell: SpellEntry, options?: SpellItemOptions): Item {
  const item = spellItem(kind, spell, options);
  if (!item) throw new Error(`No ${kind} can hold ${spell.name.toLowerCase()}.`);
  return item;
}

/** The item as the players first find it. One with no magic needs no identifying. */
export const unidentified = <Thing extends Item>(item: Thing): Thing & { unidentified?: string } =>
  (item.casterLevel ?? item.enhancement ?? item.spell) ? { ...item, unidentified: guiseOf(item) } : item;
