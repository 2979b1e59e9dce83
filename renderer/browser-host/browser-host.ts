import type { Host, Projection } from '../host/host';
import { latest } from '../host/latest';
import { openedFile } from '../host/opened-file';
import { joinWorker } from './join-worker';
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

export function browserHost(): Host {
  const faults = latest<string | null>();
  const projection = latest<Projection>();
  let playersOpen = false;
  let wasBlocked = false;
  let popupBlocked = false;
  const publishProjection = () => projection.set({ open: playersOpen, secondDisplay: screen.isExtended ?? false });

  const { port, send } = joinWorker('dm', (notice) => {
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
      case 'blocked':
        wasBlocked = true;
        return faults.set(reasons.blocked);
      case 'failed':
        return faults.set(reasons.failed);
    }
  });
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
  };
}

async function download(name: string, text: string | Blob) {
  const href = URL.createObjectURL(new Blob([text], { type: 'application/octet-stream' }));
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
  if (handle) await (await import('./chosen-folder')).rememberFolder(handle);
  return !!handle;
}
