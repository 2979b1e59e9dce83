import open from 'open';
import { fail } from './fail';
import { pagesFolder } from './project';
import { browserAddress, serverName, servePages } from './server';

/** Serves the browser host, unless an earlier launch already does, and opens a tab on it. */
export async function runBrowser(files: string[], opensTab: boolean) {
  const url = `http://${browserAddress.host}:${browserAddress.port}/`;
  try {
    await servePages(pagesFolder);
    console.log(`Rule Zero is at ${url} (Ctrl+C stops it).`);
  } catch (error) {
    if ((error as NodeJS.ErrnoException).code !== 'EADDRINUSE') throw error;
    const answer = await fetch(url, { method: 'HEAD', signal: AbortSignal.timeout(2000) }).catch(() => undefined);
    if (answer?.headers.get('server') !== serverName) {
      fail(
        `Another program is using port ${browserAddress.port}, under which the browser keeps your campaigns. Stop it and try again.`,
      );
    }
    console.log(`Rule Zero is already running at ${url}`);
  }
  if (files.length > 0) console.log('A browser cannot be handed a file: drop it on the page.');
  if (opensTab) await open(url).catch(() => console.log('Open that address in your browser.'));
}
