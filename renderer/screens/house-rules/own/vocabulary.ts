import type { Reply } from '#shared/campaign/contract';
import type { Names } from '#shared/formula/names';

/** What the DM's rules can be made of, with the counters that they keep. */
export type Vocabulary = Reply<'ownVocabulary'> & { counters: Names };

/** What a list of steps can refer to. `other` is who else takes part, if anyone. */
export interface StepScope {
  title: string;
  names: Names;
  counters: Names;
  other?: string;
}
