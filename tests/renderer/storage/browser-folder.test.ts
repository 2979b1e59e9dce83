import { expect, onTestFinished, test, vi } from 'vitest';
import { browserBackupFolders } from '#renderer/browser-host/backup-folders';

test('a backup that a full disk cuts short leaves no empty file, and spares a whole one of that name', async () => {
  const sizes = new Map([['whole.rulezero', 900]]);
  const folder = {
    async getFileHandle(name) {
      if (!sizes.has(name)) sizes.set(name, 0);
      return {
        getFile: async () => ({ size: sizes.get(name) }),
        createWritable: async () => ({ write: () => Promise.reject(new Error('QuotaExceededError')) }),
      };
    },
    removeEntry: async (name) => sizes.delete(name),
  };
  vi.stubGlobal('navigator', { storage: { getDirectory: async () => ({ getDirectoryHandle: async () => folder }) } });
  onTestFinished(() => vi.unstubAllGlobals());
  const [own] = await browserBackupFolders();
  for (const name of ['new.rulezero', 'whole.rulezero'])
    await expect(own.write(name, new Blob(['{}']))).rejects.toThrow('Quota');
  expect([...sizes.keys()]).toEqual(['whole.rulezero']);
});
