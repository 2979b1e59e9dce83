import { differenceBy } from 'es-toolkit';
import { LIBRARY } from '../model/document-owner';
import { checkCampaign } from './campaign-file';
import { FORMAT_VERSION } from './format';
import { upgradedLibrary } from './library';
import { migrate } from './migrate';
import { caughtUp } from './migrations/catch-up';
import { newSession } from './session';
import { logPages, storedDocument, type Snapshot } from './snapshot';
import { documentRecord, type DraftRecord, type Store } from './store';

/** Rewrites a campaign in this release's format, all or nothing. Old patches would not fit it, so undo starts afresh. */
export async function upgradeCampaign(store: Store, snapshot: Snapshot): Promise<void> {
  const { id: campaign, version, state } = snapshot;
  const pages = [];
  for await (const page of logPages(store, snapshot)) pages.push(page);
  const records = await store.documents(campaign);
  const old = { state, log: pages.reverse().flat(), documents: records.map(storedDocument) };
  const { drafts, ...parts } = migrate({ ...old, drafts: await store.drafts(campaign) }, version);
  const contents = checkCampaign(parts);
  const seq = snapshot.seq + 1;
  await store.write({
    checkpoints: [{ campaign, seq, version: FORMAT_VERSION, session: newSession(caughtUp(contents.state)) }],
    log: contents.log.map((entry) => ({ ...entry, campaign })),
    documents: [
      ...contents.documents.map((document) => documentRecord(document, campaign)),
      ...upgradedLibrary(await store.documents(LIBRARY)),
    ],
    deleteDocuments: differenceBy(records, contents.documents, ({ kind, id }) => `${kind} ${id}`).map(
      ({ owner, kind, id }) => ({ owner, kind, id }),
    ),
    drafts: drafts as DraftRecord[],
    prune: { campaign, journalBefore: seq, checkpointsBefore: seq },
  });
}
