import { EventEmitter } from 'node:events';
import { expect, test, vi } from 'vitest';
import { origin } from '../../electron/identity';
import { installMenus } from '../../electron/menus';
import { secureSessions } from '../../electron/sessions';
import { Windows } from '../../electron/windows';

const app = { getAppPath: () => '/app' };

test('both partitions cancel every request that leaves the app, and deny every permission', () => {
  const sessions = [];
  const fromPartition = () => {
    const own = {
      protocol: { handle() {} },
      webRequest: { onBeforeRequest: (handler) => (own.request = handler) },
      setPermissionRequestHandler: (handler) => (own.ask = handler),
      setPermissionCheckHandler: (handler) => (own.check = handler),
      setSpellCheckerEnabled: (on) => (own.spelling = on),
      setSpellCheckerLanguages: (languages) => (own.languages = languages),
    };
    sessions.push(own);
    return own;
  };
  secureSessions({ app, session: { fromPartition, defaultSession: fromPartition() } });
  expect(sessions.map(({ languages }) => languages)).toEqual([[], [], []]);
  const partitions = sessions.slice(1);
  expect(partitions).toHaveLength(2);
  for (const { request, ask, check, spelling } of partitions) {
    const answers = [];
    for (const url of [
      `${origin}/index.html`,
      'https://elsewhere.invalid/',
      `${origin}.invalid/`,
      'file:///notes.txt',
    ]) {
      request({ url }, ({ cancel }) => answers.push(cancel));
    }
    expect(answers).toEqual([false, true, true, true]);
    const granted = vi.fn();
    ask(null, 'media', granted);
    expect([granted.mock.calls, check(), spelling]).toEqual([[[false]], false, false]);
  }
});

test('a window can reload, but can neither navigate nor open another', () => {
  const webContents = Object.assign(new EventEmitter(), {
    getURL: () => `${origin}/index.html`,
    setWindowOpenHandler: vi.fn(),
  });
  class BrowserWindow extends EventEmitter {
    webContents = webContents;
    loadURL = async () => {};
  }
  new Windows({ app, BrowserWindow, ipcMain: new EventEmitter() }).open('dm', {}, () => () => {});
  const isStopped = (url) => {
    const preventDefault = vi.fn();
    webContents.emit('will-navigate', { url, preventDefault });
    return preventDefault.mock.calls.length > 0;
  };
  expect([`${origin}/index.html`, `${origin}/storage.html`, 'file:///a.rulezero'].map(isStopped)).toEqual([
    false,
    true,
    true,
  ]);
  expect(webContents.setWindowOpenHandler.mock.calls[0][0]()).toEqual({ action: 'deny' });
});

test('no window opens once the app is quitting', () => {
  const BrowserWindow = vi.fn();
  const windows = new Windows({ app, BrowserWindow, ipcMain: new EventEmitter() });
  windows.stopOpening();
  expect(() => windows.open('storage', {}, () => () => {})).toThrow('is quitting');
  expect(BrowserWindow).not.toHaveBeenCalled();
});

test('the File menu sends its actions to the DM’s page', () => {
  let bar;
  const Menu = { buildFromTemplate: (template) => template, setApplicationMenu: (menu) => (bar = menu) };
  const chosen = [];
  installMenus({ app, Menu }, { webContents: new EventEmitter() }, (action) => chosen.push(action));
  for (const item of bar.find(({ label }) => label === 'File').submenu) item.click?.();
  expect(chosen).toEqual(['new', 'import', 'export', 'backups']);
  expect(bar).toContainEqual({ role: 'editMenu' });
});
