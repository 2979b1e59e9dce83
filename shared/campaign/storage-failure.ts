import type { Store } from './store';

/** The store failed. The message is a sentence for the DM. */
export class StorageFailure extends Error {}

function describe(error: unknown, writing: boolean): string {
  const { name, message } = error as Error;
  if (name === 'QuotaExceededError')
    return 'The disk is full, so that was not saved and has not happened. Free some space and try again.';
  return writing
    ? `That could not be saved, so it has not happened (${message}).`
    : `The database could not be read (${message}).`;
}

/** The same store, failing in plain words. */
export function guarded(store: Store): Store {
  const guard =
    <Inputs extends unknown[], Output>(call: (...inputs: Inputs) => Promise<Output>, writing = false) =>
    (...inputs: Inputs) =>
      call(...inputs).catch((cause: unknown) => {
        throw new StorageFailure(describe(cause, writing), { cause });
      });
  return {
    campaigns: guard(() => store.campaigns()),
    restore: guard((campaign) => store.restore(campaign)),
    journalRecord: guard((campaign, seq) => store.journalRecord(campaign, seq)),
    log: guard((campaign, before, limit) => store.log(campaign, before, limit)),
    document: guard((key) => store.document(key)),
    documents: guard((owner, kind) => store.documents(owner, kind)),
    write: guard((batch) => store.write(batch), true),
  };
}
