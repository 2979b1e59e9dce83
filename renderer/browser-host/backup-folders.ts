import { HEAD_BYTES, type BackupFolder } from '#shared/campaign/backups/folder';
import { chosenFolder } from './chosen-folder';

function backupFolder(label: string, open: () => Promise<FileSystemDirectoryHandle>): BackupFolder {
  const fileNamed = async (name: string) => (await (await open()).getFileHandle(name)).getFile();
  return {
    label,
    async list() {
      const files = [];
      for await (const name of (await open()).keys()) {
        const file = name.endsWith('.rulezero') && (await fileNamed(name).catch(() => null));
        if (file) files.push({ name, size: file.size, head: await file.slice(0, HEAD_BYTES).text() });
      }
      return files;
    },
    read: async (name) => (await fileNamed(name)).text(),
    async write(name, contents) {
      const folder = await open();
      const file = await folder.getFileHandle(name, { create: true });
      try {
        // The browser writes to a swap file, which takes the empty file's place only on `close`.
        const stream = await file.createWritable();
        await stream.write(contents);
        await stream.close();
      } catch (error) {
        if ((await file.getFile()).size === 0) await folder.removeEntry(name).catch(() => {});
        throw error;
      }
    },
    remove: async (name) => (await open()).removeEntry(name),
  };
}

const ownFolder = async () => (await navigator.storage.getDirectory()).getDirectoryHandle('backups', { create: true });

/** The folder that the DM chose, if any, and then the browser's own file storage, which is apart from IndexedDB. */
export async function browserBackupFolders(): Promise<BackupFolder[]> {
  const own = { ...backupFolder('this browser’s own storage', ownFolder), inBrowser: true };
  const chosen = await chosenFolder();
  if (!chosen) return [own];
  const allowed = async () => {
    if ((await chosen.queryPermission({ mode: 'readwrite' })) === 'granted') return chosen;
    throw new Error('the browser wants your leave again: choose the folder under Backups');
  };
  return [backupFolder(chosen.name, allowed), own];
}
