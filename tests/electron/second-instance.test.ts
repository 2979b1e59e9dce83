import { expect, test, vi } from 'vitest';

const app = vi.hoisted(() => ({
  setName() {},
  requestSingleInstanceLock: () => false,
  whenReady: vi.fn(),
  quit: vi.fn(),
}));
vi.mock('electron', () => {
  const others = ['BrowserWindow', 'dialog', 'ipcMain', 'Menu', 'powerSaveBlocker', 'protocol', 'screen', 'session'];
  return { app, ...Object.fromEntries(others.map((name) => [name, {}])) };
});
vi.mock('../../electron/desktop', () => ({}));

test('a second launch quits without starting, so there is never a second writer', async () => {
  await import('../../electron/main');
  expect(app.quit).toHaveBeenCalledOnce();
  expect(app.whenReady).not.toHaveBeenCalled();
});
