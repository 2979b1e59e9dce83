// Runs the built main bundle in a process of its own, and puts a real Chromium page behind each of its windows.
import { fork } from 'node:child_process';
import { EventEmitter, once } from 'node:events';
import { existsSync, readFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { expect, type BrowserContext, type Page } from '@playwright/test';
import { createBirpc } from 'birpc';
import { root } from '../../../build/project';
import { origin } from '../../../electron/identity';
import { launchChromium, viewport } from '../chromium';
import { watchContext, type Launch, type Running } from '../running';
import { packing, preloadScript } from './preload-scope.js';
import { isStandInMessage, type ChromiumCalls, type MainCalls } from './protocol';

/** Chromium cannot register a scheme, so this origin stands for the app's. Its requests never leave the driver. */
const pageOrigin = 'http://rule-zero.localhost';
const toAppUrl = (url: string) => url.replace(pageOrigin, origin);
const isDmPage = (url: string) => url.endsWith('/index.html');
const { pack, unpack } = packing();
/** Messages in one delivery, which Chromium's debugging protocol limits in size. */
const MOST_AT_ONCE = 4;
const here = (file: string) => pathToFileURL(join(import.meta.dirname, file)).href;

type PickPath = (defaultPath: string | undefined) => string;

declare global {
  function standInFromMain(messages: [string, unknown[]][]): void;
}

/** Starts the main process. Chromium starts with its first window, in whichever profile main has by then chosen. */
export function startStandIn({ profile, report, prepare }: Launch, args: string[], env: NodeJS.ProcessEnv) {
  const child = fork(join(root, 'dist/main/main.js'), args, {
    cwd: root,
    // This is the structured clone, as in Electron's IPC.
    serialization: 'advanced',
    execArgv: ['--import', 'tsx', '--import', here('register.js')],
    env: { ...env, STAND_IN_PROFILE: profile, STAND_IN_MODULE: here('electron.ts') },
    stdio: ['ignore', 'inherit', 'pipe', 'ipc'],
  });
  const exited = once(child, 'exit');
  child.stderr?.on('data', (text) => report(`Main process: ${text}`));

  let launching: ReturnType<typeof launchChromium> | undefined;
  const events = new EventEmitter();
  const contexts = new Map<string, Promise<BrowserContext>>();
  const windows = new Map<number, { page: Promise<Page>; outbox: [string, unknown[]][]; sending: Promise<unknown> }>();
  const pages = new Set<Page>();
  let dmPage: Page | undefined;
  let pickPath: PickPath | undefined;

  async function openPartition(partition: string, userData: string) {
    const { context: onDisk, browser } = await (launching ??= launchChromium(join(userData, 'chromium')));
    const context = partition.startsWith('persist:') ? onDisk : await browser.newContext({ viewport });
    watchContext(context, pageOrigin, report);
    await prepare?.(context);
    await context.route('**', async (route) => {
      const response = await main.fetch(partition, toAppUrl(route.request().url())).catch(() => null);
      await (response ? route.fulfill({ ...response, body: Buffer.from(response.body) }) : route.abort()).catch(
        () => {},
      );
    });
    return context;
  }

  async function openPage(
    id: number,
    { url, partition, preload, argv, userData }: Parameters<ChromiumCalls['load']>[1],
  ) {
    if (!contexts.has(partition)) contexts.set(partition, openPartition(partition, userData));
    const page = await (await contexts.get(partition)!).newPage();
    if (isDmPage(url)) dmPage = page;
    // A partition's pages are tabs of one window, and a tab that is behind another is painted once a second.
    await dmPage?.bringToFront().catch(() => {});
    pages.add(page);
    await page.exposeBinding('standInToMain', ({ frame }, kind: string, channel: string, args: unknown[]) =>
      (kind === 'send' ? main.ipcSend.asEvent : main.ipcInvoke)(id, toAppUrl(frame.url()), channel, unpack(args)),
    );
    await page.addInitScript(preloadScript(readFileSync(preload, 'utf8'), argv));
    page.on('crash', () => main.pageCrashed(id).catch(() => {}));
    page.on('close', () => {
      pages.delete(page);
      main.pageClosed(id).catch(() => {});
    });
    return page;
  }

  const calls: ChromiumCalls = {
    async load(id, options) {
      const opening = openPage(id, options);
      windows.set(id, { page: opening, outbox: [], sending: opening });
      const page = await opening;
      await page.goto(options.url.replace(origin, pageOrigin));
      if (isDmPage(options.url)) events.emit('dm-page', page);
    },
    reload: async (id) => void (await (await windows.get(id)?.page)?.reload()),
    evaluate: async (id, code) => (await windows.get(id)?.page)?.evaluate(code),
    close: async (id) => (await windows.get(id)?.page)?.close(),
    send(id, channel, args) {
      const window = windows.get(id);
      if (!window) return;
      window.outbox.push([channel, pack(args)]);
      // One delivery at a time keeps the order. As in Electron, a message to a page that is going away is lost.
      window.sending = window.sending
        .then(async () => {
          const messages = window.outbox.splice(0, MOST_AT_ONCE);
          if (messages.length > 0) await (await window.page).evaluate((all) => standInFromMain(all), messages);
        })
        .catch(() => {});
    },
    async chooseFile(defaultPath) {
      const path = pickPath?.(defaultPath);
      pickPath = undefined;
      events.emit('dialog', path);
      return path;
    },
  };
  const main = createBirpc<MainCalls, ChromiumCalls>(calls, {
    post: (message) => child.send({ standIn: message }, () => {}),
    on: (receive) => child.on('message', (message) => isStandInMessage(message) && receive(message.standIn)),
    timeout: -1,
  });
  void exited.then(() => main.$close());

  async function kill() {
    const chromium = await launching;
    child.kill('SIGKILL');
    await Promise.all([exited, chromium?.kill()]);
  }

  async function answerDialog(pick: PickPath, action: () => Promise<unknown>) {
    pickPath = pick;
    const [[path]] = await Promise.all([once(events, 'dialog'), action()]);
    return path as string;
  }

  return { child, exited, main, events, pages, kill, answerDialog };
}

export async function runOnStandIn(launch: Launch): Promise<Running> {
  // Playwright and the AppImage both pass this switch.
  const { exited, main, events, pages, kill, answerDialog } = startStandIn(launch, ['--no-sandbox'], {
    PATH: process.env.PATH,
  });
  const opened = once(events, 'dm-page', { signal: AbortSignal.timeout(60_000) }).catch(() => []);
  const [page] = await Promise.race([opened, exited.then(() => [])]);
  if (!page) {
    await kill();
    throw new Error('The main process did not open the DM’s window.');
  }

  return {
    page,
    pages: () => [...pages],
    standIn: main,
    kill,
    async savedFile(folder, action) {
      const path = await answerDialog((defaultPath = 'file') => join(folder, basename(defaultPath)), action);
      await expect.poll(() => existsSync(path), { timeout: 60_000 }).toBe(true);
      return path;
    },
    chooseFile: async (path, action) => void (await answerDialog(() => path, action)),
  };
}
