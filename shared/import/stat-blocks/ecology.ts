// The last lines of a stat block, and what the creature carries.
import { once } from 'es-toolkit';
import { stockOf } from '../../content/items/stock';
import { spellListings } from '../../content/spells/listings';
import type { Item } from '../../model/item';
import type { Sheet } from '../../model/sheet';
import { listed } from '../../model/words';
import { readGrowth, readHoard } from '../ecology-text';
import { isNone, problemIn } from '../notation';
import { readPossessions } from '../possessions-text';
import type { Reading } from './reading';
import { items, masked } from './text';

/** The items that possessions are looked up in. */
export type Stock = () => readonly Item[];
const bookStock: Stock = once(() => stockOf([], spellListings()));

type Ecology = Pick<Sheet, 'organization' | 'treasure' | 'advancement' | 'languages' | 'possessions'>;

/** Under a table of several creatures, the paragraph is that of the one whose heading it stands under. */
function possessionsIn({ fields, descriptions, shared, variant = '' }: Reading): string {
  const paragraph = descriptions.find(
    ({ text }) => text.startsWith('Possessions:') && (!shared || variant.includes(text)),
  );
  const text = fields.possessions ?? paragraph?.text.slice('Possessions:'.length) ?? '';
  return text.slice(0, masked(text).search(/(?<!\bft)\.(?: |$)|$/)).replace(/ plus |\bcombat gear\b/g, ', ');
}

/** `unread` is whatever could only be kept as words. */
export function readEcology(reading: Reading, stock: Stock = bookStock): { ecology: Ecology; unread: string[] } {
  const { organization, treasure, advancement, languages } = reading.fields;
  const ecology: Ecology = {};
  const unread: string[] = [];
  if (organization && organization.length > 200) unread.push(`Organization: ${organization}`);
  else if (organization && !isNone(organization)) ecology.organization = organization;
  if (treasure && problemIn(() => (ecology.treasure = readHoard(treasure)))) unread.push(`Treasure: ${treasure}`);
  if (advancement && !isNone(advancement) && problemIn(() => (ecology.advancement = readGrowth(advancement))))
    unread.push(`Advancement: ${advancement}`);
  if (items(languages).length > 0) ecology.languages = items(languages).slice(0, 200);
  const carried = possessionsIn(reading);
  const { gear = [], unknown = [] } = items(carried).length > 0 ? readPossessions(carried, stock()) : {};
  if (gear.length > 0) ecology.possessions = gear;
  if (unknown.length > 0)
    reading.remark(
      'unread',
      `Among its possessions, these are kept by name, and may not do all that they should: ${listed(unknown)}.`,
      unknown[0],
    );
  return { ecology, unread };
}
