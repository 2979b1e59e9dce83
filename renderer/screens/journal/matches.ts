import { search } from '../../ui/search';

export interface Passage {
  id: string;
  title: string;
  text: string;
  mark?: string;
}

const withoutMarks = (line: string) => line.replace(/^\s*(#+|[>-])\s|\*\*|\[\[|\]\]/g, '');

/** The passages that hold every word, each with the sentence that does. */
export const matches = (passages: readonly Passage[], words: string) =>
  search(passages, words, ({ title, text }) => `${title} ${text}`).map(({ text, ...entry }) => ({
    ...entry,
    detail: withoutMarks(search(text.split(/\n|(?<=[.?!]) /), words, (sentence) => sentence)[0] ?? text.slice(0, 200)),
  }));
