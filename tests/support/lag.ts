import { setTimeout as sleep } from 'node:timers/promises';
import type { BrowserContext, Page } from '@playwright/test';

/** A slow machine: from the next load on, each script and each message to the service is late by half to all of `most` ms. */
export async function lag(context: BrowserContext, most: number) {
  await context.route('**/assets/*.js', async (route) => {
    await sleep((most * (1 + Math.random())) / 2);
    await route.continue().catch(() => {});
  });
  await context.addInitScript((most) => {
    const post = MessagePort.prototype.postMessage;
    // A test may fake the clock later on.
    const { setTimeout } = window;
    let queue: Promise<unknown> = Promise.resolve();
    const late: (() => void)[] = [];
    // A message that was posted arrives, however late, even if its page is gone.
    addEventListener('pagehide', () => late.splice(0).forEach((send) => send()));
    MessagePort.prototype.postMessage = function (...message: [unknown]) {
      const due = new Promise((done) => setTimeout(done, (most * (1 + Math.random())) / 2));
      late.push(() => post.apply(this, message));
      queue = Promise.all([queue, due]).then(() => late.shift()?.());
    };
  }, most);
}

/** From the next load on, requests that hold this word reach the service only once Enter has been pressed. */
export const holdUntilEnter = (page: Page, word: string) =>
  page.addInitScript((word) => {
    const entered = new Promise((done) => addEventListener('keyup', ({ key }) => key === 'Enter' && done(key)));
    const post = MessagePort.prototype.postMessage;
    MessagePort.prototype.postMessage = function (...message: [unknown]) {
      if (JSON.stringify(message[0]).includes(`"${word}"`)) void entered.then(() => post.apply(this, message));
      else post.apply(this, message);
    };
  }, word);
