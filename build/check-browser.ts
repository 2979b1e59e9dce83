// The self-check in the browser host. It drives an installed Chromium over the DevTools protocol, on a private pipe.
import { spawn } from 'node:child_process';
import { EventEmitter, once } from 'node:events';
import { join } from 'node:path';
import type { Readable, Writable } from 'node:stream';
import { causeIn } from '../electron/app-process';
import { scriptFor, showsPage } from '../electron/self-check/query';
import { removeScratch, runSteps, scratchFolder, type CheckedApp } from '../electron/self-check/steps';
import { installedChromium } from './installed-chromium';
import { pagesFolder } from './project';
import { servePages } from './server';

function switches(profile: string, shown: boolean) {
  const { DISPLAY, WAYLAND_DISPLAY } = process.env;
  const hasDisplay = process.platform !== 'linux' || DISPLAY || WAYLAND_DISPLAY;
  return [
    `--user-data-dir=${profile}`,
    '--remote-debugging-pipe',
    '--window-size=1440,900',
    '--no-first-run',
    '--no-default-browser-check',
    '--disable-background-networking',
    '--disable-component-update',
    // Neither keychain is asked for a password.
    '--password-store=basic',
    '--use-mock-keychain',
    ...(shown && hasDisplay ? [] : ['--headless']),
    // As root, which it is in a container, Chromium starts no other way.
    ...(process.getuid?.() === 0 ? ['--no-sandbox'] : []),
  ];
}

async function openBrowser(url: string, profile: string, shown: boolean): Promise<CheckedApp> {
  const program = installedChromium();
  if (!program) throw new Error('It needs Chrome, Edge or Chromium. Install one, or name it in RULE_ZERO_BROWSER.');
  const child = spawn(program, [...switches(profile, shown), 'about:blank'], {
    stdio: ['ignore', 'ignore', 'pipe', 'pipe', 'pipe'],
  });
  const [, , errors, toBrowser, fromBrowser] = child.stdio as [null, null, Readable, Writable, Readable];
  let output = '';
  errors.on('data', (text) => (output += text));
  const exited = once(child, 'exit');
  const stopped = exited.then(() => Promise.reject(new Error(causeIn(output) ?? 'The browser stopped.')));
  for (const pipe of [toBrowser, fromBrowser]) pipe.on('error', () => {});

  const replies = new EventEmitter();
  let unread = '';
  fromBrowser.setEncoding('utf8').on('data', (text: string) => {
    const messages = (unread + text).split('\0');
    unread = messages.pop() ?? '';
    for (const { id, result } of messages.map((message) => JSON.parse(message))) replies.emit(String(id), result);
  });
  let lastId = 0;
  /** Resolves to undefined if the call is refused, as it is while a page is loading. */
  async function call<Reply>(method: string, params = {}, sessionId?: string): Promise<Reply | undefined> {
    toBrowser.write(`${JSON.stringify({ id: ++lastId, method, params, sessionId })}\0`);
    const [reply] = await Promise.race([once(replies, String(lastId)), stopped]);
    return reply;
  }

  // The address holds the key to the backups, so it stays off the command line.
  await call('Target.createTarget', { url });
  const sessions = new Map<string, string | undefined>();
  return {
    async ask(query) {
      const targets = await call<{ targetInfos: { targetId: string; type: string; url: string }[] }>(
        'Target.getTargets',
      );
      const { targetId } =
        targets?.targetInfos.find(
          (each) => each.type === 'page' && each.url.startsWith('http:') && showsPage(each.url, query.page),
        ) ?? {};
      if (!targetId) return null;
      if (!sessions.get(targetId)) {
        const attached = await call<{ sessionId: string }>('Target.attachToTarget', { targetId, flatten: true });
        sessions.set(targetId, attached?.sessionId);
      }
      const script = { expression: scriptFor(query), userGesture: true };
      const reply = await call<{ result: { value?: string | null } }>(
        'Runtime.evaluate',
        script,
        sessions.get(targetId),
      );
      return reply?.result.value ?? null;
    },
    async quit() {
      call('Browser.close').catch(() => {});
      await exited;
    },
    async kill() {
      child.kill('SIGKILL');
      await exited;
    },
  };
}

/** A free port, a data folder and a browser profile of its own keep it away from the user's campaigns and backups. */
export async function checkBrowser(shown: boolean) {
  const scratch = scratchFolder();
  const { server, keyedUrl } = await servePages(pagesFolder, join(scratch, 'data'), 0);
  const passed = await runSteps(() => openBrowser(keyedUrl, join(scratch, 'profile'), shown));
  server.close();
  await removeScratch(scratch);
  return passed;
}
