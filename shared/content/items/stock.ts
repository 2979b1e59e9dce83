import { uniqBy } from 'es-toolkit';
import type { SpellEntry } from '../../model/content';
import type { Item } from '../../model/item';
import { titleOf } from '../../model/item-figures';
import { magicKinds } from '../../model/vocabulary';
import { bookItems } from './catalogue';
import { spellItem, strongerItems } from './spell-items';

/** One of each kind that has the spell, the likelier first. The DM's own spell may be on any list, so it has no kind. */
function scrollsOf(spell: SpellEntry, divineFirst: boolean): Item[] {
  const kinds = divineFirst || spell.levels.Wizard === undefined ? magicKinds.toReversed() : magicKinds;
  return (spell.own ? [undefined] : kinds).flatMap((magic) => spellItem('scroll', spell, { magic }) ?? []);
}

/** The campaign's own items, then the book's, then the spells as potions, wands and scrolls. */
export const stockOf = (own: readonly Item[], spells: readonly SpellEntry[], divineFirst = false): Item[] =>
  uniqBy(
    [
      ...own,
      ...bookItems().map(({ item }) => item),
      ...(['potion', 'wand'] as const).flatMap((kind) => spells.flatMap((spell) => spellItem(kind, spell) ?? [])),
      ...spells.flatMap(strongerItems),
      ...spells.flatMap((spell) => scrollsOf(spell, divineFirst)),
    ],
    (item) => titleOf(item).toLowerCase(),
  );
