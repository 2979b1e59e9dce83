import leven from 'leven';
import type { ListedEntry } from '#shared/model/entry';
import { kindTitles } from '#shared/model/entry-kinds';
import { nameKey } from '#shared/model/entry-names';
import { allowedTypos, withoutOwner } from '../../ui/search';

interface Searched {
  entry: ListedEntry;
  /** Its names and its filters, each between bars and spaces: `| wall of force |`. */
  names: string;
  filters: string;
}

const barred = (texts: readonly string[]) => `| ${texts.map(nameKey).join(' | ')} |`;
const sortedLetters = (word: string) => [...word].sort().join('');

const withLevelLast = (query: string) =>
  query
    .replace(/(^|, *)(?:level (\d)|(\d)(?:st|nd|rd|th)?[ -]level) +(\p{L}+)/iu, '$1$4 $2$3')
    .replace(/(?<=\p{L}) level (?=\d)/iu, ' ');

/** A search of every entry by name and by filter, which forgives typos. */
export class EntrySearch {
  private readonly searched: Searched[];
  private readonly words: string[];
  private readonly allWords: string;
  private readonly numberedFilters = new Set<string>();

  constructor(readonly entries: readonly ListedEntry[]) {
    const words = new Set<string>();
    this.searched = entries.map((entry) => {
      const { name, aliases = [], filters, kind, own } = entry;
      const each = {
        entry,
        names: barred([name, ...aliases]),
        filters: barred([...filters, ...kindTitles[kind], ...(own ? ['yours'] : [])]),
      };
      for (const word of `${each.names} ${each.filters}`.split(' ')) words.add(word);
      for (const [pair] of each.filters.matchAll(/\p{L}+ \d+/gu)) this.numberedFilters.add(pair);
      return each;
    });
    this.words = [...words];
    this.allWords = this.words.join(' ');
  }

  /** The word itself if any entry has it, or else the known words that are nearest to it. */
  private spellings(word: string): string[] {
    const most = allowedTypos(word);
    if (most === 0 || this.allWords.includes(word)) return [word];
    const letters = sortedLetters(word);
    const distance = (known: string) =>
      known.length === word.length && known[0] === word[0] && sortedLetters(known) === letters
        ? 1
        : leven(word, known, { maxDistance: most + 1 });
    const near: string[][] = [];
    for (const known of this.words) {
      if (known.length < word.length - most) continue;
      // The word may be only begun.
      const begun =
        known.length > word.length && known[0] === word[0] ? distance(known.slice(0, word.length)) : Infinity;
      const typos = Math.min(begun, distance(known));
      if (typos <= most) (near[typos] ??= []).push(known);
    }
    return near.find(Boolean) ?? [];
  }

  /** What must all match, each in any of its spellings. A level stays with its class: “druid 4”. */
  private termsIn(query: string): string[][] {
    const terms: string[][] = [];
    for (const word of nameKey(query).split(' ')) {
      if (!/^\d+$/.test(word)) terms.push(this.spellings(word));
      else {
        const pairs = terms.at(-1)?.flatMap((before) => this.pairsOf(before, word)) ?? [];
        if (pairs.length > 0) terms.pop();
        terms.push(pairs.length > 0 ? pairs : [`${word} `]);
      }
    }
    return terms;
  }

  private pairsOf(begun: string, number: string): string[] {
    const pairs = [...this.numberedFilters].filter((pair) => pair.startsWith(begun) && pair.endsWith(` ${number}`));
    return pairs.map((pair) => `${pair} `);
  }

  /** If nothing fits the query as it is typed, an inventor's name is dropped and “2nd-level bard” is read as “bard 2”. */
  find(query: string): readonly ListedEntry[] {
    const found = this.ranked(query);
    const plainer = withLevelLast(withoutOwner(query));
    return found.length > 0 || plainer === query ? found : this.ranked(plainer);
  }

  /** The whole name first, then names that begin so, names with such words, and what the filters admit. */
  private ranked(query: string): readonly ListedEntry[] {
    if (!nameKey(query)) return this.entries;
    const terms = this.termsIn(query);
    const starts = terms.map((spellings) => spellings.map((spelling) => ` ${spelling}`));
    const phrase = `| ${terms.map(([first = '']) => first.trim()).join(' ')}`;
    const has = (text: string, spellings: string[] = []) => spellings.some((spelling) => text.includes(spelling));
    const whole = `${phrase} |`;
    const rankOf = ({ names, filters }: Searched): number | undefined => {
      if (starts.every((start) => has(names, start))) {
        if (names.includes(whole)) return names.startsWith(whole) ? 0 : 1;
        return names.startsWith(phrase) ? 2 : 3;
      }
      if (starts.every((start) => has(filters, start) || has(names, start))) return 4;
      // One or two letters are in the middle of nearly every name.
      return query.length > 2 && terms.every((term, at) => has(names, term) || has(filters, starts[at]))
        ? 5
        : undefined;
    };
    const ranks: ListedEntry[][] = [[], [], [], [], [], []];
    for (const each of this.searched) {
      const rank = rankOf(each);
      if (rank !== undefined) ranks[rank]?.push(each.entry);
    }
    return ranks.flat();
  }
}
