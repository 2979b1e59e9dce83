import { join } from 'node:path';
import type { BrowserWindow, BrowserWindowConstructorOptions, IpcMainEvent, WebContents } from 'electron';
import { z } from 'zod';
import type { Port } from '#shared/campaign/contract';
import type { ElectronApi } from './api';
import { channels, roleArgument, type WindowRole } from './channels';
import { campaignPartition, isOwnUrl, origin, playersPartition } from './identity';

const pages: Record<WindowRole, string> = { dm: 'index.html', players: 'players.html', storage: 'storage.html' };

/** Called with a new port for each load of a window's page. Returns what to do when that page is gone. */
export type OnLoad = (port: Port, contents: WebContents) => () => void;

interface Link {
  role: WindowRole;
  onLoad: OnLoad;
  receive?: (message: unknown) => void;
  unload?: () => void;
}

/** Opens every window, and is the only listener to IPC, so that each message's sender is checked in one place. */
export class Windows {
  readonly #electron: ElectronApi;
  readonly #links = new Map<WebContents, Link>();

  constructor(electron: ElectronApi) {
    this.#electron = electron;
    electron.ipcMain.on(channels.loaded, (event, load: unknown) => {
      const link = this.#sender(event);
      if (link && typeof load === 'string') startLoad(link, event.sender, load);
    });
    electron.ipcMain.on(channels.message, (event, message: unknown) => {
      const link = this.#sender(event);
      if (link && link.role !== 'players') link.receive?.(message);
    });
  }

  open(role: WindowRole, options: BrowserWindowConstructorOptions, onLoad: OnLoad): BrowserWindow {
    const { app, BrowserWindow } = this.#electron;
    const window = new BrowserWindow({
      backgroundColor: '#191612',
      ...options,
      webPreferences: {
        preload: join(app.getAppPath(), 'dist/preload/preload.cjs'),
        additionalArguments: [roleArgument(role)],
        partition: role === 'players' ? playersPartition : campaignPartition,
        sandbox: true,
        contextIsolation: true,
        nodeIntegration: false,
        webviewTag: false,
        spellcheck: false,
        backgroundThrottling: role === 'dm',
      },
    });
    const contents = window.webContents;
    const link: Link = { role, onLoad };
    this.#links.set(contents, link);

    contents.setWindowOpenHandler(() => ({ action: 'deny' }));
    contents.on('will-navigate', (event) => {
      const isReload = event.url === contents.getURL();
      if (!isReload) event.preventDefault();
    });
    contents.on('render-process-gone', (_event, { reason }) => {
      endLoad(link);
      // A visible page holds no state of its own, so loading it again loses nothing.
      if (role !== 'storage' && (reason === 'crashed' || reason === 'killed' || reason === 'oom')) contents.reload();
    });
    window.on('closed', () => {
      endLoad(link);
      this.#links.delete(contents);
    });
    // Closing a window in mid-load rejects this too.
    window.loadURL(`${origin}/${pages[role]}`).catch((error) => window.isDestroyed() || console.error(error));
    return window;
  }

  /** Answers the DM's window, and no other, once the arguments have passed their schema. */
  handle<Args extends unknown[]>(channel: string, schema: z.ZodType<Args>, run: (...args: Args) => unknown) {
    this.#electron.ipcMain.handle(channel, (event, ...args: unknown[]) => {
      if (this.#sender(event)?.role !== 'dm') throw new Error('Only the DM’s window may ask for this.');
      const parsed = schema.safeParse(args);
      // IPC keeps only an error's message.
      if (!parsed.success) throw new Error(z.prettifyError(parsed.error));
      return run(...parsed.data);
    });
  }

  /** All windows share an origin, so a role belongs to the `webContents`. */
  #sender({ sender, senderFrame }: Pick<IpcMainEvent, 'sender' | 'senderFrame'>) {
    const isOwnPage = senderFrame && senderFrame.parent === null && isOwnUrl(senderFrame.url);
    return isOwnPage ? this.#links.get(sender) : undefined;
  }
}

function startLoad(link: Link, contents: WebContents, load: string) {
  endLoad(link);
  const port: Port = {
    post(message) {
      if (!contents.isDestroyed()) contents.send(channels.message, load, message);
    },
    listen: (receive) => (link.receive = receive),
  };
  link.unload = link.onLoad(port, contents);
}

function endLoad(link: Link) {
  link.unload?.();
  link.unload = link.receive = undefined;
}
