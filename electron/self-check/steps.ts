// The self-check's steps, which are the same on every host.
import { mkdtempSync } from 'node:fs';
import { rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { TimeoutError, withTimeout } from 'es-toolkit';
import type { Query } from './query';

/** One run of the app. */
export interface CheckedApp {
  /** The text of the element, or null while it, or its page, is not there. */
  ask(query: Query): Promise<string | null>;
  /** Quits as a user would, and resolves once the process has gone. */
  quit(): Promise<void>;
  kill(): Promise<void>;
}

const dm = (selector: string, text?: string): Query => ({ page: 'dm', selector, text });
const button = (text: string) => dm('button', text);
const activeRow = dm('[role=grid] [aria-current=true] .name');
const playersSwitch = dm('.switch label', 'Players’ screen');
const playersRow: Query = { page: 'players', selector: '[aria-label=Order] .name' };

export const scratchFolder = () => mkdtempSync(join(tmpdir(), 'rule-zero-self-check-'));

/** Windows keeps a file that is still open, and a leftover in the temporary folder is no failure. */
export const removeScratch = (folder: string) =>
  rm(folder, { recursive: true, force: true, maxRetries: 5 }).catch(() => {});

/** Prints each step's result, and resolves to whether all passed. `open` starts the app on one scratch profile. */
export async function runSteps(open: () => Promise<CheckedApp>, { print = console.log, patience = 60_000 } = {}) {
  let app: CheckedApp | undefined;
  let active = '';

  const within = <Value>(work: () => Promise<Value>, problem: string) =>
    withTimeout(work, patience).catch((error: Error) => {
      throw error instanceof TimeoutError ? new Error(problem) : error;
    });
  const ask = (query: Query) => within(() => app!.ask(query), 'The app stopped answering.');

  async function until<Value>(problem: string, look: () => Promise<Value | null | false>) {
    for (const end = Date.now() + patience; Date.now() < end; await sleep(100)) {
      const found = await look();
      if (found !== null && found !== false) return found;
    }
    throw new Error(problem);
  }
  const click = (query: Query) => until(`“${query.text}” did not appear.`, () => ask({ ...query, click: true }));

  const steps: Record<string, () => Promise<unknown>> = {
    async 'Open the app on a scratch profile'() {
      app = await open();
      await until('The first page did not appear.', () => ask(button('Open the sample campaign')));
    },
    async 'Start the sample’s fight'() {
      await click(button('Open the sample campaign'));
      await click(button('Start the fight'));
      await click(button('Roll for me'));
      active = await until('Nobody’s turn began.', () => ask(activeRow));
    },
    async 'Play a turn'() {
      await click(button('Next turn'));
      active = await until('The turn did not pass.', async () => {
        const now = await ask(activeRow);
        return now !== active && now;
      });
    },
    async 'Open the players’ window'() {
      await click(playersSwitch);
      await until('The players’ window did not show the fight.', async () => {
        // With one display the app asks first.
        await ask({ ...dm('dialog button[type=submit]'), click: true });
        return ask(playersRow);
      });
    },
    Quit: () => within(() => app!.quit(), 'The app was still running after it was told to quit.'),
    async 'Open it again'() {
      app = await open();
      await until('The fight did not reopen.', () => ask(button('Next turn')));
    },
    async 'Find the turn kept'() {
      const found = await until('It is nobody’s turn.', () => ask(activeRow));
      if (found !== active) throw new Error(`It was ${active}’s turn, and is now ${found}’s.`);
    },
  };

  let passed = true;
  for (const [name, step] of Object.entries(steps)) {
    try {
      if (passed) await step();
      print(`${passed ? 'ok     ' : 'skipped'} ${name}`);
    } catch (error) {
      passed = false;
      print(`FAILED  ${name}: ${(error as Error).message}`);
    }
  }
  // An app that is killed would leave its helper processes writing to the scratch profile.
  if (app) await within(() => app!.quit(), '').catch(() => app!.kill());
  print(`The self-check ${passed ? 'passed' : 'failed'}.`);
  return passed;
}
