import { forgetMissingCombatants } from './missing-combatants';

/** Takes each part from one format version to the next. The parts are as that version wrote them, so they have no type. */
export type Migration = Partial<Record<'state' | 'rules' | 'logEntry' | 'document', (old: never) => unknown>>;

/** The steps that lead from each version to the next, in order. The first list leads from version 1 to version 2. */
export const migrations: Migration[][] = [[forgetMissingCombatants]];
