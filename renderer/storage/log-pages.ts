// IndexedDB charges by the record, so the log is kept in pages. A commit still puts one loose entry, which is quicker
// than rewriting a page, and which stands in for any copy of it in a page until the next checkpoint files it there.
import { Dexie } from 'dexie';
import { groupBy } from 'es-toolkit';
import type { Batch, LogRecord } from '#shared/campaign/store';
import { range, type Database, type LogPage } from './tables';

/** Commits to a page. */
const SPAN = 64;

const pageOf = ({ seq }: LogRecord) => seq - (seq % SPAN);
const entriesIn = (page: LogPage | undefined): LogRecord[] => (page ? JSON.parse(page.entries) : []);

/** Oldest first. Of two with one `seq`, the later in the list stays. */
const merged = (entries: LogRecord[]) =>
  [...new Map(entries.map((entry) => [entry.seq, entry])).values()].sort((one, other) => one.seq - other.seq);

async function fileInPages(db: Database, campaign: string, arriving: LogRecord[]) {
  const loose = range(db.log, campaign);
  const pages = Object.entries(groupBy([...(await loose.toArray()), ...arriving], pageOf));
  const stored = await db.logPages.bulkGet(pages.map(([seq]) => [campaign, Number(seq)]));
  await db.logPages.bulkPut(
    pages.map(([seq, entries], index) => ({
      campaign,
      seq: Number(seq),
      entries: JSON.stringify(merged([...entriesIn(stored[index]), ...entries])),
    })),
  );
  await loose.delete();
}

/** Call it inside the batch's transaction. */
export function writeLog(db: Database, { log = [], prune }: Batch) {
  const campaign = prune?.campaign ?? log[SPAN]?.campaign;
  if (campaign) return fileInPages(db, campaign, log);
  return log.length > 0 && db.log.bulkPut(log);
}

async function readPages(db: Database, campaign: string, before: number, limit: number) {
  let found: LogRecord[] = [];
  // Not every commit is logged, so there is no telling how many pages it takes.
  for (let below = before; found.length < limit;) {
    const wanted = Math.ceil((limit - found.length) / SPAN) + 1;
    const pages = await range(db.logPages, campaign, -Infinity, below).reverse().limit(wanted).toArray();
    found = found.concat(pages.flatMap(entriesIn).filter(({ seq }) => seq < before));
    const last = pages[wanted - 1];
    if (!last) break;
    below = last.seq;
  }
  return found;
}

export const readLog = (db: Database, campaign: string, before: number, limit: number) =>
  db.transaction('r', [db.log, db.logPages], async () => {
    const [filed, loose] = await Dexie.Promise.all([
      readPages(db, campaign, before, limit),
      range(db.log, campaign, -Infinity, before).reverse().limit(limit).toArray(),
    ]);
    return merged([...filed, ...loose])
      .reverse()
      .slice(0, limit);
  });
