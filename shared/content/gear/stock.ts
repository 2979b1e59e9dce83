import { uniqBy } from 'es-toolkit';
import { armors, weapons } from './arms';
import { goods, magicItems } from './goods';
import { titleOf } from './items';
import { storeKinds, storing } from './making';
import type { SpellEntry } from '../../model/content';
import type { Item } from '../../model/item';

/** An item is made by a wizard, a cleric or a druid where one can make it. */
function levelInItems({ levels }: SpellEntry): number {
  const usual = ['Wizard', 'Cleric', 'Druid'].flatMap((className) => levels[className] ?? []);
  return Math.min(...(usual.length > 0 ? usual : Object.values(levels)));
}

/** The campaign's own items, then the book's, then each spell as a potion, a wand and a scroll. */
export const stockOf = (own: readonly Item[], spells: readonly SpellEntry[]): Item[] =>
  uniqBy(
    [
      ...own,
      ...weapons,
      ...armors,
      ...magicItems,
      ...goods,
      ...storeKinds.flatMap((kind) => spells.flatMap((spell) => storing(kind, spell.name, levelInItems(spell)) ?? [])),
    ],
    (item) => titleOf(item).toLowerCase(),
  );
