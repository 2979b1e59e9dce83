import { join } from 'node:path';
import { setImmediate } from 'node:timers/promises';
import type { BrowserWindow, BrowserWindowConstructorOptions, IpcMainEvent, WebContents } from 'electron';
import { z } from 'zod';
import type { Port } from '#shared/campaign/contract';
import type { ElectronApi } from './api';
import { channels, roleArgument, type WindowRole } from './channels';
import { showFailure } from './failure';
import { appName, campaignPartition, isOwnUrl, origin, playersPartition } from './identity';
import { LongTexts, sendLongTexts } from './long-text';

const pages: Record<WindowRole, string> = { dm: 'index.html', players: 'players.html', storage: 'storage.html' };

/** A page that crashes more often than this would only crash again. */
const mostReloads = { count: 3, milliseconds: 60_000 };

/** Called with a new port for each load of a window's page. Returns what to do when that page is gone. */
export type OnLoad = (port: Port, contents: WebContents) => () => void;

/** One load of a window's page. */
interface Load {
  id: string;
  longTexts: LongTexts;
  receive?: (message: unknown) => void;
  end?: () => void;
}

interface Link {
  role: WindowRole;
  onLoad: OnLoad;
  load?: Load;
}

/** Opens every window, and is the only listener to IPC, so that each message's sender is checked in one place. */
export class Windows {
  readonly #electron: ElectronApi;
  readonly #links = new Map<WebContents, Link>();
  #quitting = false;

  constructor(electron: ElectronApi) {
    this.#electron = electron;
    electron.ipcMain.on(channels.loaded, (event, load: unknown) => {
      const link = this.#sender(event);
      if (link && typeof load === 'string') startLoad(link, event.sender, load);
    });
    const heardLoad = (event: IpcMainEvent) => {
      const link = this.#sender(event);
      return link?.role === 'players' ? undefined : link?.load;
    };
    electron.ipcMain.on(channels.piece, (event, id: unknown, piece: unknown) => {
      if (typeof id === 'string' && typeof piece === 'string') heardLoad(event)?.longTexts.add(id, piece);
    });
    electron.ipcMain.on(channels.message, (event, message: unknown) => {
      const load = heardLoad(event);
      load?.receive?.(load.longTexts.restore(message));
    });
  }

  /** Electron closes the windows that it has when it quits. One opened later would keep the process, and its lock, alive. */
  stopOpening() {
    this.#quitting = true;
  }

  open(role: WindowRole, options: BrowserWindowConstructorOptions, onLoad: OnLoad): BrowserWindow {
    if (this.#quitting) throw new Error(`${appName} is quitting`);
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
    contents.on('render-process-gone', () => endLoad(link));
    if (role !== 'storage') this.#reloadAfterCrashes(window, role);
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
    this.#electron.ipcMain.handle(channel, async (event, ...args: unknown[]) => {
      const { role, load } = this.#sender(event) ?? {};
      if (role !== 'dm' || !load) throw new Error('Only the DM’s window may ask for this.');
      const parsed = schema.safeParse(args.map((argument) => load.longTexts.restore(argument)));
      // IPC keeps only an error's message.
      if (!parsed.success) throw new Error(z.prettifyError(parsed.error));
      return outgoing(event.sender, load, await run(...parsed.data));
    });
  }

  /** A visible page holds no state of its own, so loading it again loses nothing. */
  #reloadAfterCrashes(window: BrowserWindow, role: WindowRole) {
    let crashes: number[] = [];
    window.webContents.on('render-process-gone', async (_event, { reason }) => {
      if (reason === 'clean-exit') return;
      crashes = [...crashes.filter((time) => Date.now() - time < mostReloads.milliseconds), Date.now()];
      // Chromium is still taking the old page down while it reports this.
      await setImmediate();
      if (window.isDestroyed()) return;
      if (crashes.length <= mostReloads.count) return window.webContents.reload();
      const title = role === 'dm' ? `${appName} has to close` : 'The players’ screen has to close';
      await showFailure(
        this.#electron,
        title,
        `Its page keeps crashing (${reason}). Everything that showed as done is saved.`,
      );
      if (!window.isDestroyed()) window.destroy();
    });
  }

  /** All windows share an origin, so a role belongs to the `webContents`. */
  #sender({ sender, senderFrame }: Pick<IpcMainEvent, 'sender' | 'senderFrame'>) {
    const isOwnPage = senderFrame && senderFrame.parent === null && isOwnUrl(senderFrame.url);
    return isOwnPage ? this.#links.get(sender) : undefined;
  }
}

function send(contents: WebContents, channel: string, { id }: Load, ...args: unknown[]) {
  if (!contents.isDestroyed()) contents.send(channel, id, ...args);
}

const outgoing = (contents: WebContents, load: Load, message: unknown) =>
  sendLongTexts(message, (...piece) => send(contents, channels.piece, load, ...piece));

function startLoad(link: Link, contents: WebContents, id: string) {
  endLoad(link);
  const load: Load = { id, longTexts: new LongTexts() };
  const port: Port = {
    post: (message) => send(contents, channels.message, load, outgoing(contents, load, message)),
    listen: (receive) => (load.receive = receive),
  };
  link.load = load;
  load.end = link.onLoad(port, contents);
}

function endLoad(link: Link) {
  link.load?.end?.();
  link.load = undefined;
}
