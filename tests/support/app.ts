import { mkdtempSync } from 'node:fs';
import { rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { expect, type Page } from '@playwright/test';
import { ensureBuilt, pagesFolder } from '../../build/project';
import { servePages } from '../../build/server';
import { runInBrowser } from './browser-host';
import { runOnElectron } from './real-electron';
import type { Action, Launch, Running } from './running';
import { runOnStandIn } from './stand-in/driver';

/** `desktop` is the built main and preload on the stand-in; `electron` is the real thing. */
export type HostName = 'browser' | 'desktop' | 'electron';

/** Builds if need be, and starts the app on an empty profile. Outside a test, remember to `close` it. */
export async function launchApp(host: HostName = 'browser', { prepare }: Pick<Launch, 'prepare'> = {}) {
  ensureBuilt();
  const app = new App(host, prepare);
  await app.reopen().catch(async (error) => {
    await app.close();
    throw new Error([error.message, ...app.problems].join('\n'), { cause: error });
  });
  return app;
}

/** A test types sooner than a person can, before the page has all that its keys open. */
export const whenReady = (page: Page) => page.locator('.app[aria-busy=false]').waitFor({ timeout: 120_000 });

/** The built app with a profile of its own on disk, driven in the same way on every host. */
export class App {
  /** Uncaught errors of the pages, the worker and main, and network requests. A test that expects one empties this. */
  readonly problems: string[] = [];
  readonly folder = mkdtempSync(join(tmpdir(), 'rule-zero-'));
  /** Stands for the user's data folder, on every host. `Backups` is in it. */
  readonly profile = join(this.folder, 'profile');
  #running: Running | undefined;
  /** It outlives a kill, since another port would be another database. */
  #served: Awaited<ReturnType<typeof servePages>> | undefined;

  constructor(
    readonly host: HostName,
    public prepare?: Launch['prepare'],
  ) {}

  get #run() {
    if (!this.#running) throw new Error('The app is not running; reopen it first.');
    return this.#running;
  }

  get isRunning() {
    return this.#running !== undefined;
  }

  /** The DM's page. After `reopen` it is a new one. */
  get page() {
    return this.#run.page;
  }

  /** The stand-in's displays and windows, on the `desktop` host only. */
  get standIn() {
    if (!this.#run.standIn) throw new Error('Only the desktop host has a stand-in.');
    return this.#run.standIn;
  }

  /** Waits for the players' window, which the DM's page must have opened. */
  playersPage() {
    return this.#pageOf('players.html');
  }

  /** The desktop's hidden storage window. */
  storagePage() {
    return this.#pageOf('storage.html');
  }

  /** Runs an action that saves a file, such as a click on Export, and returns the file's path. */
  savedFile(action: Action) {
    return this.#run.savedFile(mkdtempSync(join(this.folder, 'saved-')), action);
  }

  /** Runs an action that asks for a file, and picks this one. */
  chooseFile(path: string, action: Action) {
    return this.#run.chooseFile(path, action);
  }

  /** SIGKILL: nothing gets a chance to flush. */
  async kill() {
    const running = this.#running;
    this.#running = undefined;
    await running?.kill();
  }

  /** Starts the app again on the same profile, killing it first if it is running, and returns the DM's page. */
  async reopen() {
    await this.kill();
    let running: Running | undefined = undefined;
    const launch: Launch = {
      profile: this.profile,
      prepare: this.prepare,
      // What a run says while it is being killed is no fault.
      report: (problem) => running === this.#running && this.problems.push(problem),
    };
    if (this.host === 'browser') {
      running = await runInBrowser(await this.startLauncher(), launch);
    } else {
      running = await (this.host === 'desktop' ? runOnStandIn : runOnElectron)(launch);
    }
    this.#running = running;
    await whenReady(running.page);
    return running.page;
  }

  /** Starts the browser host's server, unless it is running, and returns the address that it would open. */
  async startLauncher() {
    if (!this.#served?.server.listening)
      this.#served = await servePages(pagesFolder, this.profile, this.#served ? +new URL(this.#served.url).port : 0);
    return this.#served.keyedUrl;
  }

  stopLauncher() {
    this.#served?.server.close().closeAllConnections();
  }

  async close() {
    await this.kill();
    this.stopLauncher();
    await rm(this.folder, { recursive: true, force: true, maxRetries: 5 });
  }

  async #pageOf(file: string) {
    const find = () => this.#run.pages().find((page) => page.url().endsWith(`/${file}`));
    await expect.poll(() => find() !== undefined, { message: `${file} is open`, intervals: [25] }).toBe(true);
    const page = find()!;
    await page.waitForLoadState();
    return page;
  }
}
