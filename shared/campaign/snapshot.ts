import { sumBy } from 'es-toolkit';
import { refuse } from '../engine/refusal';
import { documentSchemas, type DocumentKind, type StoredDocument } from '../model/documents';
import { LIBRARY } from '../model/document-owner';
import type { LogEntry } from '../model/log';
import type { State } from '../model/state';
import { pictureFile } from './backups/folder';
import { inconsistency } from './consistency';
import { toJson, writeFile } from './write-file';
import { FORMAT_VERSION } from './format';
import { LOG_PAGE, MOST_FILE_BYTES } from './limits';
import { restoreSession, withoutOwner, type OpenCampaign } from './open-campaign';
import type { DocumentRecord, Store } from './store';

/** A campaign at one moment. Undo reaches no further back than the newest page of the log, so the rest can be read while play goes on. */
export interface Snapshot {
  id: string;
  version: number;
  seq: number;
  state: State;
  /** Its own and the library's. */
  documents: StoredDocument[];
  /** The size, by id, of each picture that `documents` leaves out. A picture never changes, so it can be read later. */
  unreadPictures: Map<string, number>;
  /** Newest first. */
  newestLog: LogEntry[];
}

export const storedDocument = ({ kind, id, value }: DocumentRecord): StoredDocument => ({ kind, id, value });

const logBefore = async (store: Store, id: string, seq: number) =>
  (await store.log(id, seq, LOG_PAGE)).map(withoutOwner);

export async function readPicture(store: Store, owner: string, id: string): Promise<string | undefined> {
  const value = (await store.document({ owner, kind: 'picture', id }))?.value;
  return value && 'url' in value ? value.url : undefined;
}

async function allButPictures(store: Store, id: string): Promise<DocumentRecord[]> {
  const kinds = Object.keys(documentSchemas) as DocumentKind[];
  return (
    await Promise.all(kinds.toSorted().map((kind) => (kind === 'picture' ? [] : store.documents(id, kind))))
  ).flat();
}

export async function takeSnapshot(store: Store, id: string): Promise<Snapshot> {
  const { session, seq, version } = await restoreSession(store, id);
  const isCurrent = version === FORMAT_VERSION;
  const [newestLog, own, library] = await Promise.all([
    logBefore(store, id, Number.MAX_SAFE_INTEGER),
    isCurrent ? allButPictures(store, id) : store.documents(id),
    store.documents(LIBRARY),
  ]);
  const listed = isCurrent ? Object.entries(session.state.pictures) : [];
  const unreadPictures = new Map(listed.map(([picture, { size }]) => [picture, size]));
  // One file has one version, and another campaign may have brought the library up to date before this one.
  const documents = [...own, ...library.filter((record) => record.version === version)].map(storedDocument);
  return { id, version, seq, state: session.state, documents, unreadPictures, newestLog };
}

/** What is left in memory when the store cannot be read. */
export const rescueSnapshot = (open: OpenCampaign): Snapshot => ({
  id: open.id,
  version: FORMAT_VERSION,
  seq: open.seq,
  state: { ...open.session.state, pictures: {} },
  documents: [],
  unreadPictures: new Map(),
  newestLog: Object.values(open.recentLog).reverse(),
});

/** Why a file of it would not open, as part of a sentence. One in an older format is judged once it is migrated. */
export const damageIn = ({ version, state }: Snapshot): string | undefined =>
  version === FORMAT_VERSION ? inconsistency(state) : undefined;

/** The log in pages, from the newest page back, each with its oldest entry first. */
export async function* logPages(store: Store, { id, newestLog }: Snapshot): AsyncGenerator<LogEntry[]> {
  for (let page = newestLog; page.length > 0;) {
    yield page.toReversed();
    page = page.length < LOG_PAGE ? [] : await logBefore(store, id, page.at(-1)?.seq ?? 0);
  }
}

export function assertFitsInFile(size: number): void {
  if (size > MOST_FILE_BYTES)
    refuse(`That campaign is over ${MOST_FILE_BYTES / 1e6} MB with its pictures, the most that a file holds.`);
}

/**
 * The file, of which only a page at a time is held as text. The header has the first line to itself, so that a
 * backup can be listed without being read. It waits for `onProgress` between pages.
 */
export async function writeCampaign(
  store: Store,
  snapshot: Snapshot,
  header = {},
  onProgress?: (share: number) => unknown,
): Promise<Blob> {
  const { state, documents, unreadPictures, version, seq } = snapshot;
  const lines = (values: unknown[]) => values.map(toJson).join(',\n');
  const head = writeFile('campaign', header, version).slice(0, -1);
  assertFitsInFile(sumBy([...unreadPictures.values()], (size) => size));
  const start = [new Blob([`${head},\n"state":${toJson(state)},\n"documents":[\n${lines(documents)}`])];
  for (const id of unreadPictures.keys()) {
    // A link in its place lets the rest of the file open, and tells of the loss.
    const url = (await readPicture(store, snapshot.id, id)) ?? pictureFile(id);
    const comma = documents.length > 0 || start.length > 1 ? ',\n' : '';
    start.push(new Blob([comma, toJson({ kind: 'picture', id, value: { url } })]));
  }
  start.push(new Blob(['\n],\n"log":[\n']));
  const end = new Blob(['\n]}\n']);
  const pages: Blob[] = [];
  let size = sumBy([...start, end], (part) => part.size);
  assertFitsInFile(size);
  for await (const page of logPages(store, snapshot)) {
    const bytes = new Blob([lines(page), pages.length > 0 ? ',\n' : '']);
    assertFitsInFile((size += bytes.size));
    pages.push(bytes);
    if (page.length === LOG_PAGE) await onProgress?.(1 - (page[0]?.seq ?? 0) / seq);
  }
  return new Blob([...start, ...pages.reverse(), end]);
}
