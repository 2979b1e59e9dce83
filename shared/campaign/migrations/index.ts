import { typedContent } from './content';
import { forgetMissingCombatants } from './missing-combatants';
import { keepPicturesOnce } from './pictures-by-contents';
import { endRestsAndNumberLostLevels } from './rest-and-lost-levels';
import { keepSecrets } from './secrets';

/**
 * Takes each part from one format version to the next. The parts are as that version wrote them, so they have no type.
 * `campaign` takes `{ state, documents, drafts }`, for a change that spans them, and runs after the step's other functions.
 * Only a database has drafts.
 */
export type Migration = Partial<
  Record<'state' | 'rules' | 'logEntry' | 'document' | 'draft' | 'campaign', (old: never) => unknown>
>;

/** The steps that lead from each version to the next, in order. The first list leads from version 1 to version 2. */
export const migrations: Migration[][] = [
  [forgetMissingCombatants, keepSecrets, endRestsAndNumberLostLevels, keepPicturesOnce, typedContent],
];
