import type { Dexie, Table } from 'dexie';
import type {
  CachedView,
  CampaignSummary,
  Checkpoint,
  DraftRecord,
  JournalRecord,
  LogRecord,
} from '#shared/campaign/store';
import type { DocumentRow } from './document-rows';

type SeqKey = [campaign: string, seq: number];

/** The log entries from `seq` up to the next page's, as a JSON array, oldest first. */
export interface LogPage {
  campaign: string;
  seq: number;
  entries: string;
}

export interface Database extends Dexie {
  campaigns: Table<CampaignSummary, string>;
  journal: Table<JournalRecord, SeqKey>;
  checkpoints: Table<Checkpoint, SeqKey>;
  log: Table<LogRecord, SeqKey>;
  logPages: Table<LogPage, SeqKey>;
  documents: Table<DocumentRow, string[]>;
  drafts: Table<DraftRecord, string[]>;
  views: Table<CachedView, string>;
}

export const primaryKeys = {
  campaigns: 'id',
  journal: '[campaign+seq]',
  checkpoints: '[campaign+seq]',
  log: '[campaign+seq]',
  logPages: '[campaign+seq]',
  documents: '[owner+kind+id]',
  drafts: '[campaign+key]',
  views: 'campaign',
};

/** The campaign's records with `from <= seq < before`. */
export const range = <Row>(table: Table<Row, SeqKey>, campaign: string, from = -Infinity, before = Infinity) =>
  table.where(':id').between([campaign, from], [campaign, before], true, before === Infinity);
