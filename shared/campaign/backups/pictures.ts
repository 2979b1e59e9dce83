// A backup folder holds each picture once, in a file named for its contents, and its backups link to those files.
// Another copy of the app may be using the same folder, so neither writing nor removing trusts an earlier look at it.
import { sumBy } from 'es-toolkit';
import type { StoredDocument } from '../../model/documents';
import { pictureId } from '../../model/picture-id';
import { FORMAT_VERSION } from '../format';
import { MOST_FILE_BYTES } from '../limits';
import { linked, linksIn, pictureIn } from '../picture-links';
import { readPicture, type Snapshot } from '../snapshot';
import type { Store } from '../store';
import { pictureFile, type BackupFolder } from './folder';
import { labelIn } from './label';

/** A picture is written before the backup that links to it, and a synced folder may deliver the two hours apart. */
const GRACE_MS = 24 * 3_600_000;
/** At one time, since each is held in memory until it is sure to be unused. */
const MOST_REMOVED = 100;

/** By file name. `read` gives nothing for a picture that has been deleted since the snapshot. */
export type Needed = Map<string, { size: number; read(): Promise<string | undefined> }>;

/** A snapshot's documents with links in place of their pictures, and the pictures that those links need. */
export function separatePictures(store: Store, snapshot: Snapshot): { documents: StoredDocument[]; needed: Needed } {
  const needed: Needed = new Map();
  const isCurrent = snapshot.version === FORMAT_VERSION;
  // The release that wrote an older format may know no links, and should be able to restore this backup.
  if (!isCurrent && sumBy(snapshot.documents, (each) => pictureIn(each)?.length ?? 0) < MOST_FILE_BYTES / 2)
    return { documents: snapshot.documents, needed };

  const documents = snapshot.documents.map((document) => {
    const url = pictureIn(document);
    if (!url) return document;
    const id = (isCurrent && (document as StoredDocument<'monster'>).value.portrait?.id) || pictureId(url);
    needed.set(pictureFile(id), { size: url.length, read: async () => url });
    return linked(document, id);
  });
  for (const [id, size] of snapshot.unreadPictures) {
    const url = pictureFile(id);
    if (!needed.has(url)) needed.set(url, { size, read: () => readPicture(store, snapshot.id, id) });
    documents.push({ kind: 'picture', id, value: { url } });
  }
  return { documents, needed };
}

/** Writes those that the folder lacks, or holds cut short. */
export async function writePictures(folder: BackupFolder, needed: Needed): Promise<void> {
  if (needed.size === 0) return;
  const sizes = new Map((await folder.pictures()).map(({ name, size }) => [name, size]));
  for (const [file, { size, read }] of needed) {
    const url = sizes.get(file) !== size && (await read());
    if (url) await folder.write(file, new Blob([url]));
  }
}

/** The pictures that a backup's text links to, by file name, each from the first folder that has it undamaged. */
export async function readPictures(folders: BackupFolder[], text: string): Promise<Map<string, string>> {
  const urls = new Map<string, string>();
  for (const file of linksIn(text)) {
    for (const folder of folders) {
      const url = await folder.read(file).catch(() => '');
      if (pictureFile(pictureId(url)) !== file) continue;
      urls.set(file, url);
      break;
    }
  }
  return urls;
}

/** The links of the backups that have been read, by folder, name and size, so that none is read twice. */
export type LinkCache = Map<string, Set<string>>;

/** Those of `files` that no backup links to. Rejects if a backup cannot be read, since it might. */
async function unlinked(folder: BackupFolder, files: string[], cache: LinkCache): Promise<string[]> {
  for (const { name, size, head } of await folder.list()) {
    const label = labelIn(head);
    if (files.length === 0 || (label && !label.pictures)) continue;
    const key = `${folder.label}/${name}/${size}`;
    const links = cache.get(key) ?? linksIn(await folder.read(name));
    cache.set(key, links);
    files = files.filter((file) => !links.has(file));
  }
  return files;
}

/** Removes the pictures that no backup in the folder links to. `needed` are known to be linked to. */
export async function removeUnusedPictures(folder: BackupFolder, needed: Needed, now: number, cache: LinkCache) {
  const doubtful = (await folder.pictures()).filter(
    ({ name, writtenAt }) => !needed.has(name) && now - writtenAt > GRACE_MS,
  );
  if (doubtful.length === 0) return;
  const names = doubtful.map(({ name }) => name);
  const removed = new Map<string, string>();
  try {
    for (const file of (await unlinked(folder, names, cache)).slice(0, MOST_REMOVED)) {
      removed.set(file, await folder.read(file));
      await folder.remove(file);
    }
  } finally {
    // A backup that has arrived meanwhile gets its pictures back.
    const unused = removed.size > 0 ? await unlinked(folder, [...removed.keys()], cache).catch((): string[] => []) : [];
    for (const [file, url] of removed) if (!unused.includes(file)) await folder.write(file, new Blob([url]));
  }
}
