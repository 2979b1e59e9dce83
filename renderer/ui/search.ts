import { memoize } from 'es-toolkit';
import { fold } from '#shared/model/words';

/** Thousands of names are searched at every key. */
const foldName = memoize(fold);

/**
 * The items whose text holds every word of the query: those that start with it first, then those with a word that does.
 * A `favored` item with such a word goes before them all.
 */
export function search<Item>(
  items: readonly Item[],
  query: string,
  text: (item: Item) => string,
  favored?: (item: Item) => boolean | undefined,
): readonly Item[] {
  const phrase = fold(query).trim();
  if (!phrase) return items;
  const words = phrase.split(/\s+/);
  const startingWord = ` ${phrase}`;
  const foremost: Item[] = [];
  const exact: Item[] = [];
  const leading: Item[] = [];
  const atWord: Item[] = [];
  const within: Item[] = [];
  for (const item of items) {
    const folded = foldName(text(item));
    if (!words.every((word) => folded.includes(word))) continue;
    if (favored?.(item) && ` ${folded}`.includes(startingWord)) foremost.push(item);
    else if (folded === phrase) exact.push(item);
    else if (folded.startsWith(phrase)) leading.push(item);
    else if (folded.includes(startingWord)) atWord.push(item);
    else within.push(item);
  }
  return foremost.concat(exact, leading, atWord, within);
}
