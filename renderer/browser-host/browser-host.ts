import type { Host, Projection } from '../host/host';
import { latest } from '../host/latest';
import { openedFile } from '../host/opened-file';
import { joinWorker, type PageNotice } from './join-worker';
import { keyIn } from './launcher-protocol';
import { holderGone } from './protocol';

declare global {
  interface Screen extends EventTarget {
    /** Only Chromium says whether there is a second display. */
    isExtended?: boolean;
  }
}

const reasons = {
  failed: 'Rule Zero could not start. Check that it is still running in your terminal, then reload this page.',
  blocked:
    'Another version of Rule Zero is open in this browser. Close its tabs and its players’ screen to go on here.',
  stopped: 'The browser stopped Rule Zero. Everything that showed as done is saved: reload this page to go on.',
  popup: 'The browser blocked the players’ screen. Allow pop-ups for this page and try again.',
};

const diskWarnings = {
  reached: null,
  stopped:
    'Backups are not reaching the disk, because Rule Zero has stopped in its terminal. Start it again (npm start), and keep this tab open.',
  'no-key':
    'Backups are not reaching the disk, and those on it cannot be listed. Start Rule Zero again (npm start) and use the tab that it opens, or the address that it prints.',
};

/** Moves the key out of sight, into the tab's history, where a reload finds it even after the site's data is cleared. */
function takeKey(): string | undefined {
  const key = keyIn(location.hash);
  if (key) history.replaceState({ key }, '', location.pathname);
  return history.state?.key;
}

export function browserHost(): Host {
  const diskWarning = latest<string | null>();
  const faults = latest<string | null>();
  const projection = latest<Projection>();
  let playersOpen = false;
  let wasBlocked = false;
  let popupBlocked = false;
  const publishProjection = () => projection.set({ open: playersOpen, secondDisplay: screen.isExtended });

  const { port, send } = joinWorker('dm', onNotice, takeKey());
  function onNotice(notice: PageNotice) {
    switch (notice.kind) {
      case 'players':
        playersOpen = notice.open;
        if (playersOpen && popupBlocked) faults.set(null);
        popupBlocked &&= !playersOpen;
        return publishProjection();
      case 'serving':
        // A fresh page is rid of the message that it was blocked.
        if (wasBlocked) return location.reload();
        // Without this a browser that is short of space may evict the database.
        void navigator.storage.persist();
        return void holderGone(notice.lock).then(() => faults.set(reasons.stopped));
      case 'launcher':
        return diskWarning.set(diskWarnings[notice.state]);
      case 'blocked':
        wasBlocked = true;
        return faults.set(reasons.blocked);
      case 'failed':
        return faults.set(reasons.failed);
    }
  }
  addEventListener('hashchange', () => {
    const key = takeKey();
    if (key) send({ key });
  });
  document.addEventListener('visibilitychange', () => send(document.hidden ? 'hidden' : 'shown'));
  publishProjection();
  if ('isExtended' in screen) screen.addEventListener('change', publishProjection);

  return {
    kind: 'browser',
    port,
    saveFile: download,
    openFile: pickFile,
    takeOpenedFile: async () => null,
    watchOpenedFiles() {},
    ...(window.showDirectoryPicker && { chooseBackupFolder }),
    async project(open) {
      if (!open) return send('close-players');
      if (playersOpen) return;
      const players = window.open('players.html', 'rule-zero-players', 'popup,width=1280,height=720');
      popupBlocked ||= !players;
      if (players) players.opener = null;
      else faults.set(reasons.popup);
    },
    watchProjection: projection.watch,
    watchFaults: faults.watch,
    watchDiskWarning: diskWarning.watch,
  };
}

async function download(name: string, contents: string | Blob | Uint8Array) {
  const href = URL.createObjectURL(new Blob([contents as BlobPart], { type: 'application/octet-stream' }));
  Object.assign(document.createElement('a'), { href, download: name }).click();
  // The browser may still be asking where to save it.
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
  return true;
}

async function pickFile(extensions: string[]) {
  const accept = extensions.map((extension) => `.${extension}`).join();
  const input = Object.assign(document.createElement('input'), { type: 'file', accept });
  await new Promise((closed) => {
    input.onchange = input.oncancel = closed;
    input.click();
  });
  const file = input.files?.[0];
  return file ? openedFile(file) : null;
}

async function chooseBackupFolder() {
  const handle = await window.showDirectoryPicker?.({ id: 'backups', mode: 'readwrite' }).catch((error: Error) => {
    if (error.name !== 'AbortError') throw error;
  });
  if (handle) await (await import('./remembered')).rememberFolder(handle);
  return !!handle;
}
