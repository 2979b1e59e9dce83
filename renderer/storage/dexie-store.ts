import { Dexie, type DexieOptions, type Table } from 'dexie';
import type {
  Batch,
  CampaignSummary,
  Checkpoint,
  DocumentKey,
  DocumentRecord,
  JournalRecord,
  LogRecord,
  Store,
} from '#shared/campaign/store';

/** Changing this name loses every campaign. */
export const databaseName = 'rule-zero';

type SeqKey = [campaign: string, seq: number];

interface Tables {
  campaigns: Table<CampaignSummary, string>;
  journal: Table<JournalRecord, SeqKey>;
  checkpoints: Table<Checkpoint, SeqKey>;
  log: Table<LogRecord, SeqKey>;
  documents: Table<DocumentRecord, string[]>;
}

const documentKey = ({ owner, kind, id }: DocumentKey) => [owner, kind, id];

/** The campaign's records with `from <= seq < before`. */
const range = <Row>(table: Table<Row, SeqKey>, campaign: string, from = -Infinity, before = Infinity) =>
  table.where(':id').between([campaign, from], [campaign, before], true, before === Infinity);

export class DexieStore implements Store {
  readonly #db: Dexie & Tables;

  constructor(options: DexieOptions = {}) {
    this.#db = new Dexie(databaseName, {
      chromeTransactionDurability: 'strict',
      cache: 'disabled',
      ...options,
    }) as Dexie & Tables;
    this.#db.version(1).stores({
      campaigns: 'id',
      journal: '[campaign+seq]',
      checkpoints: '[campaign+seq]',
      log: '[campaign+seq]',
      documents: '[owner+kind+id]',
    });
    // These serve live queries and hooks, which nothing uses; they would read and broadcast on every write.
    for (const name of ['Observability', 'HooksMiddleware']) this.#db.unuse({ stack: 'dbcore', name });
  }

  campaigns() {
    return this.#db.campaigns.toArray();
  }

  restore(campaign: string) {
    const { checkpoints, journal } = this.#db;
    return this.#db.transaction('r', [checkpoints, journal], async () => {
      const checkpoint = await range(checkpoints, campaign).last();
      return checkpoint && { checkpoint, journal: await range(journal, campaign, checkpoint.seq + 1).toArray() };
    });
  }

  journalRecord(campaign: string, seq: number) {
    return this.#db.journal.get([campaign, seq]);
  }

  log(campaign: string, before: number, limit: number) {
    return range(this.#db.log, campaign, -Infinity, before).reverse().limit(limit).toArray();
  }

  document(key: DocumentKey) {
    return this.#db.documents.get(documentKey(key));
  }

  documents(owner: string, kind?: DocumentRecord['kind']) {
    return this.#documentsUnder(kind ? [owner, kind] : [owner]).toArray();
  }

  async write(batch: Batch) {
    const db = this.#db;
    const { prune, purge = [] } = batch;
    // IndexedDB runs a transaction's requests in order, so none needs to wait for the one before it.
    await db.transaction('rw', db.tables, () =>
      Dexie.Promise.all<unknown>([
        batch.campaigns && db.campaigns.bulkPut(batch.campaigns),
        batch.journal && db.journal.bulkPut(batch.journal),
        batch.checkpoints && db.checkpoints.bulkPut(batch.checkpoints),
        batch.log && db.log.bulkPut(batch.log),
        batch.documents && db.documents.bulkPut(batch.documents),
        batch.deleteDocuments && db.documents.bulkDelete(batch.deleteDocuments.map(documentKey)),
        prune && range(db.journal, prune.campaign, -Infinity, prune.journalBefore).delete(),
        prune && range(db.checkpoints, prune.campaign, -Infinity, prune.checkpointsBefore).delete(),
        ...purge.flatMap((campaign) => [
          db.campaigns.delete(campaign),
          range(db.journal, campaign).delete(),
          range(db.checkpoints, campaign).delete(),
          range(db.log, campaign).delete(),
          this.#documentsUnder([campaign]).delete(),
        ]),
      ]),
    );
  }

  /** In IndexedDB's key order an array comes after every string. */
  #documentsUnder(prefix: string[]) {
    return this.#db.documents.where(':id').between(prefix, [...prefix, []]);
  }
}
