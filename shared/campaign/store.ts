import type { Patch } from 'immer';
import type { DocumentChange, DocumentKind, StoredDocument } from '../model/documents';
import { ownerOf } from '../model/document-owner';
import type { ListedMonster } from '../model/listed-monster';
import type { LogEntry } from '../model/log';
import type { CampaignView } from '../views/dm-view';
import type { Branch } from './backups/branches';
import { FORMAT_VERSION } from './format';
import type { KeyOrder } from './key-order';
import type { Script } from './play';
import type { Session } from './session';

export interface CampaignSummary {
  id: string;
  name: string;
  /** Milliseconds since 1970, as are the other real times here. */
  createdAt: number;
  openedAt: number;
  exportedAt: number | null;
  /** A deleted campaign keeps its data until it is purged. */
  deletedAt: number | null;
  /** Set when it was restored from a backup under its own id. */
  branch?: Branch;
  /** A long import is still writing it. One that is found at start-up was interrupted, and is dropped. */
  incomplete?: true;
}

/** One commit, or one of the steps that an amendment plays. Applying `patches` to the session before it gives the session after it. */
export interface JournalRecord {
  campaign: string;
  seq: number;
  patches: Patch[];
  /** Present on a step that can be undone. */
  step?: StepRecord;
}

export interface StepRecord {
  forward: Patch[];
  inverse: Patch[];
  documents: DocumentChange[];
  orders?: KeyOrder[];
  /** Absent if the step only wrote documents, which an amendment leaves as they are. */
  script?: Script;
}

export interface Checkpoint {
  campaign: string;
  /** The last journal record that `session` includes. */
  seq: number;
  /** The format version that wrote it. */
  version: number;
  session: Session;
}

export type LogRecord = LogEntry & { campaign: string };
/** `owner` is a campaign's id, or `library` for what every campaign shares. */
export type DocumentRecord = StoredDocument & { owner: string; version: number };
export const documentRecord = ({ kind, id, value }: StoredDocument, campaign: string): DocumentRecord => ({
  owner: ownerOf(kind, campaign),
  kind,
  id,
  version: FORMAT_VERSION,
  value,
});
export interface DocumentKey {
  owner: string;
  kind: DocumentKind;
  id: string;
}

/** What the DM has typed in an editor and not yet made a step of. It is in no file. */
export interface DraftRecord {
  campaign: string;
  key: string;
  /** With none, the record is deleted. */
  fields: Record<string, unknown>;
}

/** The DM's view of a campaign, kept only to make the next start quick. It is in no file, and losing it loses nothing. */
export interface CachedView {
  campaign: string;
  /** The last journal record that it shows. */
  seq: number;
  /** The build of the app that made it. */
  build: string;
  view: CampaignView;
}

/** Every part is a put or a delete by key, so writing a batch twice is harmless. */
export interface Batch {
  campaigns?: CampaignSummary[];
  journal?: JournalRecord[];
  checkpoints?: Checkpoint[];
  /** Of one campaign, which is also the one that `prune` names. */
  log?: LogRecord[];
  documents?: DocumentRecord[];
  deleteDocuments?: DocumentKey[];
  drafts?: DraftRecord[];
  /** Drops the campaign's journal records and checkpoints with a `seq` below these. */
  prune?: { campaign: string; journalBefore: number; checkpointsBefore: number };
  /** Drops everything that these campaigns own. */
  purge?: string[];
}

/** Where campaigns are kept. Arguments and results survive a structured clone. */
export interface Store {
  campaigns(): Promise<CampaignSummary[]>;
  /** The newest checkpoint and the journal after it, oldest first. */
  restore(campaign: string): Promise<{ checkpoint: Checkpoint; journal: JournalRecord[] } | undefined>;
  journalRecord(campaign: string, seq: number): Promise<JournalRecord | undefined>;
  /** Up to `limit` entries with a `seq` below `before`, newest first. */
  log(campaign: string, before: number, limit: number): Promise<LogRecord[]>;
  document(key: DocumentKey): Promise<DocumentRecord | undefined>;
  documents(owner: string, kind?: DocumentKind): Promise<DocumentRecord[]>;
  /** The library's, or those of `ids` that exist. */
  monsters(ids?: string[]): Promise<ListedMonster[]>;
  drafts(campaign: string): Promise<DraftRecord[]>;
  /** Nothing, if the campaign has changed since the view was made. */
  cachedView(campaign: string): Promise<CachedView | undefined>;
  /** It lasts until the campaign's next view, or until the campaign is deleted. */
  cacheView(cached: CachedView): Promise<void>;
  /** One strict-durability transaction: when it resolves the batch is on disk, and if it rejects none of it is. */
  write(batch: Batch): Promise<void>;
  /** Moves to a new, empty database. The one that would not open is left as it is. */
  startAfresh(): Promise<void>;
}
