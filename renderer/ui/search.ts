import { memoize, sortBy, sumBy } from 'es-toolkit';
import leven from 'leven';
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

export const allowedTypos = ({ length }: string): number => (length < 4 ? 0 : length < 6 ? 1 : length < 10 ? 2 : 3);

/** The printed books put an inventor before many a name that the SRD gives bare. */
export const withoutOwner = (name: string): string => name.replace(/^\s*\p{L}+['’]s +(?=\S)/u, '');

/** As `search`, but where that finds nothing, the items whose words are nearest to those typed. */
export const searchLoosely: typeof search = (items, query, text, favored) => {
  const found = search(items, query, text, favored);
  if (found.length > 0) return found;
  const typed = fold(withoutOwner(query)).trim().split(/\s+/);
  const typosIn = (word: string, known: string[]) => {
    const least = Math.min(...known.flatMap((each) => [leven(word, each), leven(word, each.slice(0, word.length))]));
    return least > Math.max(allowedTypos(word), typed.length > 1 && word.length === 3 ? 1 : 0) ? Infinity : least;
  };
  const near = items.flatMap((item) => {
    const known = foldName(text(item)).split(/\s+/);
    const typos = sumBy(typed, (word) => typosIn(word, known));
    return typos < Infinity ? { item, typos, words: known.length } : [];
  });
  return sortBy(near, ['typos', 'words']).map(({ item }) => item);
};
