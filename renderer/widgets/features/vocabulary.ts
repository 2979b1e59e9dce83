import type { Reply } from '#shared/campaign/contract';
import { formulaName, type Names } from '#shared/formula/names';
import type { Part } from '#shared/model/part';

/** What the DM's rules and features can be made of, with the counters that they keep. */
export type Vocabulary = Reply<'ownVocabulary'> & { counters: Names; amountNames?: Names };

/** `inReach` are the parts whose counters can be used, and `more` the names that a feature adds. */
export function vocabularyOf(reply: Reply<'ownVocabulary'>, inReach: readonly Part[], more?: Names): Vocabulary {
  const counters = Object.fromEntries(
    inReach.flatMap((part) => (part.kind === 'counter' ? [[formulaName(part.name), part.name]] : [])),
  );
  return { ...reply, counters, names: { ...counters, ...reply.names, ...more } };
}

/** What a list of steps can refer to. `other` is who else takes part, if anyone. */
export interface StepScope {
  title: string;
  names: Names;
  counters: Names;
  other?: string;
}
