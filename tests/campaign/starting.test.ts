import { randomUUID } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { dirname, join, relative } from 'node:path';
import { expect, test, vi } from 'vitest';
import { LazyService } from '#shared/campaign/lazy-service';
import { patchView } from '#shared/views/diff';
import { startService } from '../support/service';

const earning = (copper) => ({ command: { type: 'purse.change', copper } });

async function leftInAFight() {
  const app = await startService();
  await app.request('createSample');
  await app.run('campaign.options', { dice: 'app' });
  await app.run('fight.start');
  await app.service.backUp('quit');
  return app;
}

/** Starts the app again on the same store, with a DM's window. */
async function start({ store, folders }, { build = 'test', load = () => import('#shared/campaign/service') } = {}) {
  const app = { loads: 0, timers: [], errors: [], dm: [], players: [] };
  const host = {
    store,
    build,
    backupFolders: async () => folders,
    now: () => 1_700_000_000_000,
    repeat: (work) => app.timers.push(work),
    uuid: randomUUID,
    report: (error) => app.errors.push(error),
  };
  app.service = new LazyService(host, () => (app.loads++, load()));
  app.join = (audience, views) => {
    audience.join({
      show: (view) => views.push(view),
      patch: (patches) => views.push(patchView(views.at(-1), patches)),
    });
    app.service.greet();
    return app.service.idle();
  };
  await app.join(app.service.dms, app.dm);
  return app;
}

test('the view that was left is shown with no rule loaded, and the service finds nothing in it to correct', async () => {
  const before = await leftInAFight();
  const app = await start(before);
  expect(app.loads).toBe(0);
  expect(app.dm).toEqual([before.view]);
  await app.service.request('ready', {});
  expect([app.loads, app.dm.length]).toEqual([1, 1]);
});

test.each([
  ['a command', (app) => app.request('run', earning(5))],
  ['an undo', (app) => app.request('undo')],
  ['another campaign', (app) => app.request('createCampaign', { name: 'Other', preset: 'by-the-book' })],
])('after %s and a crash, the cached view is never shown', async (_, change) => {
  const before = await leftInAFight();
  await change(before);
  const app = await start(before);
  expect(app.loads).toBe(1);
  expect(app.dm.map(({ campaign }) => campaign)).toEqual([before.campaign]);
});

test('another build does not use the view', async () => {
  expect((await start(await leftInAFight(), { build: 'next' })).loads).toBe(1);
});

test('requests that come while the rules load are played in order', async () => {
  const before = await leftInAFight();
  const { service, dm } = await start(before);
  await Promise.all([
    service.request('run', earning(1)),
    service.request('run', earning(20)),
    service.request('undo', {}),
    service.request('run', earning(300)),
  ]);
  expect(dm.at(-1).campaign.purse).toBe(before.campaign.purse + 301);
});

test('the players’ window is sent only the view that the service builds for it', async () => {
  const before = await leftInAFight();
  const app = await start(before);
  await app.join(app.service.players, app.players);
  expect(app.players).toEqual([before.players]);
});

test('the view is cached once play has paused for a whole interval', async () => {
  const before = await leftInAFight();
  const { service, timers } = await start(before);
  const tick = async () => (timers[0](), await service.idle(), before.store.cachedView(before.campaign.id));
  await service.request('run', earning(7));
  expect(await tick()).toBeUndefined();
  expect((await tick()).view.purse).toBe(before.campaign.purse + 7);
});

test('the cache is in no export, and goes when its campaign is deleted', async () => {
  const app = await leftInAFight();
  const { id } = app.campaign;
  expect(JSON.stringify(await app.store.cachedView(id))).toContain('offeredSwitches');
  expect(JSON.stringify(await app.exported())).not.toContain('offeredSwitches');
  await app.request('deleteCampaign', { id });
  expect(await app.store.cachedView(id)).toBeUndefined();
});

test('a cache that cannot be written or read troubles nobody', async () => {
  const before = await leftInAFight();
  for (const method of ['cacheView', 'cachedView']) vi.spyOn(before.store, method).mockRejectedValue(new Error('No'));
  const app = await start(before);
  await app.service.backUp('quit');
  expect([app.dm, app.errors]).toEqual([[before.view], []]);
});

test('if the rules cannot be loaded, the DM is told and requests are refused', async () => {
  const app = await start(await leftInAFight(), { load: () => Promise.reject(new Error('No such file')) });
  const reason = expect.stringContaining('could not load its rules');
  expect(await app.service.request('run', earning(1))).toEqual({ ok: false, reason });
  await app.service.idle();
  expect(app.dm.at(-1).fault).toEqual(reason);
});

test.each(['renderer/browser-host/worker.ts', 'electron/main.ts'])('%s starts with no rules or content', (entry) => {
  const root = join(import.meta.dirname, '../..');
  const files = new Set([join(root, entry)]);
  for (const file of files) {
    for (const [, path] of readFileSync(file, 'utf8').matchAll(/^(?:import|export) (?!type )[^;]*?'([.#][^']+)';/gm))
      files.add(`${path.startsWith('#') ? join(root, path.slice(1)) : join(dirname(file), path)}.ts`);
  }
  const paths = [...files].map((file) => relative(root, file).replaceAll('\\', '/'));
  expect(paths).toContain('shared/campaign/lazy-service.ts');
  expect(paths.filter((path) => /^shared\/(rules|content|house-rules|features)\//.test(path))).toEqual([]);
});
