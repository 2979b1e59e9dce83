// Reads a line of treasure, such as “2 potions of fly” or “+1 frost greataxe”, as the item that it names.
import { difference, maxBy } from 'es-toolkit';
import type { Ruleset } from '../../engine/ruleset';
import type { Item } from '../../model/item';
import { titleOf } from '../../model/item-figures';
import { materials } from '../../model/vocabulary';
import { fold, sentenceCase } from '../../model/words';
import { contentFor } from '../../rules/creature/content';
import { catalogueOf } from '../../rules/resolution/powers/repertoire';
import { bookItems } from '../items/catalogue';
import { isMadeToOrder, qualitiesFor, withQuality } from '../items/making';
import { spellItem } from '../items/spell-items';
import type { Found } from './random-arms';

const SAME: Record<string, string> = { silvered: 'silver', mwk: 'masterwork', armour: 'armor' };

/** In any order, and singular or plural. */
const wordsOf = (text: string): string[] =>
  (fold(text).match(/\+?[a-z\d]+/g) ?? [])
    .filter((word) => !['of', 'the', 'a', 'an', 'armor'].includes(word))
    .map((word) => (Object.hasOwn(SAME, word) ? (SAME[word] as string) : word.replace(/s$/, '')));

const named = new WeakMap<Item, string[]>();

function wordsIn(item: Item): string[] {
  if (!named.has(item)) named.set(item, wordsOf(titleOf(item)));
  return named.get(item) as string[];
}

/** Null if a word is left over that is no part of a weapon's or an armor's making. */
function madeBy(plain: Item, words: string[]): Item | null {
  let [item, left] = [plain, words];
  const takes = (making: string) => {
    const own = wordsOf(making);
    const all = own.every((word) => left.includes(word));
    if (all) left = difference(left, own);
    return all;
  };
  const plus = left.find((word) => /^\+[1-5]$/.test(word));
  if (plus && takes(plus)) item = { ...item, enhancement: Number(plus) };
  if (takes('masterwork')) item = { ...item, masterwork: true };
  for (const material of materials) if (takes(material)) item = { ...item, material };
  for (const quality of [...qualitiesFor(plain).keys()].sort((one, other) => other.length - one.length))
    if (takes(quality)) item = withQuality(item, quality);
  return left.length === 0 ? item : null;
}

function itemNamed(rules: Ruleset, text: string): Item | null {
  const [, store = '', name = ''] = /^(potion|oil|scroll|wand)s? of (.*)/i.exec(text) ?? [];
  const spell = name ? catalogueOf({ rules, creature: null }).entryNamed(name) : undefined;
  const words = wordsOf(text);
  const stock = [...contentFor(rules, null).items.all, ...bookItems().map(({ item }) => item)];
  const within = stock.filter((item) => wordsIn(item).every((word) => words.includes(word)));
  const exact = within.find((item) => difference(words, wordsIn(item)).length === 0);
  if (exact) return exact;
  if (spell) return spellItem(store.toLowerCase().replace('oil', 'potion') as 'potion', spell);
  const arms = maxBy(within.filter(isMadeToOrder), (item) => wordsIn(item).length);
  return arms ? madeBy(arms, difference(words, wordsIn(arms))) : null;
}

/** Null for words that name no item. A bracket at the end may give a wand's charges. */
export function readItem(rules: Ruleset, line: string): Found | null {
  const [, count = '1', rest = line] = /^([1-9]\d{0,3})\s*[×x]?\s+(.*)/.exec(line) ?? [];
  const [, text = rest, charges] = /^(.*?)[\s,(]+(\d{1,3}) charges?\)?\.?$/.exec(rest) ?? [];
  const item = wordsOf(text).length > 0 ? itemNamed(rules, text.replace(/\.$/, '')) : null;
  return item && { ...item, ...(charges && item.charges && { charges: Number(charges) }), quantity: Number(count) };
}

/** What is no known item is kept in its own words. With a value, as in “Ruby (500 gp)”, it sells for that. */
export function readTreasure(rules: Ruleset, line: string): Found {
  const [, name, value] = /^(.+?)[\s,(]+(?:worth )?(\d[\d,]{0,9}) ?gp\)?\.?$/i.exec(line) ?? [];
  const text = name ?? line;
  const price = Math.min(1e9, Number(value?.replaceAll(',', '')));
  return (
    readItem(rules, text) ?? {
      name: sentenceCase(text).slice(0, 200),
      kind: 'goods',
      quantity: 1,
      ...(text.length > 200 && { text }),
      ...(value && { price, tradeGood: true }),
    }
  );
}
