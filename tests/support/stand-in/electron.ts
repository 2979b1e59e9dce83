// The `electron` module as the built main bundle sees it in tests. Each part is checked against Electron's typings.
import { EventEmitter } from 'node:events';
import { existsSync } from 'node:fs';
import { createBirpc } from 'birpc';
import type * as Electron from 'electron';
import { isStandInMessage, type ChromiumCalls, type MainCalls, type StandInDisplay } from './protocol';

let userData = process.env.STAND_IN_PROFILE ?? '';
const windows = new Map<number, BrowserWindow>();
let ready = false;

function requireReady(expected: boolean, what: string) {
  if (ready !== expected)
    throw new Error(`${what} can be used only ${expected ? 'after' : 'before'} the app is ready.`);
}

/** Emits an event that a listener can cancel, and says whether none did. */
function proceeds(emitter: EventEmitter, name: string) {
  let prevented = false;
  emitter.emit(name, { preventDefault: () => (prevented = true) });
  return !prevented;
}

const whenReady = new Promise<void>((resolve) => setImmediate(resolve)).then(() => void (ready = true));

const switches = new Map(
  process.argv
    .filter((arg) => arg.startsWith('--'))
    .map((arg) => arg.slice(2).split('=') as [string, string | undefined]),
);
/** A machine on which `--no-sandbox` is passed can start no page without it. */
const lacksSandbox = switches.has('no-sandbox');
const onWayland = () => switches.get('ozone-platform') === 'wayland';
let quitting = false;

/** As in Electron's browser.cc: a quit ends only when the last window has gone, one opened meanwhile included. */
function lastWindowClosed() {
  if (!quitting) return void (app.emit('window-all-closed') || app.quit());
  quitting = proceeds(app, 'will-quit');
  if (quitting) process.exit(0);
}

export const app = Object.assign(new EventEmitter(), {
  isPackaged: false,
  commandLine: { getSwitchValue: (name) => switches.get(name) ?? '' } as Electron.CommandLine,
  setName() {},
  enableSandbox() {
    requireReady(false, 'enableSandbox');
    switches.delete('no-sandbox');
  },
  requestSingleInstanceLock: () => true,
  whenReady: () => whenReady,
  getAppPath: () => process.cwd(),
  getPath: (name) => (name === 'exe' ? (process.env.STAND_IN_EXECUTABLE ?? '') : userData),
  setPath(name, path) {
    requireReady(false, 'setPath');
    if (!existsSync(path)) throw new Error(`${path} does not exist.`);
    if (name === 'userData') userData = path;
  },
  exit: (code) => process.exit(code),
  quit(): void {
    if (quitting) return;
    quitting = proceeds(app, 'before-quit');
    if (!quitting) return;
    if (windows.size === 0) lastWindowClosed();
    for (const window of [...windows.values()]) window.close();
  },
} satisfies Partial<Electron.App>);

const schemes = new Set<string>();

export const protocol = {
  registerSchemesAsPrivileged(list) {
    requireReady(false, 'registerSchemesAsPrivileged');
    // Without both privileges a page has no IndexedDB.
    for (const { scheme, privileges } of list) if (privileges?.standard && privileges.secure) schemes.add(scheme);
  },
} satisfies Partial<Electron.Protocol>;

const schemeHandlers = new Map<string, Parameters<Electron.Protocol['handle']>[1]>();

const spellingLanguages = new Map<string, string[]>();

/** A session starts with the system's language, and fetches its dictionary even with the spellchecker off. */
function startSession(partition: string) {
  if (spellingLanguages.has(partition)) return;
  spellingLanguages.set(partition, ['en-US']);
  setImmediate(() => {
    for (const language of spellingLanguages.get(partition)!) console.error(`The ${language} dictionary was fetched.`);
  });
}

export const session = {
  get defaultSession() {
    return session.fromPartition('');
  },
  fromPartition(partition: string) {
    requireReady(true, 'session');
    startSession(partition);
    return {
      protocol: {
        handle: (scheme, handler) => void schemeHandlers.set(`${partition} ${scheme}`, handler),
      } satisfies Partial<Electron.Protocol>,
      // The driver fails the test on any request that leaves the app's scheme, which is stricter than cancelling it.
      webRequest: { onBeforeRequest() {} } satisfies Partial<Electron.WebRequest>,
      ...({
        setPermissionRequestHandler() {},
        setPermissionCheckHandler() {},
        setSpellCheckerEnabled() {},
        setSpellCheckerLanguages: (languages) => void spellingLanguages.set(partition, languages),
      } satisfies Partial<Electron.Session>),
    };
  },
};

