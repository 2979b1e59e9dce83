import { once } from 'node:events';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import sirv from 'sirv';
import { backupsPath, withKey } from '../renderer/browser-host/launcher-protocol';
import { pageHeaders } from '../renderer/host/page-headers';
import { backupRoutes } from './backup-routes';
import { launcherKey } from './data-folder';

/** The browser keys IndexedDB by host and port: changing either loses every campaign. */
export const browserAddress = { host: '127.0.0.1', port: 23535 };

/** Marks this server's answers, so that a second launch can tell it from another program on the port. */
export const serverName = 'rule-zero';

/**
 * Serves the built pages, and the backups of `dataFolder`, on the loopback interface. Port 0 takes a free one.
 * A page that is opened at `keyedUrl` can reach the backups.
 */
export async function servePages(pages: string, dataFolder: string, port = browserAddress.port) {
  const server = createServer();
  await once(server.listen(port, browserAddress.host), 'listening');
  const host = `${browserAddress.host}:${(server.address() as AddressInfo).port}`;
  const origin = `http://${host}`;
  // Made only once the port is held, so that two launches at once cannot each make a key.
  const key = launcherKey(dataFolder);
  const backups = backupRoutes({ dataFolder, key, origin });
  const workerPolicy = `${pageHeaders['Content-Security-Policy']}; connect-src ${origin}${backupsPath}`;
  // `dev` looks each file up on request, so a rebuild needs no restart.
  const files = sirv(pages, {
    dev: true,
    etag: true,
    setHeaders(response, path) {
      // An asset's name holds its hash.
      if (path.startsWith('/assets/')) response.setHeader('Cache-Control', 'max-age=31536000, immutable');
    },
  });

  server.on('request', (request, response) => {
    for (const [name, value] of Object.entries({ ...pageHeaders, Server: serverName })) response.setHeader(name, value);
    if (request.url?.startsWith('/assets/worker')) response.setHeader('Content-Security-Policy', workerPolicy);
    // Under any other name this would be another origin, with an empty database, or a site that rebound its DNS.
    if (request.headers.host !== host) response.writeHead(403).end(`Open Rule Zero at ${origin}/`);
    else if (request.url?.startsWith(backupsPath)) void backups(request, response);
    else if (request.method !== 'GET' && request.method !== 'HEAD') response.writeHead(405).end();
    else files(request, response);
  });
  return { server, url: `${origin}/`, keyedUrl: withKey(`${origin}/`, key) };
}
