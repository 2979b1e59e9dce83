import type { Role } from '#shared/campaign/contract';
import { connect } from '#shared/campaign/dispatcher';
import { CampaignService } from '#shared/campaign/service';
import { DexieStore } from '../storage/dexie-store';
import { browserBackupFolders } from './backup-folders';
import { asPort, holderGone, holdLock, type Hello, type Notice, type Request } from './protocol';
import { becomeWriter } from './writer-lock';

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
    new CampaignService({
      store: new DexieStore(),
      backupFolders: browserBackupFolders,
      carriesBlobs: true,
      now: Date.now,
      repeat: (work, milliseconds) => setInterval(work, milliseconds),
      uuid: () => crypto.randomUUID(),
      report,
    }),
);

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

  await holderGone(lock);
  disconnect();
  pages.delete(page);
  announcePlayers();
  if (role === 'dm' && ![...pages.values()].includes('dm')) await (await started).backUp('quit');
  await makeWayIfUnused();
}

self.addEventListener('error', (event) => report(event.error));
self.addEventListener('unhandledrejection', (event) => report(event.reason));
self.addEventListener('connect', (event) => {
  const [page] = (event as MessageEvent).ports;
  if (!page) return;
  page.onmessage = ({ data, ports: [port] }: MessageEvent<Request>) => {
    if (data === 'close-players') {
      if (pages.get(page) === 'dm') tell('players', { kind: 'close' });
    } else if (port && !pages.has(page)) void serve(page, data, port);
  };
});
