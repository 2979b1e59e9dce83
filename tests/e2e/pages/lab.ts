import { expect } from '@playwright/test';
import { openScreen } from './campaigns';

export function labOf(page) {
  const lab = {
    results: page.getByRole('table', { name: 'Results' }),
    verdict: page.getByRole('main').getByRole('status'),
    playButton: page.getByRole('button', { name: 'Play the fights' }),
    open: () => openScreen(page, 'Rules lab'),
    async start(fights) {
      await page.getByLabel('Fights', { exact: true }).fill(`${fights}`);
      await lab.playButton.click();
    },
    /** Waits for the last fight. */
    async play(fights) {
      await lab.start(fights);
      await expect(lab.results.getByRole('columnheader').last()).toContainText(
        `${fights.toLocaleString('en')} fights`,
        { timeout: 80_000 },
      );
      await expect(lab.playButton).toBeVisible({ timeout: 80_000 });
    },
  };
  return lab;
}
