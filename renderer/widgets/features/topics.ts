// What the DM can choose to change, and how typed words find it.
import { groupBy, maxBy, sortBy, uniq } from 'es-toolkit';
import type { UsageWords } from '#shared/features/usages';
import { withCommonNames } from '#shared/model/common-names';
import { fold } from '#shared/model/words';

export interface Topic {
  label: string;
  chapter: string;
  /** Shown at the end of its row. */
  detail?: string;
  /** More words that find it. */
  about?: string;
  /** It goes after others that match as well. */
  late?: boolean;
}

export const topicOf = ({ label, chapter, book }: UsageWords): Topic => ({ label, chapter, about: book });

const FILLERS = new Set(
  'a an and as at be by change do for how i in is it my of on the to want what when with'.split(' '),
);

const wordsIn = (text: string) => fold(text).match(/[\p{L}\d]+/gu) ?? [];

const byChapter = <Each extends Topic>(topics: readonly Each[]) =>
  Object.values(groupBy(topics, ({ chapter }) => chapter)).flat();

/**
 * People type a wish, such as “potions as a move action”, so a topic need not have every word. A rare word counts for
 * more than a common one, and a word in the label for more than one beside it. Chapters stay together, the best first.
 */
export function findTopics<Each extends Topic>(topics: readonly Each[], query: string): Each[] {
  const typed = uniq(wordsIn(query));
  if (typed.length === 0) return byChapter(topics);
  const telling = typed.filter((word) => !FILLERS.has(word));
  const stems = (telling.length > 0 ? telling : typed).map((word) => word.replace(/(?<=...)s$/, ''));
  const has = (text: string) => {
    const words = wordsIn(text);
    return stems.map((stem) => words.some((word) => word.startsWith(stem)));
  };
  const matches = topics.map(({ label, chapter, about = '' }) => {
    const [named, called, beside] = [has(label), has(withCommonNames(label)), has(`${chapter} ${about}`)];
    return stems.map((_, at) => (named[at] ? 1 : called[at] ? 0.8 : beside[at] ? 0.4 : 0));
  });
  const rarity = stems.map((_, at) => Math.log(1 + topics.length / (matches.filter((each) => each[at]).length || 1)));
  const scored = topics.map((topic, index) => ({
    topic,
    score: rarity.reduce((sum, weight, at) => sum + weight * (matches[index]?.[at] ?? 0), 0),
  }));
  const best = maxBy(scored, ({ score }) => score)?.score ?? 0;
  const found = scored.filter(({ score }) => score > 0 && score >= best * 0.55);
  const ranked = sortBy(found, [
    ({ score }) => -score,
    ({ topic }) => Number(topic.late ?? false),
    ({ topic }) => topic.label.length,
  ]).map(({ topic }) => topic);
  return byChapter(ranked);
}
