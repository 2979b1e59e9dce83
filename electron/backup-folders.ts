import { mkdir, open, readdir, rm, stat } from 'node:fs/promises';
import { dirname, join } from 'node:path';
import { writeFile } from 'atomically';
import { HEAD_BYTES, isPictureFile, PICTURES, type BackupFolder } from '#shared/campaign/backups/folder';
import { readText } from './files';
import type { Preferences } from './preferences';

async function describe(folder: string, name: string) {
  const file = await open(join(folder, name));
  try {
    const { buffer, bytesRead } = await file.read(Buffer.alloc(HEAD_BYTES));
    return { name, size: (await file.stat()).size, head: new TextDecoder().decode(buffer.subarray(0, bytesRead)) };
  } finally {
    await file.close();
  }
}

export const backupFolderAt = (path: string): BackupFolder => ({
  label: path,
  async list() {
    const files = [];
    for (const name of await readdir(path)) {
      // One file that cannot be read must not hide the rest.
      if (name.endsWith('.rulezero')) files.push(await describe(path, name).catch(() => ({ name, size: 0, head: '' })));
    }
    return files;
  },
  async pictures() {
    const names = (await readdir(join(path, PICTURES)).catch(() => [])).map((name) => `${PICTURES}/${name}`);
    const files = names.filter(isPictureFile).map((name) =>
      stat(join(path, name)).then(
        ({ size, mtimeMs }) => ({ name, size, writtenAt: mtimeMs }),
        () => [],
      ),
    );
    return (await Promise.all(files)).flat();
  },
  read: async (name) => (await readText(join(path, name))).text,
  async write(name, contents) {
    await mkdir(dirname(join(path, name)), { recursive: true, mode: 0o700 });
    await writeFile(join(path, name), Buffer.from(await contents.arrayBuffer()), { mode: 0o600 });
  },
  remove: (name) => rm(join(path, name)),
});

/** The folder that the DM chose on the desktop, if any, and then the app's own. The browser host's launcher uses them too. */
export function desktopBackupFolders(dataFolder: string, preferences: Preferences) {
  const own = join(dataFolder, 'Backups');
  return [...new Set([preferences.values.backupFolder ?? own, own])].map(backupFolderAt);
}
