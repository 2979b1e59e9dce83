import { applyPatches, freeze } from 'immer';
import { refuse } from '../engine/refusal';
import type { Ruleset } from '../engine/ruleset';
import { rulesetFor } from '../house-rules/registry';
import type { DocumentChange, DocumentWrite } from '../model/documents';
import { LIBRARY, ownerOf } from '../model/document-owner';
import type { LogEntry } from '../model/log';
import { sessionView, type CampaignView, type SessionView } from '../views/dm-view';
import { Books } from './books';
import { inconsistency } from './consistency';
import { FORMAT_VERSION } from './format';
import type { Session } from './session';
import {
  documentRecord,
  type Batch,
  type CampaignSummary,
  type JournalRecord,
  type LogRecord,
  type StepRecord,
  type Store,
} from './store';
import { documentName, Transaction } from './transaction';

/** Commits between checkpoints, which bounds the time to open. */
const CHECKPOINT_EVERY = 100;
/** Log entries that come with the view. */
const RECENT_LOG = 30;
/** Changed monsters that the view names. After more, windows read the library again. */
const MOST_NAMED = 50;

export const withoutOwner = ({ campaign, ...entry }: LogRecord): LogEntry => entry;

const views = new WeakMap<Session, SessionView>();

function viewOf(session: Session): SessionView {
  let view = views.get(session);
  if (!view) views.set(session, (view = sessionView(session, rulesetFor(session.state))));
  return view;
}

/** Throws if a session cannot be shown, so that it is never stored. The work is cached for the view that follows. */
export const assertViewable = (session: Session): void => void viewOf(session);

export async function restoreSession(store: Store, id: string) {
  const { checkpoint, journal } = (await store.restore(id)) ?? refuse('That campaign is no longer in the database.');
  if (checkpoint.version > FORMAT_VERSION)
    refuse('That campaign was saved by a newer release of Rule Zero. Update the app to open it.');
  if (journal.some(({ seq }, index) => seq !== checkpoint.seq + index + 1)) refuse('Part of its history is missing.');
  const session = freeze(
    applyPatches(
      checkpoint.session,
      journal.flatMap(({ patches }) => patches),
    ),
    true,
  );
  return {
    session,
    version: checkpoint.version,
    checkpointSeq: checkpoint.seq,
    seq: journal.at(-1)?.seq ?? checkpoint.seq,
  };
}

/** The campaign in play: its session in memory, which is never ahead of the store. */
export class OpenCampaign {
  libraryChange: CampaignView['libraryChange'] = { edition: 0, ids: null };

  private constructor(
    private readonly store: Store,
    public summary: CampaignSummary,
    public session: Session,
    public seq: number,
    private checkpointSeq: number,
    public recentLog: CampaignView['log'],
    public books: Books,
  ) {}

  /** Resolves to null if the campaign is in an older format. */
  static async open(store: Store, summary: CampaignSummary): Promise<OpenCampaign | null> {
    const [{ session, version, seq, checkpointSeq }, log] = await Promise.all([
      restoreSession(store, summary.id),
      store.log(summary.id, Number.MAX_SAFE_INTEGER, RECENT_LOG),
    ]);
    if (version < FORMAT_VERSION) return null;
    const recentLog = Object.fromEntries(log.map((record) => [record.seq, withoutOwner(record)]));
    const books = await Books.read(await store.documents(LIBRARY, 'entry'));
    const campaign = new OpenCampaign(store, summary, session, seq, checkpointSeq, recentLog, books);
    // One that cannot be shown has not opened.
    campaign.view();
    return campaign;
  }

  get id(): string {
    return this.summary.id;
  }

  get rules(): Ruleset {
    return rulesetFor(this.session.state);
  }

  view(): CampaignView {
    return { ...viewOf(this.session), id: this.id, log: this.recentLog, libraryChange: this.libraryChange };
  }

  begin(): Transaction {
    return new Transaction(this.session, this.seq + 1);
  }

  private keyOf({ kind, id }: DocumentWrite) {
    return { owner: ownerOf(kind, this.id), kind, id };
  }

  /** What the store holds for the documents that these would write, by `documentName`. */
  async storedValues(writes: DocumentWrite[]): Promise<Map<string, DocumentWrite['value']>> {
    const read = async (write: DocumentWrite) =>
      [documentName(write), (await this.store.document(this.keyOf(write)))?.value ?? null] as const;
    return new Map(await Promise.all(writes.map(read)));
  }

