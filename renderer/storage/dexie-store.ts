import { Dexie, type DexieOptions, type Table } from 'dexie';
import type { Batch, CachedView, DocumentKey, DocumentRecord, DraftRecord, Store } from '#shared/campaign/store';
import { LIBRARY } from '#shared/model/document-owner';
import { append, onlyAppends } from './append';
import { monsterIn, recordIn, rowOf } from './document-rows';
import { readLog, writeLog } from './log-pages';
import { primaryKeys, range, type Database } from './tables';

/** Changing this name loses every campaign. */
export const databaseName = 'rule-zero';

const documentKey = ({ owner, kind, id }: DocumentKey) => [owner, kind, id];

/** A database that would not open is never deleted. The next takes its place, as `rule-zero 2`. */
const nameOf = (generation: number) => (generation > 1 ? `${databaseName} ${generation}` : databaseName);

async function newestGeneration(indexedDB: IDBFactory) {
  const generations = (await indexedDB.databases()).map(({ name = '' }) =>
    Number(/^rule-zero (\d+)$/.exec(name)?.[1] ?? 1),
  );
  return Math.max(1, ...generations);
}

async function openDatabase(options: DexieOptions, generationsOn: number): Promise<Database> {
  const generation = await newestGeneration((options.indexedDB as IDBFactory | undefined) ?? indexedDB);
  const db = new Dexie(nameOf(generation + generationsOn), {
    chromeTransactionDurability: 'strict',
    cache: 'disabled',
    ...options,
  }) as Database;
  db.version(2).stores(primaryKeys);
  // These serve live queries and hooks, which nothing uses; they would read and broadcast on every write.
  for (const name of ['Observability', 'HooksMiddleware']) db.unuse({ stack: 'dbcore', name });
  await db.open();
  return db;
}

/** In IndexedDB's key order an array comes after every string. */
const under = <Row>(table: Table<Row, string[]>, prefix: string[]) =>
  table.where(':id').between(prefix, [...prefix, []]);

const writeDraft = ({ drafts }: Database, draft: DraftRecord) =>
  Object.keys(draft.fields).length > 0 ? drafts.put(draft) : drafts.delete([draft.campaign, draft.key]);

/** A browser that clears the database reopens it empty, where a commit would be acknowledged and never restored. */
const requireCheckpoint = (db: Database, campaign: string) =>
  range(db.checkpoints, campaign)
    .limit(1)
    .primaryKeys((keys) => {
      if (keys.length === 0) throw new Error('the campaign is no longer in the database');
    });

export class DexieStore implements Store {
  readonly #options: DexieOptions;
  #opening: Promise<Database> | undefined;
  /** The campaign that the last commit found, and the connection that it was found on. */
  #found: { campaign: string; connection: IDBDatabase } | undefined;

  constructor(options: DexieOptions = {}) {
    this.#options = options;
  }

  /** A failure to open is not remembered, so the next call tries again. */
  #open(generationsOn = 0) {
    return (this.#opening ??= openDatabase(this.#options, generationsOn).catch((error) => {
      this.#opening = undefined;
      throw error;
    }));
  }

  async startAfresh() {
    this.#opening = undefined;
    await this.#open(1);
  }

  async campaigns() {
    return (await this.#open()).campaigns.toArray();
  }

  async restore(campaign: string) {
    const db = await this.#open();
    const { checkpoints, journal } = db;
    return db.transaction('r', [checkpoints, journal], async () => {
      const checkpoint = await range(checkpoints, campaign).last();
      return checkpoint && { checkpoint, journal: await range(journal, campaign, checkpoint.seq + 1).toArray() };
    });
  }

  async journalRecord(campaign: string, seq: number) {
    return (await this.#open()).journal.get([campaign, seq]);
  }

  async log(campaign: string, before: number, limit: number) {
    return readLog(await this.#open(), campaign, before, limit);
  }

  async document(key: DocumentKey) {
    const row = await (await this.#open()).documents.get(documentKey(key));
    return row && recordIn(row);
  }

  async documents(owner: string, kind?: DocumentRecord['kind']) {
    const { documents } = await this.#open();
    return (await under(documents, kind ? [owner, kind] : [owner]).toArray()).map(recordIn);
  }

  async monsters(ids?: string[]) {
    const { documents } = await this.#open();
    const rows = await (ids
      ? documents.bulkGet(ids.map((id) => [LIBRARY, 'monster', id]))
      : under(documents, [LIBRARY, 'monster']).toArray());
    return rows.filter((row) => row !== undefined).map(monsterIn);
  }

  async drafts(campaign: string) {
    return under((await this.#open()).drafts, [campaign]).toArray();
  }

  async cachedView(campaign: string) {
    const db = await this.#open();
    const { views, checkpoints, journal } = db;
    return db.transaction('r', [views, checkpoints, journal], async () => {
      const [cached, ...lastKeys] = await Dexie.Promise.all([
        views.get(campaign),
        range(checkpoints, campaign).reverse().limit(1).primaryKeys(),
        range(journal, campaign).reverse().limit(1).primaryKeys(),
      ]);
      return cached?.seq === Math.max(...lastKeys.flat().map(([, seq]) => seq)) ? cached : undefined;
    });
  }

  async cacheView(cached: CachedView) {
    await (await this.#open()).views.put(cached);
  }

  async write(batch: Batch) {
    const db = await this.#open();
    const { prune, purge = [] } = batch;
    const played = batch.journal?.[0]?.campaign;
    const connection = db.backendDB();
    if (played && this.#found?.campaign === played && this.#found.connection === connection && onlyAppends(batch))
      return append(connection, batch);
    // IndexedDB runs a transaction's requests in order, so none needs to wait for the one before it.
    await db.transaction('rw', db.tables, () =>
      Dexie.Promise.all<unknown>([
        batch.campaigns && db.campaigns.bulkPut(batch.campaigns),
        ...(batch.campaigns ?? []).map(({ id, deletedAt }) => deletedAt !== null && db.views.delete(id)),
        batch.journal && db.journal.bulkPut(batch.journal),
        batch.checkpoints && db.checkpoints.bulkPut(batch.checkpoints),
        played && requireCheckpoint(db, played),
        writeLog(db, batch),
        batch.documents && db.documents.bulkPut(batch.documents.map(rowOf)),
        batch.deleteDocuments && db.documents.bulkDelete(batch.deleteDocuments.map(documentKey)),
        ...(batch.drafts ?? []).map((draft) => writeDraft(db, draft)),
        prune && range(db.journal, prune.campaign, -Infinity, prune.journalBefore).delete(),
        prune && range(db.checkpoints, prune.campaign, -Infinity, prune.checkpointsBefore).delete(),
        ...purge.flatMap((campaign) => [
          db.campaigns.delete(campaign),
          db.views.delete(campaign),
          range(db.journal, campaign).delete(),
          range(db.checkpoints, campaign).delete(),
          range(db.log, campaign).delete(),
          range(db.logPages, campaign).delete(),
          under(db.documents, [campaign]).delete(),
          under(db.drafts, [campaign]).delete(),
        ]),
      ]),
    );
    this.#found = played && connection ? { campaign: played, connection } : undefined;
  }
}
