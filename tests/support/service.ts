import { randomUUID } from 'node:crypto';
import { IDBFactory, IDBKeyRange } from 'fake-indexeddb';
import { patchView } from '#shared/views/diff';
import { DexieStore } from '#renderer/storage/dexie-store';
import { CampaignService } from '#shared/campaign/service';
import { memoryFolder } from './backup-folder';

export const newStore = () => new DexieStore({ indexedDB: new IDBFactory(), IDBKeyRange });

/** The real service on an in-memory IndexedDB, with a DM's window and a players' window that apply its patches. */
export async function startService(
  store = newStore(),
  { uuid = randomUUID, folders = [memoryFolder()], now = () => 1_700_000_000_000, repeat = () => {}, evictable } = {},
) {
  const faults = [];
  const service = new CampaignService({
    store,
    build: 'test',
    backupFolders: async () => folders,
    now,
    repeat,
    evictable,
    uuid,
    report: (error) => faults.push(error),
  });
  const app = {
    store,
    service,
    folders,
    view: null,
    players: null,
    get campaign() {
      return app.view.campaign;
    },
    /** Resolves to the reply, and rejects with a refusal's reason or the app's own error. */
    async request(method, params = {}) {
      const result = await service.request(method, structuredClone(params));
      if (faults.length > 0) throw faults.pop();
      if (!result.ok) throw Object.assign(new Error(result.reason), { refused: true });
      return structuredClone(result.value);
    },
    run: (type, input = {}, dice = undefined) => app.request('run', { command: { type, ...input }, dice }),
    /** Answers the open question's asks in order; null takes the default. */
    answer: (...replies) =>
      app.request('answer', {
        answers: Object.fromEntries(app.campaign.waiting.asks.map(({ key }, index) => [key, replies[index] ?? null])),
      }),
    named: (name) => Object.values(app.campaign.creatures).find((creature) => creature.name === name),
    exported: async () => JSON.parse((await app.request('exportCampaign', { id: app.campaign.id })).text),
    restart: () => startService(store, { uuid, folders, now }),
  };
  const windowFor = (key) => ({
    show: (view) => (app[key] = structuredClone(view)),
    patch: (patches) => (app[key] = patchView(app[key], structuredClone(patches))),
  });
  service.dms.join(windowFor('view'));
  service.players.join(windowFor('players'));
  service.greet();
  await service.idle();
  return app;
}