  async stepRecord(seq: number): Promise<StepRecord> {
    return (await this.store.journalRecord(this.id, seq))?.step ?? refuse('That step is no longer in the history.');
  }

  /** A record for each step that was played. The last holds the patches, and is there even if none was. */
  private async journalRecords({ steps, documents, patches, seq }: Transaction): Promise<JournalRecord[]> {
    const campaign = this.id;
    if (steps.length === 0) return [{ campaign, seq, patches }];
    const values = await this.storedValues(documents);
    const changes = new Map<DocumentWrite, DocumentChange>();
    for (const write of documents) {
      changes.set(write, { ...write, before: values.get(documentName(write)) ?? null });
      values.set(documentName(write), write.value);
    }
    return steps.map(({ step, record, writes }) => ({
      campaign,
      seq: step.seq,
      patches: step.seq === seq ? patches : [],
      step: { ...record, documents: writes.flatMap((write) => changes.get(write) ?? []) },
    }));
  }

  private async logEntries({ marks, steps }: Transaction, playedAt: number): Promise<LogEntry[]> {
    const end = Math.max(...marks.keys()) + 1;
    const span = marks.size > 0 ? await this.store.log(this.id, end, end - Math.min(...marks.keys())) : [];
    const marked = span.flatMap((record) => {
      const undone = marks.get(record.seq);
      return undone === undefined ? [] : { ...withoutOwner(record), undone };
    });
    const added = steps.flatMap(({ step: { seq, label, round = null }, at, lines }) =>
      lines.length > 0 ? { seq, label, at, round, playedAt, lines, undone: false } : [],
    );
    return [...marked, ...added];
  }

  private checkpoint({ seq, session }: Transaction): Batch {
    const campaign = this.id;
    const oldestStep = Math.min(
      ...[...session.undo, ...session.redo].map((step) => step.amendment?.takenBack[0] ?? step.seq),
    );
    return {
      checkpoints: [{ campaign, seq, version: FORMAT_VERSION, session }],
      prune: {
        campaign,
        journalBefore: Math.min(this.checkpointSeq, oldestStep),
        checkpointsBefore: this.checkpointSeq,
      },
    };
  }

  /** Writes the transaction, and only then takes it as the session. If the write fails, nothing has changed. */
  async commit(transaction: Transaction, now: number): Promise<void> {
    const books = await this.books.after(transaction.documents);
    // Undoing a change to the campaign's own content may bring back an older copy.
    if (books !== this.books || transaction.session.state.content !== this.session.state.content)
      transaction.setBooks(books.content);
    const { seq, session } = transaction;
    const campaign = this.id;
    const problem = inconsistency(session.state);
    if (problem) refuse(`That would leave the campaign damaged (${problem}), so it has not happened.`);
    assertViewable(session);
    const journal = await this.journalRecords(transaction);
    const entries = await this.logEntries(transaction, now);
    const writes = [...new Map(transaction.documents.map((write) => [documentName(write), write])).values()];
    const summary =
      session.state.name === this.summary.name ? this.summary : { ...this.summary, name: session.state.name };
    const due = seq - this.checkpointSeq >= CHECKPOINT_EVERY;
    await this.store.write({
      journal,
      ...(entries.length > 0 && { log: entries.map((entry) => ({ ...entry, campaign })) }),
      ...(writes.length > 0 && {
        documents: writes.flatMap((write) =>
          write.value ? documentRecord({ ...write, value: write.value }, campaign) : [],
        ),
        deleteDocuments: writes.filter(({ value }) => !value).map((write) => this.keyOf(write)),
      }),
      ...(summary !== this.summary && { campaigns: [summary] }),
      ...(due && this.checkpoint(transaction)),
    });
    this.session = session;
    this.summary = summary;
    this.seq = seq;
    if (due) this.checkpointSeq = seq;
    const ids = writes.flatMap(({ kind, id }) => (kind === 'monster' ? id : []));
    if (ids.length > 0 || books !== this.books)
      this.libraryChange = { edition: this.libraryChange.edition + 1, ids: ids.length > MOST_NAMED ? null : ids };
    this.books = books;
    if (entries.length === 0) return;
    const merged: CampaignView['log'] = {
      ...this.recentLog,
      ...Object.fromEntries(entries.map((entry) => [entry.seq, entry])),
    };
    this.recentLog = Object.fromEntries(Object.entries(merged).slice(-RECENT_LOG));
  }
}
