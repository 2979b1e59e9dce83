import type { BrowserContext, Page } from '@playwright/test';
import type { BirpcReturn } from 'birpc';
import type { MainCalls } from './stand-in/protocol';

export type Action = () => Promise<unknown>;

/** One run of the app on one host, from its start to its end. */
export interface Running {
  page: Page;
  /** Every open page, the hidden ones too. */
  pages(): Page[];
  standIn?: BirpcReturn<MainCalls>;
  /** Runs the action, saves the file that it offers into the folder, and returns its path. */
  savedFile(folder: string, action: Action): Promise<string>;
  chooseFile(path: string, action: Action): Promise<void>;
  kill(): Promise<void>;
}

export interface Launch {
  profile: string;
  /** Takes whatever should fail a test. */
  report(problem: string): void;
  /** Runs before the DM's page loads, to add init scripts or listeners. */
  prepare?(context: BrowserContext): Promise<unknown>;
}

/** Reports uncaught errors, forwarded worker errors, and any request that is not for the app's own files. */
export function watchContext(context: BrowserContext, origin: string, report: Launch['report']) {
  context.on('weberror', (event) => report(event.error().stack || event.error().message));
  context.on('console', (message) => {
    if (message.type() === 'error' && message.text().includes('Content Security Policy')) report(message.text());
  });
  context.on('request', (request) => {
    const url = request.url();
    if (!url.startsWith(origin) && !/^(blob|data):/.test(url)) report(`A network request was made: ${url}`);
  });
}
