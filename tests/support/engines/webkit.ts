import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { expect } from '@playwright/test';
import { mapValues, withTimeout } from 'es-toolkit';
import { Builder } from 'selenium-webdriver';
import { waitForServer } from 'selenium-webdriver/http/util.js';
import { findFreePort } from 'selenium-webdriver/net/portprober.js';
import { viewport } from '../chromium';
import { onPath, type Engine } from './engine';

/** WebKitGTK, which is Safari's engine, on a virtual display. */
export const webkit: Engine = {
  installed: Boolean(onPath('WebKitWebDriver') && onPath('xvfb-run')),
  keepsSiteData: false,
  async launch(profile) {
    const port = await findFreePort('127.0.0.1');
    const screen = `--server-args=-screen 0 ${viewport.width}x${viewport.height + 100}x24`;
    // In a process group of its own, so that the display and the browser end with it.
    const server = spawn('xvfb-run', ['--auto-servernum', screen, 'WebKitWebDriver', `--port=${port}`], {
      env: { PATH: process.env.PATH, HOME: profile, LANG: 'C.UTF-8', WEBKIT_DISABLE_COMPOSITING_MODE: '1' },
      stdio: 'ignore',
      detached: true,
    });
    const exited = once(server, 'exit');
    const stop = () => (process.kill(-server.pid), exited);
    try {
      const url = `http://127.0.0.1:${port}`;
      await waitForServer(url, 60_000);
      const driver = await new Builder().usingServer(url).forBrowser('MiniBrowser').build();
      await driver.manage().window().setRect(viewport);
      const windows = new Set([await driver.getWindowHandle()]);
      const calls = {
        goto: (address) => driver.get(address),
        async useWindow(index) {
          await expect(async () => {
            for (const handle of await driver.getAllWindowHandles()) windows.add(handle);
            expect(windows.size).toBeGreaterThan(index);
          }).toPass({ timeout: 30_000 });
          await driver.switchTo().window([...windows][index]);
        },
        click: (xpath) => driver.findElement({ xpath }).click(),
        type: (keys) => driver.actions().sendKeys(keys).perform(),
        pickFile: (xpath, path) => driver.findElement({ xpath }).sendKeys(path),
        evaluate: (script, argument) => driver.executeScript(script, argument),
        screenshot: async () => Buffer.from(await driver.takeScreenshot(), 'base64'),
      };
      // A call that hangs must still let the test end the processes.
      const limited =
        (call, name) =>
        (...inputs) =>
          withTimeout(() => call(...inputs), 30_000).catch((cause) =>
            Promise.reject(new Error(`WebKit’s ${name}: ${cause.message}`, { cause })),
          );
      return { ...mapValues(calls, limited), quit: () => limited(() => driver.quit(), 'quit')().finally(stop) };
    } catch (error) {
      await stop();
      throw error;
    }
  },
};
