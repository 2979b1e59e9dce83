import { createHash, randomUUID } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { setTimeout as sleep } from 'node:timers/promises';
import { z } from 'zod';
import { connect } from '#shared/campaign/dispatcher';
import { LazyService } from '#shared/campaign/lazy-service';
import type { ElectronApi } from './api';
import { desktopBackupFolders } from './backup-folders';
import { channels } from './channels';
import { placeDmWindow } from './displays';
import { fileDialogs, readText } from './files';
import { appName } from './identity';
import { tellLauncher } from './launcher';
import { installMenus } from './menus';
import type { OpenedFiles } from './opened-files';
import { Preferences } from './preferences';
import { Projector } from './projector';
import { secureSessions } from './sessions';
import { windowStore } from './window-store';
import { Windows } from './windows';

/** A write that is still stuck by then never showed as done, so quitting loses nothing acknowledged. */
const quitMilliseconds = 30_000;

/** Runs the service and its windows. Call it once the app is ready. */
export function startDesktop(electron: ElectronApi, openedFiles: OpenedFiles) {
  const { app, screen } = electron;
  secureSessions(electron);
  const preferences = new Preferences(app.getPath('userData'));
  const windows = new Windows(electron);

  const tellDm = (channel: string, value: unknown) => {
    if (!dmWindow.isDestroyed()) dmWindow.webContents.send(channel, value);
  };
  const service = new LazyService({
    store: windowStore(windows),
    // The bundle names each file that it loads by a digest of that file.
    build: createHash('sha256')
      .update(readFileSync(import.meta.filename))
      .digest('hex'),
    backupFolders: async () => desktopBackupFolders(app.getPath('userData'), preferences),
    now: Date.now,
    repeat: (work, milliseconds) => setInterval(work, milliseconds),
    uuid: randomUUID,
    report: console.error,
  });

  const { dmWindow: saved, playersDisplay } = preferences.values;
  const bounds = placeDmWindow(screen.getAllDisplays(), screen.getPrimaryDisplay(), saved?.bounds, playersDisplay);
  const dmWindow = windows.open('dm', { ...bounds, minWidth: 960, minHeight: 600, title: appName }, (port) => {
    tellDm(channels.projection, projector.projection);
    tellDm(channels.filesOpened, true);
    return connect(service, port, 'dm');
  });
  if (saved?.maximized) dmWindow.maximize();
  dmWindow.on('close', () =>
    preferences.update({ dmWindow: { bounds: dmWindow.getNormalBounds(), maximized: dmWindow.isMaximized() } }),
  );
  installMenus(electron, dmWindow, (action) => tellDm(channels.menu, action));

  const projector: Projector = new Projector({
    electron,
    windows,
    preferences,
    dmWindow,
    onLoad: (port) => connect(service, port, 'players'),
    onChange: (projection) => tellDm(channels.projection, projection),
  });
  const files = fileDialogs(electron, dmWindow, preferences);
  windows.handle(channels.painted, z.tuple([]), () => tellLauncher({ kind: 'painted' }));
  windows.handle(channels.project, z.tuple([z.boolean()]), (open) => projector.project(open));
  windows.handle(
    channels.saveFile,
    z.tuple([z.string().min(1), z.union([z.string(), z.instanceof(Uint8Array)])]),
    files.saveFile,
  );
  windows.handle(channels.openFile, z.tuple([z.array(z.string().regex(/^\w+$/))]), files.openFile);
  windows.handle(channels.chooseBackupFolder, z.tuple([]), files.chooseBackupFolder);
  windows.handle(channels.takeOpenedFile, z.tuple([]), () => {
    const path = openedFiles.waiting.shift();
    return path ? readText(path) : null;
  });

  // A second launch, with or without a file, comes here too.
  openedFiles.onArrival = () => {
    tellDm(channels.filesOpened, true);
    if (dmWindow.isDestroyed()) return;
    if (dmWindow.isMinimized()) dmWindow.restore();
    dmWindow.focus();
  };

  // The hidden storage window keeps `window-all-closed` from firing, and is itself closed before `will-quit`.
  dmWindow.on('closed', () => app.quit());
  let flushed = false;
  app.on('before-quit', (event) => {
    if (flushed) return;
    event.preventDefault();
    // The DM's window goes first and comes back here, so that the flush follows the last thing that its page sent.
    if (!dmWindow.isDestroyed()) return dmWindow.close();
    void Promise.race([service.backUp('quit'), sleep(quitMilliseconds)]).finally(() => {
      flushed = true;
      windows.stopOpening();
      app.quit();
    });
  });
}
