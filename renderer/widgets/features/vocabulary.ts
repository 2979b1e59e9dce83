import type { Reply } from '#shared/campaign/contract';
import type { UsageWords } from '#shared/features/usages';
import type { Names } from '#shared/formula/names';
import { byFormulaName, namesOf } from '#shared/model/named-parts';
import type { Part } from '#shared/model/part';

/** What the DM's rules and features can be made of, with the counters, pools and tables that they keep. */
export type Vocabulary = Reply<'ownVocabulary'> & {
  counters: Names;
  /** Those that are no pools, which are all that can be read while a sheet is being made. */
  plainCounters: Names;
  tables: Names;
  amountNames?: Names;
  /** It is a house rule's, and not a feature's. */
  ofRule?: boolean;
};

/** `inReach` are the parts whose counters can be used, and `more` the names that a feature adds. */
export function vocabularyOf(reply: Reply<'ownVocabulary'>, inReach: readonly Part[], more?: Names): Vocabulary {
  const named = (...kinds: Part['kind'][]) =>
    Object.fromEntries(
      byFormulaName(inReach).flatMap(([key, { kind, name }]) => (kinds.includes(kind) ? [[key, name]] : [])),
    );
  const names = { ...namesOf(inReach), ...reply.names, ...more };
  return {
    ...reply,
    counters: named('counter', 'pool'),
    plainCounters: named('counter'),
    tables: named('table'),
    names,
  };
}

/** A feature has a holder, so it cannot use a point that sees no creature's statistics. */
export const usagesIn = ({ usages, ofRule }: Vocabulary, kind: keyof Vocabulary['usages']): UsageWords[] =>
  usages[kind].filter(({ sees }) => ofRule || sees !== 'values');

/** What is first named beside a usage that asks for that. */
export const firstSubject = ({ subject }: UsageWords, { counters }: Vocabulary): string | undefined =>
  subject?.counter ? Object.keys(counters).at(-1) : subject?.start;

/** What a list of steps can refer to. `other` is who else takes part, if anyone. */
export interface StepScope extends Pick<Vocabulary, 'names' | 'counters' | 'tables'> {
  title: string;
  events: UsageWords[];
  other?: string;
}

export const stepScope = (
  { names, counters, tables, usages }: Vocabulary,
  title: string,
  other?: string,
  more?: Names,
): StepScope => ({
  title,
  names: { ...more, ...names },
  counters,
  tables,
  events: usages.trigger,
  other,
});

/** An empty field leaves its value out. */
export const typed = (text: string): string | undefined => (text.trim() ? text : undefined);
