import { test as base, expect } from '@playwright/test';
import { findElectron } from '../../build/project';
import { launchApp, type App, type HostName } from '../support/app';

export { expect, type App };

export const test = base.extend<{
  /** Starts another app on an empty profile of its own. */
  newApp: () => Promise<App>;
  app: App;
}>({
  async newApp({}, use, info) {
    const host = info.project.name as HostName;
    info.skip(host === 'electron' && !findElectron(), 'Electron’s binary is absent.');
    const apps: App[] = [];
    await use(async () => {
      const app = await launchApp(host);
      apps.push(app);
      return app;
    });

    for (const [index, app] of apps.entries()) {
      if (info.status !== info.expectedStatus && app.isRunning) {
        await app.page.screenshot({ path: info.outputPath(`failed-${index + 1}.png`), timeout: 5000 }).catch(() => {});
      }
      await app.close();
    }
    expect(
      apps.flatMap((app) => app.problems),
      'errors and network requests',
    ).toEqual([]);
  },
  app: async ({ newApp }, use) => use(await newApp()),
  // Playwright's own `page` would be a blank one in another browser.
  page: ({ app }, use) => use(app.page),
});
