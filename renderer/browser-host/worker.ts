import type { Role } from '#shared/campaign/contract';
import { connect } from '#shared/campaign/dispatcher';
import { LazyService } from '#shared/campaign/lazy-service';
import { DexieStore } from '../storage/dexie-store';
import { browserBackupFolders } from './backup-folders';
import { launcherState, offerKey, reachLauncher, type LauncherState } from './launcher';
import { asPort, holderGone, holdLock, type Hello, type Notice, type Request } from './protocol';
import { becomeWriter } from './writer-lock';

/** How often the worker looks whether the launcher has stopped or come back. */
const LAUNCHER_CHECK_MS = 10_000;
/** Backing up waits this long after a page opens, so as not to slow its start. */
const START_MS = 1500;

const pages = new Map<MessagePort, Role>();
const workerLock = `rule-zero-worker-${crypto.randomUUID()}`;

function tell(role: Role, notice: Notice) {
  for (const [page, pageRole] of pages) if (pageRole === role) page.postMessage(notice);
}

/** A worker's errors are invisible to its pages unless it forwards them. */
function report(error: unknown) {
  const { message, stack } = error instanceof Error ? error : new Error(String(error));
  console.error(error);
  tell('dm', { kind: 'error', message, stack });
}

const announcePlayers = () => tell('dm', { kind: 'players', open: [...pages.values()].includes('players') });

const writer = becomeWriter({
  onBlocked: () => tell('dm', { kind: 'blocked' }),
  onWanted: () => void makeWayIfUnused(),
});

const started = Promise.all([writer.granted, holdLock(workerLock)]).then(
  () =>
    new LazyService({
      store: new DexieStore(),
      // The script's name holds a digest of it and of all that it loads.
      build: self.location.pathname,
      backupFolders: browserBackupFolders,
      carriesBlobs: true,
      evictable: true,
      now: Date.now,
      repeat: (work, milliseconds) => setInterval(work, milliseconds),
      uuid: () => crypto.randomUUID(),
      report,
    }),
);

const hasDm = () => [...pages.values()].includes('dm');
const backUpAll = async () => (await started).backUpAll();

let lastState: LauncherState | undefined;
launcherState.watch((state) => {
  const previous = lastState;
  if (state === previous) return;
  lastState = state;
  tell('dm', { kind: 'launcher', state });
  if (previous && state === 'reached') void backUpAll();
});
setInterval(() => hasDm() && void reachLauncher(), LAUNCHER_CHECK_MS);

/** A browser may end the worker with its last tab, so whatever was not backed up then is backed up now. */
async function welcomeDm() {
  await reachLauncher();
  if (lastState) tell('dm', { kind: 'launcher', state: lastState });
  setTimeout(backUpAll, START_MS);
}

async function makeWayIfUnused() {
  await (await started).idle();
  if (pages.size === 0 && (await writer.isWanted())) self.close();
}

async function serve(page: MessagePort, { role, lock }: Hello, port: MessagePort) {
  pages.set(page, role);
  announcePlayers();
  if (writer.isBlocked()) tell('dm', { kind: 'blocked' });
  const disconnect = connect(await started, asPort(port), role);
  page.postMessage({ kind: 'serving', lock: workerLock } satisfies Notice);
  if (role === 'dm') void welcomeDm();

  await holderGone(lock);
  disconnect();
  pages.delete(page);
  announcePlayers();
  if (role === 'dm' && !hasDm()) await (await started).backUp('quit');
  await makeWayIfUnused();
}

async function obey(request: Exclude<Request, Hello>) {
  if (request === 'close-players') tell('players', { kind: 'close' });
  // Being hidden is the last that a page is sure to hear before it is closed.
  else if (request === 'hidden') await (await started).backUp('quit');
  else await reachLauncher();
}

self.addEventListener('error', (event) => report(event.error));
self.addEventListener('unhandledrejection', (event) => report(event.reason));
self.addEventListener('connect', (event) => {
  const [page] = (event as MessageEvent).ports;
  if (!page) return;
  page.onmessage = ({ data, ports: [port] }: MessageEvent<Request>) => {
    if (typeof data === 'object' && data.key) offerKey(data.key);
    if (typeof data === 'object' && 'role' in data) {
      if (port && !pages.has(page)) void serve(page, data, port);
    } else if (pages.get(page) === 'dm') void obey(data);
  };
});