const invokeHandlers = new Map<string, Parameters<Electron.IpcMain['handle']>[1]>();

export const ipcMain = Object.assign(new EventEmitter(), {
  handle: (channel, handler) => void invokeHandlers.set(channel, handler),
} satisfies Partial<Electron.IpcMain>);

const laptop = { x: 0, y: 0, width: 1920, height: 1080 };
const primary: StandInDisplay = { id: 1, bounds: laptop, workArea: laptop };
let displays = [primary];

export const screen = Object.assign(new EventEmitter(), {
  getAllDisplays: () => (requireReady(true, 'screen'), displays as Electron.Display[]),
  getPrimaryDisplay: () => primary as Electron.Display,
  getDisplayMatching: ({ x }) =>
    (displays.find(({ bounds }) => x >= bounds.x && x < bounds.x + bounds.width) ?? primary) as Electron.Display,
} satisfies Partial<Electron.Screen>);

const blockers = new Set<number>();
let lastId = 0;

export const powerSaveBlocker = {
  start: () => (blockers.add(++lastId), lastId),
  stop: (id) => blockers.delete(id),
} satisfies Partial<Electron.PowerSaveBlocker>;

export const Menu = {
  buildFromTemplate: () => ({ popup() {} }) as Electron.Menu,
  setApplicationMenu() {},
} satisfies Partial<typeof Electron.Menu>;

export const dialog = {
  async showSaveDialog(_window: unknown, options?: Electron.SaveDialogOptions) {
    const filePath = await chromium.chooseFile(options?.defaultPath);
    return { canceled: filePath === undefined, filePath: filePath ?? '' };
  },
  async showOpenDialog(_window: unknown, options?: Electron.OpenDialogOptions) {
    const path = await chromium.chooseFile(options?.defaultPath);
    return { canceled: path === undefined, filePaths: path === undefined ? [] : [path] };
  },
  showErrorBox: (title, content) => console.error(title, content),
} satisfies Partial<Electron.Dialog>;

type ContentsMethods = 'send' | 'reload' | 'getURL' | 'executeJavaScript' | 'isDestroyed' | 'setWindowOpenHandler';

class WebContents extends EventEmitter implements Pick<Electron.WebContents, ContentsMethods> {
  loads = 1;
  constructor(readonly id: number) {
    super();
  }
  isDestroyed = () => !windows.has(this.id);
  send(channel: string, ...args: unknown[]) {
    if (this.isDestroyed()) throw new Error('Object has been destroyed');
    void chromium.send.asEvent(this.id, channel, structuredClone(args));
  }
  reload() {
    this.loads++;
    chromium.reload(this.id).catch(() => {});
  }
  getURL = () => windows.get(this.id)?.url ?? '';
  executeJavaScript = (code: string) => chromium.evaluate(this.id, code);
  setWindowOpenHandler() {}
}

type WindowMethods =
  | 'loadURL'
  | 'close'
  | 'destroy'
  | 'isDestroyed'
  | 'getBounds'
  | 'getNormalBounds'
  | 'maximize'
  | 'isMaximized'
  | 'isMinimized'
  | 'isFullScreen'
  | 'focus'
  | 'show'
  | 'showInactive';

let focusedId: number | undefined;

export class BrowserWindow extends EventEmitter implements Pick<Electron.BrowserWindow, WindowMethods> {
  static getAllWindows = () => [...windows.values()];
  readonly id = ++lastId;
  readonly webContents = new WebContents(this.id);
  url = '';
  visible = false;
  #closing = false;
  #maximized = false;

  constructor(readonly options: Electron.BrowserWindowConstructorOptions) {
    super();
    requireReady(true, 'BrowserWindow');
    if (lacksSandbox && !switches.has('no-sandbox')) console.error('No usable sandbox!');
    windows.set(this.id, this);
    if (options.show ?? true) this.show();
    if (!options.fullscreen) return;
    // On Linux and macOS a window takes the keyboard as it goes full screen, which takes a moment.
    setImmediate(() => {
      this.focus();
      this.emit('enter-full-screen');
    });
  }

