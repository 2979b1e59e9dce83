import { createBirpc } from 'birpc';
import type { StorageCalls } from '#renderer/host/bridge';
import type { Store } from '#shared/campaign/store';
import type { Windows } from './windows';

const attempts = 3;
const startMilliseconds = 20_000;

class StorageWindowGone extends Error {
  override message = 'its storage keeps stopping';
}

/** The store in the hidden storage window. If that dies, a new one is opened and the call is made again. */
export function windowStore(windows: Windows): Store {
  let storage: Promise<StorageCalls> | undefined;

  const open = () =>
    new Promise<StorageCalls>((resolve, reject) => {
      const window = windows.open('storage', { show: false }, (port) => {
        const calls = createBirpc<StorageCalls>({}, { post: port.post, on: port.listen, timeout: -1 });
        clearTimeout(patience);
        resolve({
          call: (method, args) => (calls.$closed ? Promise.reject(new StorageWindowGone()) : calls.call(method, args)),
        });
        return () => calls.$close(new StorageWindowGone());
      });
      const patience = setTimeout(() => window.destroy(), startMilliseconds);
      window.webContents.on('render-process-gone', () => window.destroy());
      window.on('closed', () => {
        clearTimeout(patience);
        storage = undefined;
        reject(new StorageWindowGone());
      });
    });

  async function call(method: keyof Store, args: unknown[], attempt = 1): Promise<unknown> {
    try {
      const result = await (await (storage ??= open())).call(method, args);
      if (result.ok) return result.value;
      throw Object.assign(new Error(result.message), { name: result.name });
    } catch (error) {
      if (!(error instanceof StorageWindowGone)) throw error;
      // A batch is puts and deletes by key, so repeating one that did reach the disk is harmless.
      if (attempt < attempts) return call(method, args, attempt + 1);
      throw error;
    }
  }

  const remote = <Method extends keyof Store>(method: Method) =>
    ((...args: unknown[]) => call(method, args)) as Store[Method];

  return {
    campaigns: remote('campaigns'),
    restore: remote('restore'),
    journalRecord: remote('journalRecord'),
    log: remote('log'),
    document: remote('document'),
    documents: remote('documents'),
    monsters: remote('monsters'),
    drafts: remote('drafts'),
    cachedView: remote('cachedView'),
    cacheView: remote('cacheView'),
    write: remote('write'),
    startAfresh: remote('startAfresh'),
  };
}
