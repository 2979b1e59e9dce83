import { once } from 'node:events';
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { request } from 'node:http';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { text } from 'node:stream/consumers';
import { afterAll, describe, expect, test } from 'vitest';
import { servePages } from '../../build/server';
import { pageResponse } from '../../electron/sessions';

const folder = mkdtempSync(join(tmpdir(), 'rule-zero-'));
const pages = join(folder, 'pages');
mkdirSync(join(pages, 'assets'), { recursive: true });
writeFileSync(join(pages, 'index.html'), 'page');
writeFileSync(join(pages, 'assets/worker.js'), 'worker');
writeFileSync(join(folder, 'outside.txt'), 'outside');
const outsidePaths = ['/../outside.txt', '/%2e%2e/outside.txt', '/..%2foutside.txt', '/..%5coutside.txt', '/%'];

const { server, url } = await servePages(pages, join(folder, 'data'), 0);
afterAll(() => {
  server.close();
  rmSync(folder, { recursive: true });
});

async function get(path, options = {}) {
  const [response] = await once(request(url, { path, ...options }).end(), 'response');
  return { status: response.statusCode, headers: response.headers, body: await text(response) };
}

describe('the browser host’s server', () => {
  test('listens on loopback only', () => {
    expect(server.address().address).toBe('127.0.0.1');
  });

  test('sends the policy with the page and with the worker’s script', async () => {
    for (const [path, body] of Object.entries({ '/': 'page', '/assets/worker.js': 'worker' })) {
      const headers = { 'content-security-policy': expect.stringContaining("default-src 'none'; script-src 'self';") };
      expect(await get(path)).toMatchObject({ status: 200, body, headers });
    }
  });

  test('lets only the worker connect, and only to the backups', async () => {
    const policyOf = async (path) => (await get(path)).headers['content-security-policy'];
    expect(await policyOf('/')).not.toContain('connect-src');
    expect((await policyOf('/assets/worker.js')).split('; ')).toContain(`connect-src ${url}backups/`);
  });

  test('refuses another host name, and gives the right address', async () => {
    const answer = await get('/', { headers: { host: `localhost:${server.address().port}` } });
    expect(answer).toMatchObject({ status: 403, body: `Open Rule Zero at ${url}` });
  });

  test('only reads', async () => {
    expect((await get('/', { method: 'POST' })).status).toBe(405);
  });

  test.each(outsidePaths)('does not serve %s', async (path) => {
    expect((await get(path)).status).toBe(404);
  });
});

describe('the desktop’s scheme', () => {
  test('serves a built file with its type and the policy', async () => {
    const response = await pageResponse(pages, 'rule-zero://app/assets/worker.js');
    expect(await response.text()).toBe('worker');
    expect(response.headers.get('content-type')).toBe('text/javascript');
    expect(response.headers.get('content-security-policy')).toContain("default-src 'none'");
  });

  test.each(outsidePaths)('does not serve %s', async (path) => {
    expect((await pageResponse(pages, `rule-zero://app${path}`)).status).toBe(404);
  });
});
