import { once } from 'node:events';
import { existsSync, mkdtempSync, readdirSync, readFileSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { createServer, request } from 'node:http';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { text } from 'node:stream/consumers';
import { describe, expect, onTestFinished, test } from 'vitest';
import { keyIn, provenKey } from '#renderer/browser-host/launcher-protocol';
import { pictureFile } from '#shared/campaign/backups/folder';
import { MOST_FILE_BYTES } from '#shared/campaign/limits';
import { userDataFolder } from '../../build/data-folder';
import { serveOnce } from '../../build/launch-browser';
import { writeRedirect } from '../../build/open-tab';
import { servePages } from '../../build/server';

function scratch() {
  const folder = mkdtempSync(join(tmpdir(), 'rule-zero-'));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  return folder;
}

const name = 'Ærø’s Barrow 2027-01-02 20.15.00 0a1b2c3d-7.rulezero';

/** A launcher on a free port with one backup in its folder, and a way to ask it as its own page would. */
async function launcher(data = join(scratch(), 'Rule Zero'), wanted = 0) {
  const { server, url, keyedUrl } = await servePages(scratch(), data, wanted);
  const stop = () => server.close().closeAllConnections();
  onTestFinished(stop);
  const { origin, hash, port } = new URL(keyedUrl);
  const own = { authorization: `Bearer ${keyIn(hash)}`, origin, 'sec-fetch-site': 'same-origin' };
  async function ask(method, route, query = {}, { body, ...changed } = {}) {
    const headers = Object.fromEntries(Object.entries({ ...own, ...changed }).filter(([, value]) => value !== null));
    const sent = request(`${url}backups/${route}?${new URLSearchParams(query)}`, { method, headers, agent: false });
    const [response] = await once(sent.end(body), 'response');
    return { status: response.statusCode, headers: response.headers, body: await text(response) };
  }
  const folders = async () => JSON.parse((await ask('GET', 'folders')).body);
  const [{ id: folder }] = await folders();
  await ask('PUT', 'file', { folder, name }, { body: 'kept' });
  return { data, backups: join(data, 'Backups'), keyedUrl, port: Number(port), folder, folders, ask, stop };
}

test('its own page writes, lists, reads and removes backups and pictures', async () => {
  const { ask, folder, backups } = await launcher();
  const picture = pictureFile('a'.repeat(32));
  await ask('PUT', 'file', { folder, name: picture }, { body: 'image' });
  expect(readFileSync(join(backups, name), 'utf8')).toBe('kept');
  expect(JSON.parse((await ask('GET', 'list', { folder })).body)).toEqual([{ name, size: 4, head: 'kept' }]);
  expect(JSON.parse((await ask('GET', 'pictures', { folder })).body)).toMatchObject([{ name: picture, size: 5 }]);
  expect(await ask('GET', 'file', { folder, name })).toMatchObject({
    body: 'kept',
    headers: { 'cache-control': 'no-store' },
  });
  await ask('DELETE', 'file', { folder, name });
  expect(existsSync(join(backups, name))).toBe(false);
});

test('a folder that is chosen on the desktop comes first, without a restart', async () => {
  const { ask, folders, data, backups } = await launcher();
  const stick = scratch();
  writeFileSync(join(data, 'desktop.json'), JSON.stringify({ backupFolder: stick }));
  const found = await folders();
  expect(found.map(({ label }) => label)).toEqual([stick, backups]);
  await ask('PUT', 'file', { folder: found[0].id, name }, { body: 'newer' });
  expect(readdirSync(stick)).toEqual([name]);
});

describe('the launcher refuses', () => {
  test.each([
    ['another origin', { origin: 'https://example.com' }, 403],
    ['a local file', { origin: 'null' }, 403],
    ['a page on another port', { origin: null, 'sec-fetch-site': 'same-site' }, 403],
    ['another Host', { host: 'example.com' }, 403],
    ['a program that forges the headers and has no key', { authorization: null }, 401],
    ['another key', { authorization: `Bearer ${'0'.repeat(64)}` }, 401],
  ])('%s', async (_, headers, status) => {
    const { ask, folder, backups } = await launcher();
    const answers = [
      await ask('GET', 'folders', {}, headers),
      await ask('GET', 'list', { folder }, headers),
      await ask('GET', 'file', { folder, name }, headers),
      await ask('PUT', 'file', { folder, name }, { ...headers, body: 'forged' }),
      await ask('DELETE', 'file', { folder, name }, headers),
      await ask('OPTIONS', 'file', { folder, name }, headers),
    ];
    for (const answer of answers) {
      expect(answer.status).toBe(status);
      expect(answer.headers).not.toHaveProperty('access-control-allow-origin');
    }
    expect(readFileSync(join(backups, name), 'utf8')).toBe('kept');
  });

  test('a path, as the name or as the folder', async () => {
    const { ask, folder, data, backups } = await launcher();
    const outside = join(data, 'outside.rulezero');
    writeFileSync(outside, 'outside');
    const paths = ['../outside.rulezero', '..\\outside.rulezero', outside, 'Pictures/../../outside.rulezero'];
    for (const path of [...paths, '../browser-key', 'C:a.rulezero', 'a\0.rulezero', 'notes.txt', '..', ''])
      for (const method of ['GET', 'PUT', 'DELETE'])
        expect((await ask(method, 'file', { folder, name: path })).status, `${method} ${path}`).toBe(400);
    for (const path of [data, backups, '..'])
      expect((await ask('PUT', 'file', { folder: path, name: 'outside.rulezero' })).status).toBe(404);
    expect(readFileSync(outside, 'utf8')).toBe('outside');
    expect(readdirSync(backups)).toEqual([name]);
  });

  test('an oversized body before it is sent, and one of no stated length', async () => {
    const { ask, folder, backups } = await launcher();
    const put = async (headers) => (await ask('PUT', 'file', { folder, name }, headers)).status;
    expect(await put({ 'content-length': MOST_FILE_BYTES + 1 })).toBe(413);
    expect(await put({ 'transfer-encoding': 'chunked', body: 'endless' })).toBe(411);
    expect(readFileSync(join(backups, name), 'utf8')).toBe('kept');
  });
});

test.skipIf(process.platform === 'win32')('no other user can read the key or a backup on disk', async () => {
  const { data, backups, keyedUrl } = await launcher();
  const redirect = writeRedirect(keyedUrl, data);
  expect(readFileSync(redirect, 'utf8')).toContain(`url=${keyedUrl}"`);
  for (const path of [data, backups, join(backups, name), join(data, 'browser-key'), redirect])
    expect(statSync(path).mode & 0o077, path).toBe(0);
});

describe('starting again', () => {
  test('keeps the key, which is each user’s own', async () => {
    const first = await launcher();
    first.stop();
    expect((await launcher(first.data, first.port)).keyedUrl).toBe(first.keyedUrl);
    expect(new URL((await launcher()).keyedUrl).hash).not.toBe(new URL(first.keyedUrl).hash);
  });

  test('while it runs gives the same address, but not to another user', async () => {
    const { data, port, keyedUrl } = await launcher();
    expect(await serveOnce(scratch(), data, port)).toEqual({ server: undefined, keyedUrl });
    await expect(serveOnce(scratch(), scratch(), port)).rejects.toThrow('or another user’s, is using port');
  });

  test('shows no key to a program that only claims to be the launcher', async () => {
    const heard = [];
    const other = createServer(({ url, headers }, response) => {
      heard.push(url, headers);
      response.setHeader('Server', 'rule-zero').end('yes');
    });
    await once(other.listen(0, '127.0.0.1'), 'listening');
    onTestFinished(() => other.close().closeAllConnections());
    const { port } = other.address();
    const data = scratch();
    await expect(serveOnce(scratch(), data, port)).rejects.toThrow('is using port');
    const key = readFileSync(join(data, 'browser-key'), 'utf8');
    expect(await provenKey(`http://127.0.0.1:${port}`, [key])).toBeUndefined();
    expect(JSON.stringify(heard)).not.toContain(key);
  });
});

test.each([
  ['win32', { APPDATA: 'Roaming' }, 'Roaming/Rule Zero'],
  ['darwin', {}, 'home/Library/Application Support/Rule Zero'],
  ['linux', {}, 'home/.config/Rule Zero'],
  ['linux', { XDG_CONFIG_HOME: 'settings' }, 'settings/Rule Zero'],
])('on %s with %o the data folder is the desktop’s', (platform, env, path) => {
  expect(userDataFolder(platform, env, 'home')).toBe(join(path));
});
