import type * as electron from 'electron';

/** The parts of Electron that the shell uses. Only the entry files import them; the rest are handed this. */
export type ElectronApi = Pick<
  typeof electron,
  'app' | 'BrowserWindow' | 'dialog' | 'ipcMain' | 'Menu' | 'powerSaveBlocker' | 'protocol' | 'screen' | 'session'
>;
