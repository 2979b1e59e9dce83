import { once } from 'node:events';
import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { _electron, expect } from '@playwright/test';
import { findElectron, root } from '../../build/project';
import { origin } from '../../electron/identity';
import { killProcess } from './chromium';
import { watchContext, type Launch, type Running } from './running';

export async function runOnElectron({ profile, report, prepare }: Launch): Promise<Running> {
  const executablePath = findElectron();
  // Without a path Playwright would start the download.
  if (!executablePath) throw new Error('Electron’s binary is absent.');
  const electron = await _electron.launch({
    executablePath,
    args: [root, `--user-data-dir=${profile}`],
    // On Linux Playwright would otherwise switch off the sandbox that the release workflow means to test.
    chromiumSandbox: Boolean(process.env.GITHUB_ACTIONS),
  });
  watchContext(electron.context(), origin, report);
  await prepare?.(electron.context());

  const dmPage = () => electron.windows().find((window) => window.url().includes('/index.html'));
  await expect.poll(dmPage, { timeout: 30_000 }).toBeDefined();

  return {
    page: dmPage()!,
    pages: () => electron.windows(),
    async kill() {
      const exited = once(electron.process(), 'exit');
      // On Windows the launched process is only a shell around the app.
      killProcess(await electron.evaluate(() => process.pid));
      await exited;
    },
    async savedFile(folder, action) {
      await electron.evaluate(({ dialog }, into) => {
        dialog.showSaveDialog = async (_window: unknown, options?: { defaultPath?: string }) => ({
          canceled: false,
          filePath: `${into}/${options?.defaultPath?.split(/[\\/]/).at(-1)}`,
        });
      }, folder);
      await action();
      const saved = () => readdirSync(folder).find((name) => !name.includes('.tmp-'));
      await expect.poll(saved).toBeDefined();
      return join(folder, saved()!);
    },
    async chooseFile(path, action) {
      await electron.evaluate(({ dialog }, chosen) => {
        dialog.showOpenDialog = async () => ({ canceled: false, filePaths: [chosen] });
      }, path);
      await action();
    },
  };
}
