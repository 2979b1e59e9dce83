import { readFile } from 'node:fs/promises';
import { extname, join } from 'node:path';
import { lookup } from 'mrmime';
import { pageHeaders } from '#renderer/host/page-headers';
import type { ElectronApi } from './api';
import { campaignPartition, isOwnUrl, playersPartition, scheme } from './identity';

/** Gives each partition the app's own pages and nothing else: no network, no permission, no dictionary download. */
export function secureSessions({ app, session }: ElectronApi) {
  const root = join(app.getAppPath(), 'dist/renderer');
  const partitions = [campaignPartition, playersPartition].map((name) => session.fromPartition(name));
  for (const own of partitions) {
    own.protocol.handle(scheme, ({ url }) => pageResponse(root, url));
    own.webRequest.onBeforeRequest(({ url }, answer) =>
      answer({ cancel: !isOwnUrl(url) && !/^(blob|data|devtools):/.test(url) }),
    );
    own.setPermissionRequestHandler((_contents, _permission, answer) => answer(false));
    own.setPermissionCheckHandler(() => false);
  }
  // A spellchecker that is only switched off still downloads the dictionary of each language that it has.
  for (const own of [session.defaultSession, ...partitions]) {
    own.setSpellCheckerLanguages([]);
    own.setSpellCheckerEnabled(false);
  }
}

export async function pageResponse(root: string, url: string) {
  // Parsing resolves every `..`, and the path is never decoded, so it cannot leave the root.
  const { pathname } = new URL(url);
  const isBuildFile = isOwnUrl(url) && /^(\/[\w-][\w.-]*)+$/.test(pathname);
  const body = isBuildFile ? await readFile(join(root, pathname)).catch(() => null) : null;
  if (!body) return new Response('Not found', { status: 404, headers: pageHeaders });
  const type = lookup(extname(pathname)) ?? 'application/octet-stream';
  return new Response(body, { headers: { ...pageHeaders, 'Content-Type': type } });
}
