import { readFile, stat } from 'node:fs/promises';
import { basename, dirname, extname, join } from 'node:path';
import { writeFile } from 'atomically';
import type { BrowserWindow } from 'electron';
import type { Host, TextFile } from '#renderer/host/host';
import { MOST_FILE_BYTES, tooLarge } from '#shared/campaign/limits';
import type { ElectronApi } from './api';
import type { Preferences } from './preferences';

const filtersFor = (extensions: string[]) => [
  { name: extensions.map((extension) => `.${extension}`).join(', '), extensions },
  { name: 'All files', extensions: ['*'] },
];

export async function readText(path: string): Promise<TextFile> {
  if ((await stat(path)).size > MOST_FILE_BYTES) throw new Error(tooLarge);
  return { name: basename(path), text: new TextDecoder().decode(await readFile(path)) };
}

/** A page never names a path: it offers a file name or some extensions, and the DM chooses in a native dialog. */
export function fileDialogs(
  { app, dialog }: ElectronApi,
  window: BrowserWindow,
  preferences: Preferences,
): Required<Pick<Host, 'saveFile' | 'openFile' | 'chooseBackupFolder'>> {
  const folder = () => preferences.values.folder ?? app.getPath('documents');
  return {
    async saveFile(name, contents: string | Uint8Array) {
      const { canceled, filePath } = await dialog.showSaveDialog(window, {
        defaultPath: join(folder(), name.replace(/[\p{Cc}<>:"/\\|?*]/gu, '_')),
        filters: filtersFor([extname(name).slice(1)]),
      });
      if (canceled) return false;
      await writeFile(filePath, contents);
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
      return readText(path);
    },
    async chooseBackupFolder() {
      const { filePaths } = await dialog.showOpenDialog(window, {
        defaultPath: preferences.values.backupFolder ?? folder(),
        properties: ['openDirectory', 'createDirectory'],
      });
      const [backupFolder] = filePaths;
      if (backupFolder) preferences.update({ backupFolder });
      return !!backupFolder;
    },
  };
}