  loadURL(url: string) {
    const { partition = '', preload = '', additionalArguments = [] } = this.options.webPreferences ?? {};
    this.url = url;
    return chromium.load(this.id, { url, partition, preload, argv: additionalArguments, userData });
  }
  close() {
    if (this.#closing) return;
    this.#closing = proceeds(this, 'close');
    // The page unloads first, and main goes on working meanwhile.
    if (this.#closing) void chromium.close(this.id).finally(() => this.destroy());
    else quitting = false;
  }
  destroy() {
    if (!windows.delete(this.id)) return;
    void chromium.close.asEvent(this.id);
    this.emit('closed');
    if (windows.size === 0) lastWindowClosed();
  }
  isDestroyed = () => !windows.has(this.id);
  getBounds() {
    const { x = 0, y = 0, width = 800, height = 600 } = this.options;
    // Wayland lets an app neither place a window nor learn where it is.
    return onWayland() ? { x: 0, y: 0, width, height } : { x, y, width, height };
  }
  getNormalBounds = () => this.getBounds();
  maximize = () => void (this.#maximized = true);
  isMaximized = () => this.#maximized;
  isMinimized = () => false;
  isFullScreen = () => this.options.fullscreen ?? false;
  focus = () => void (focusedId = this.id);
  show() {
    this.visible = true;
    this.focus();
  }
  /** Electron's typings say that Wayland does not support this. */
  showInactive = () => void (this.visible ||= !onWayland());
}

const ipcEvent = (id: number, url: string) => ({
  sender: windows.get(id)?.webContents,
  senderFrame: { url, parent: null },
});

const calls: MainCalls = {
  async fetch(partition, url) {
    const scheme = new URL(url).protocol.slice(0, -1);
    const handler = schemes.has(scheme) && schemeHandlers.get(`${partition} ${scheme}`);
    if (!handler) return null;
    const response = await handler(new Request(url));
    const body = new Uint8Array(await response.arrayBuffer());
    return { status: response.status, headers: Object.fromEntries(response.headers), body };
  },
  ipcSend: (id, url, channel, args) => void ipcMain.emit(channel, ipcEvent(id, url), ...args),
  async ipcInvoke(id, url, channel, args) {
    const handler = invokeHandlers.get(channel);
    if (!handler) throw new Error(`No handler registered for '${channel}'`);
    return handler(ipcEvent(id, url) as unknown as Electron.IpcMainInvokeEvent, ...args);
  },
  pageClosed: (id) => windows.get(id)?.close(),
  pageCrashed: (id) => void windows.get(id)?.webContents.emit('render-process-gone', {}, { reason: 'crashed' }),
  launchAgain: (argv, folder) => void app.emit('second-instance', {}, argv, folder),
  openFile: (path) => void app.emit('open-file', { preventDefault() {} }, path),
  quit: () => app.quit(),
  useWayland: () => void switches.set('ozone-platform', 'wayland'),
  plugDisplay(display) {
    displays.push(display);
    screen.emit('display-added', {}, display);
  },
  unplugDisplay(id) {
    const display = displays.find((candidate) => candidate.id === id);
    displays = displays.filter((candidate) => candidate !== display);
    screen.emit('display-removed', {}, display);
  },
  state: () => ({
    keptAwake: blockers.size > 0,
    windows: [...windows.values()].map((window) => ({
      id: window.id,
      url: window.url,
      loads: window.webContents.loads,
      focused: window.id === focusedId,
      visible: window.visible,
      fullscreen: window.isFullScreen(),
      bounds: window.getBounds(),
      preferences: window.options.webPreferences ?? {},
    })),
  }),
};

const chromium = createBirpc<ChromiumCalls, MainCalls>(calls, {
  post: (message) => process.send?.({ standIn: message }),
  on: (receive) => process.on('message', (message) => isStandInMessage(message) && receive(message.standIn)),
  timeout: -1,
  // In Electron a listener that throws is an uncaught exception; birpc would swallow it.
  onFunctionError: (error, name) => void (name !== 'ipcInvoke' && console.error(error)),
});
process.on('disconnect', () => process.exit(1));
