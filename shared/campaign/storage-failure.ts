import { causeOf } from './problems';
import type { Store } from './store';

/** The store failed. The message is a sentence for the DM. */
export class StorageFailure extends Error {}

/** Dexie wraps the quota error of an aborted transaction, and keeps its name only in the message. */
export const isDiskFull = (error: unknown): boolean => /QuotaExceeded|ENOSPC|NO_SPACE/.test(String(error));

function describe(error: unknown, writing: boolean): string {
  const cause = causeOf(error);
  if (!writing) return `The database could not be read (${cause}).`;
  return isDiskFull(error)
    ? 'The disk is full, so that was not saved and has not happened. Free some space and try again.'
    : `That could not be saved, so it has not happened (${cause}).`;
}

/** The same store, failing in plain words. `onWrite` hears whether each write reached the disk. */
export function guarded(store: Store, onWrite: (saved: boolean) => void): Store {
  const guard =
    <Inputs extends unknown[], Output>(call: (...inputs: Inputs) => Promise<Output>, writing = false) =>
    async (...inputs: Inputs) => {
      try {
        const output = await call(...inputs);
        if (writing) onWrite(true);
        return output;
      } catch (cause) {
        if (writing) onWrite(false);
        throw new StorageFailure(describe(cause, writing), { cause });
      }
    };
  return {
    campaigns: guard(() => store.campaigns()),
    restore: guard((campaign) => store.restore(campaign)),
    journalRecord: guard((campaign, seq) => store.journalRecord(campaign, seq)),
    log: guard((campaign, before, limit) => store.log(campaign, before, limit)),
    document: guard((key) => store.document(key)),
    documents: guard((owner, kind) => store.documents(owner, kind)),
    monsters: guard((ids) => store.monsters(ids)),
    drafts: guard((campaign) => store.drafts(campaign)),
    cachedView: guard((campaign) => store.cachedView(campaign)),
    cacheView: guard((cached) => store.cacheView(cached)),
    write: guard((batch) => store.write(batch), true),
    startAfresh: guard(() => store.startAfresh(), true),
  };
}
