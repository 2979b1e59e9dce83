import { HEAD_BYTES, isPictureFile, PICTURES, type BackupFolder } from '#shared/campaign/backups/folder';
import { foldersOnDisk } from './launcher';
import { chosenFolder } from './remembered';

function backupFolder(label: string, open: () => Promise<FileSystemDirectoryHandle>): BackupFolder {
  async function locate(path: string, create = false) {
    const root = await open();
    return isPictureFile(path)
      ? { folder: await root.getDirectoryHandle(PICTURES, { create }), name: path.slice(PICTURES.length + 1) }
      : { folder: root, name: path };
  }
  async function fileNamed(path: string) {
    const { folder, name } = await locate(path);
    return (await folder.getFileHandle(name)).getFile();
  }
  return {
    label,
    async list() {
      const files = [];
      for await (const name of (await open()).keys()) {
        if (!name.endsWith('.rulezero')) continue;
        const file = await fileNamed(name).catch(() => new Blob());
        files.push({ name, size: file.size, head: await file.slice(0, HEAD_BYTES).text() });
      }
      return files;
    },
    async pictures() {
      const folder = await (await open()).getDirectoryHandle(PICTURES).catch(() => null);
      const files = [];
      for await (const key of folder?.keys() ?? []) {
        const name = `${PICTURES}/${key}`;
        const file = isPictureFile(name) && (await fileNamed(name).catch(() => null));
        if (file) files.push({ name, size: file.size, writtenAt: file.lastModified });
      }
      return files;
    },
    read: async (name) => (await fileNamed(name)).text(),
    async write(path, contents) {
      const { folder, name } = await locate(path, true);
      const file = await folder.getFileHandle(name, { create: true });
      try {
        if (!file.createWritable) throw new Error('this browser cannot write files by itself');
        // The browser writes to a swap file, which takes the empty file's place only on `close`.
        const stream = await file.createWritable();
        await stream.write(contents);
        await stream.close();
      } catch (error) {
        if ((await file.getFile()).size === 0) await folder.removeEntry(name).catch(() => {});
        throw error;
      }
    },
    async remove(path) {
      const { folder, name } = await locate(path);
      await folder.removeEntry(name);
    },
  };
}

const ownFolder = async () => (await navigator.storage.getDirectory()).getDirectoryHandle('backups', { create: true });

/**
 * The folder that the DM chose in this browser, the launcher's folders, and last the browser's own file storage,
 * which is apart from IndexedDB but is cleared with it.
 */
export async function browserBackupFolders(): Promise<BackupFolder[]> {
  const [chosen, onDisk] = await Promise.all([chosenFolder(), foldersOnDisk()]);
  const usual = [...onDisk, { ...backupFolder('this browser’s own storage', ownFolder), inBrowser: true }];
  if (!chosen) return usual;
  const allowed = async () => {
    if ((await chosen.queryPermission({ mode: 'readwrite' })) === 'granted') return chosen;
    throw new Error('the browser wants your leave again: choose the folder under Backups');
  };
  // Clearing the site's data forgets this folder, so it must not be the only one with the newest backup.
  return [{ ...backupFolder(chosen.name, allowed), mirror: true }, ...usual];
}
