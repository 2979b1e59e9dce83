import { once } from 'node:events';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import sirv from 'sirv';
import { pageHeaders } from '../renderer/host/page-headers';

/** The browser keys IndexedDB by host and port: changing either loses every campaign. */
export const browserAddress = { host: '127.0.0.1', port: 23535 };

/** Marks this server's answers, so that a second launch can tell it from another program on the port. */
export const serverName = 'rule-zero';

/** Serves the built pages, and nothing else, on the loopback interface. Port 0 takes a free one. */
export async function servePages(folder: string, port = browserAddress.port) {
  // `dev` looks each file up on request, so a rebuild needs no restart.
  const files = sirv(folder, {
    dev: true,
    etag: true,
    setHeaders(response, path) {
      // An asset's name holds its hash.
      if (path.startsWith('/assets/')) response.setHeader('Cache-Control', 'max-age=31536000, immutable');
    },
  });
  const server = createServer((request, response) => {
    for (const [name, value] of Object.entries({ ...pageHeaders, Server: serverName })) response.setHeader(name, value);
    // Under any other name this would be another origin, with an empty database, or a site that rebound its DNS.
    if (request.headers.host !== host()) response.writeHead(403).end(`Open Rule Zero at http://${host()}/`);
    else if (request.method !== 'GET' && request.method !== 'HEAD') response.writeHead(405).end();
    else files(request, response);
  });
  const host = () => `${browserAddress.host}:${(server.address() as AddressInfo).port}`;
  await once(server.listen(port, browserAddress.host), 'listening');
  return { server, url: `http://${host()}/` };
}
