import { EventEmitter } from 'node:events';
import { setImmediate } from 'node:timers/promises';
import { createBirpc } from 'birpc';
import { expect, test } from 'vitest';
import { windowStore } from '../../electron/window-store';
import { newStore, startService } from '../support/service';

/** Storage windows over one database. Each of `deaths` ends one of them, `before` or `after` its next write is on disk. */
function storageWindows(store, deaths) {
  return {
    open(_role, _options, onLoad) {
      const window = Object.assign(new EventEmitter(), { webContents: new EventEmitter() });
      const ends = {};
      async function die() {
        await setImmediate();
        ends.unload();
        window.webContents.emit('render-process-gone');
        return new Promise(() => {});
      }
      async function call(method, args) {
        const death = method === 'write' && deaths.shift();
        if (death === 'before') return die();
        const value = await store[method](...args);
        return death === 'after' ? die() : { ok: true, value };
      }
      window.destroy = () => window.emit('closed');
      createBirpc({ call }, { post: (message) => void ends.main(message), on: (receive) => (ends.page = receive) });
      queueMicrotask(() => {
        ends.unload = onLoad({
          post: (message) => void ends.page(message),
          listen: (receive) => (ends.main = receive),
        });
      });
      return window;
    },
  };
}

async function playing() {
  const deaths = [];
  const app = await startService(windowStore(storageWindows(newStore(), deaths)));
  await app.request('createSample');
  return { app, deaths, purse: app.campaign.purse, earn: () => app.run('purse.change', { copper: 1 }) };
}

test.each(['before', 'after'])('a step is saved once when the storage window dies %s writing it', async (moment) => {
  const { app, deaths, purse, earn } = await playing();
  deaths.push(moment);
  await earn();
  expect([deaths, app.view.fault]).toEqual([[], null]);
  expect(await (await app.restart()).exported()).toMatchObject({ state: { purse: purse + 1 }, log: { length: 1 } });
});

test('when it keeps dying the DM is told, nothing changes, and play goes on once it holds', async () => {
  const { app, deaths, purse, earn } = await playing();
  deaths.push('before', 'before', 'before');
  await expect(earn()).rejects.toThrow('has not happened (its storage keeps stopping)');
  expect(app.view).toMatchObject({ fault: expect.stringContaining('could not be saved'), campaign: { purse } });
  await earn();
  expect(app.view.fault).toBeNull();
  expect((await app.restart()).campaign.purse).toBe(purse + 1);
});
