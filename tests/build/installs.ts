// `npm run test:install`. It needs the npm registry, and the git URL installs what is committed.
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { expect } from '@playwright/test';
import { root } from '../../build/project';
import { campaignButton } from '../e2e/pages/campaigns';
import { launchChromium } from '../support/chromium';
import { install, pack, whileServing } from './install';

const folder = mkdtempSync(join(tmpdir(), 'rule-zero-'));
try {
  const sources = { tarball: (await pack(folder)).tarball, git: `git+${pathToFileURL(root)}` };
  for (const [source, spec] of Object.entries(sources)) {
    const home = join(folder, source);
    await whileServing(await install(spec, home), home, async (url) => {
      const { context, kill } = await launchChromium(join(home, 'profile'));
      try {
        const page = await context.newPage();
        await page.goto(url);
        await page.getByRole('button', { name: 'Open the sample campaign' }).click();
        await expect(campaignButton(page)).toBeVisible({ timeout: 30_000 });
      } finally {
        await kill();
      }
    });
    console.log(`Installed from ${source}, rule-zero opens the sample campaign.`);
  }
} finally {
  rmSync(folder, { recursive: true, force: true, maxRetries: 5 });
}
