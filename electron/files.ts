import { readFile } from 'node:fs/promises';
import { basename, dirname, extname, join } from 'node:path';
import { writeFile } from 'atomically';
import type { BrowserWindow } from 'electron';
import type { Host } from '#renderer/host/host';
import type { ElectronApi } from './api';
import type { Preferences } from './preferences';

const filtersFor = (extensions: string[]) => [
  { name: extensions.map((extension) => `.${extension}`).join(', '), extensions },
  { name: 'All files', extensions: ['*'] },
];

/** A page never names a path: it offers a file name or some extensions, and the DM chooses in a native dialog. */
export function fileDialogs(
  { app, dialog }: ElectronApi,
  window: BrowserWindow,
  preferences: Preferences,
): Pick<Host, 'saveFile' | 'openFile'> {
  const folder = () => preferences.values.folder ?? app.getPath('documents');
  return {
    async saveFile(name, text) {
      const { canceled, filePath } = await dialog.showSaveDialog(window, {
        defaultPath: join(folder(), name.replace(/[\p{Cc}<>:"/\\|?*]/gu, '_')),
        filters: filtersFor([extname(name).slice(1)]),
      });
      if (canceled) return false;
      await writeFile(filePath, text);
      preferences.update({ folder: dirname(filePath) });
      return true;
    },
    async openFile(extensions) {
      const { filePaths } = await dialog.showOpenDialog(window, {
        defaultPath: folder(),
        filters: filtersFor(extensions),
        properties: ['openFile'],
      });
      const [path] = filePaths;
      if (!path) return null;
      preferences.update({ folder: dirname(path) });
      return { name: basename(path), text: new TextDecoder().decode(await readFile(path)) };
    },
  };
}
