// The desktop's hidden window. The main process has no IndexedDB, so it calls this page's store.
import { createBirpc } from 'birpc';
import type { StorageCalls } from '../host/bridge';
import { DexieStore } from './dexie-store';

const store = new DexieStore();

const calls: StorageCalls = {
  async call(method, args) {
    try {
      return { ok: true, value: await Reflect.apply(store[method], store, args) };
    } catch (error) {
      const { name, message } = error as Error;
      return { ok: false, name, message };
    }
  },
};

const port = window.ruleZeroStorage;
if (port) createBirpc(calls, { post: port.post, on: port.listen });
