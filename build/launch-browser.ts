import { provenKey, withKey } from '../renderer/browser-host/launcher-protocol';
import { launcherKey, userDataFolder } from './data-folder';
import { fail } from './fail';
import { openTab } from './open-tab';
import { pagesFolder } from './project';
import { browserAddress, serverName, servePages } from './server';

/** Serves the browser host, unless an earlier launch by this user already does. Rejects with a sentence otherwise. */
export async function serveOnce(pages: string, dataFolder: string, port = browserAddress.port) {
  try {
    return await servePages(pages, dataFolder, port);
  } catch (error) {
    if ((error as NodeJS.ErrnoException).code !== 'EADDRINUSE') throw error;
  }
  const origin = `http://${browserAddress.host}:${port}`;
  const answer = await fetch(origin, { method: 'HEAD', signal: AbortSignal.timeout(5000) }).catch(() => undefined);
  const isRuleZero = answer?.headers.get('server') === serverName;
  const key = isRuleZero && (await provenKey(origin, [launcherKey(dataFolder)]));
  if (key) return { server: undefined, keyedUrl: withKey(`${origin}/`, key) };
  const holder = isRuleZero ? 'An older Rule Zero, or another user’s,' : 'Another program';
  throw new Error(
    `${holder} is using port ${port}, under which the browser keeps your campaigns. Stop it and try again.`,
  );
}

export async function runBrowser(files: string[], opensTab: boolean) {
  const dataFolder = userDataFolder();
  const { server, keyedUrl } = await serveOnce(pagesFolder, dataFolder).catch((error: Error) => fail(error.message));
  console.log(
    server
      ? `Rule Zero is at ${keyedUrl}\nLeave this running while you play: it writes the backups. Ctrl+C stops it.`
      : `Rule Zero is already running at ${keyedUrl}`,
  );
  if (files.length > 0) console.log('A browser cannot be handed a file: drop it on the page.');
  if (opensTab) await openTab(keyedUrl, dataFolder).catch(() => console.log('Open that address in your browser.'));
}
