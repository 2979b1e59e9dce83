import { createHash, timingSafeEqual } from 'node:crypto';
import type { IncomingMessage, ServerResponse } from 'node:http';
import { blob } from 'node:stream/consumers';
import { isPictureFile, type BackupFolder } from '#shared/campaign/backups/folder';
import { MOST_FILE_BYTES, tooLarge } from '#shared/campaign/limits';
import { desktopBackupFolders } from '../electron/backup-folders';
import { Preferences } from '../electron/preferences';
import { backupsPath, proofFor } from '../renderer/browser-host/launcher-protocol';

class HttpError extends Error {
  constructor(
    readonly status: number,
    message: string,
  ) {
    super(message);
  }
}

const digest = (text: string) => createHash('sha256').update(text).digest();
/** A page picks a folder by this, so that nothing it sends is ever a path. */
const idOf = ({ label }: BackupFolder) => digest(label).toString('hex');

/** One name in the folder itself. A colon would name a stream on Windows. */
const isBackupFile = (name: string) => /^[^\p{Cc}/\\:]{1,240}\.rulezero$/u.test(name);

/** A browser adds these headers, and no page can change them. Other programs can, and are stopped by the key. */
function isFromAnotherSite({ headers }: IncomingMessage, origin: string) {
  return (headers.origin ?? origin) !== origin || (headers['sec-fetch-site'] ?? 'same-origin') !== 'same-origin';
}

function bodyOf(request: IncomingMessage) {
  // Node reads no more than the stated length.
  const length = request.headers['content-length'];
  if (length === undefined) throw new HttpError(411, 'A backup must state its length.');
  if (Number(length) > MOST_FILE_BYTES) throw new HttpError(413, tooLarge);
  return blob(request) as Promise<Blob>;
}

async function fileRoute(request: IncomingMessage, folder: BackupFolder, name: string) {
  if (!isBackupFile(name) && !isPictureFile(name)) throw new HttpError(400, 'That is not the name of a backup.');
  if (request.method === 'GET') return folder.read(name);
  if (request.method === 'PUT') await folder.write(name, await bodyOf(request));
  else if (request.method === 'DELETE') await folder.remove(name);
  else throw new HttpError(405, 'A backup can be read, written or removed.');
  return '';
}

/** Lends the desktop's backup folders to the page that holds the key. */
export function backupRoutes({ dataFolder, key, origin }: { dataFolder: string; key: string; origin: string }) {
  async function answer(request: IncomingMessage) {
    if (isFromAnotherSite(request, origin)) throw new HttpError(403, 'Only Rule Zero’s own page may ask.');
    const { pathname, searchParams } = new URL(request.url ?? '', origin);
    const route = pathname.slice(backupsPath.length);
    if (route === 'proof') return proofFor(key, origin, searchParams.get('challenge') ?? '');
    if (!timingSafeEqual(digest(request.headers.authorization ?? ''), digest(`Bearer ${key}`)))
      throw new HttpError(401, 'Only Rule Zero’s own page may ask.');

    // The desktop may have been given another folder since the last request.
    const folders = desktopBackupFolders(dataFolder, new Preferences(dataFolder));
    if (route === 'folders') return JSON.stringify(folders.map((each) => ({ id: idOf(each), label: each.label })));
    const folder = folders.find((each) => idOf(each) === searchParams.get('folder'));
    if (!folder) throw new HttpError(404, 'That is not a folder for backups.');
    if (route === 'list' || route === 'pictures') return JSON.stringify(await folder[route]());
    if (route === 'file') return fileRoute(request, folder, searchParams.get('name') ?? '');
    throw new HttpError(404, 'There is nothing here.');
  }

  return async (request: IncomingMessage, response: ServerResponse) => {
    const headers = { 'Content-Type': 'text/plain; charset=utf-8', 'Cache-Control': 'no-store' };
    try {
      const text = await answer(request);
      response.writeHead(200, headers).end(text);
    } catch (error) {
      // Closing the connection spares reading a body that was refused.
      response.writeHead(error instanceof HttpError ? error.status : 500, { ...headers, Connection: 'close' });
      response.end((error as Error).message);
    }
  };
}
