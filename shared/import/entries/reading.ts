import type { BookKind } from '../../model/book-entry';
import type { Entry as ContentEntry, PastedPower } from '../../model/content';
import type { Entry } from '../../model/entry';

/** What was made of an entry's text. */
export interface Reading extends Omit<Entry, 'kind' | 'id' | 'name'> {
  /** A sentence for each thing that the text did not say outright. */
  guesses: string[];
  /** What makes it playable. */
  content?: { [Kind in Exclude<BookKind, 'powers'>]?: ContentEntry<Kind> } & { powers?: PastedPower };
}

/** One spelling for dashes and signs, and no italics, for the patterns that read prose. */
export const plain = (text: string): string =>
  text
    .replace(/[‐-―−]/g, '-')
    .replaceAll('×', 'x')
    .replaceAll('*', '');

const SMALL_NUMBERS = ['one', 'two', 'three', 'four', 'five', 'six', 'seven', 'eight', 'nine', 'ten'];
export const NUMBER = `\\d{1,4}|${SMALL_NUMBERS.join('|')}`;
export const numberOf = (word = 'one'): number => SMALL_NUMBERS.indexOf(word.toLowerCase()) + 1 || Number(word);

/** Its first sentence, short enough for a list. */
export function summaryOf(prose: string): string {
  const [sentence = ''] = prose.replaceAll('*', '').split(/(?<=[.!?]) (?=\p{Lu})|\n/u, 1);
  return sentence.length > 300 ? `${sentence.slice(0, 299)}…` : sentence;
}
