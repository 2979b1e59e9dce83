import { expect, test } from './fixtures';
import { expectAccessible } from './pages/accessibility';
import { createCampaign } from './pages/campaigns';

test('About shows the notices, and the Open Game License or that this copy lacks it', async ({ page }) => {
  const about = page.getByRole('dialog', { name: 'About Rule Zero' });
  await page.route('**/open-game-license.js', (route) => route.fulfill({ status: 404 }));
  await page.getByRole('button', { name: 'About' }).click();
  await expect(about).toContainText('Unearthed Arcana Copyright 2004');
  await expect(about).toContainText('without the text of the Open Game License');
  await expectAccessible(page);

  const body = `export default 'A <b>placeholder</b> for the licence.';`;
  await page.route('**/open-game-license.js', (route) => route.fulfill({ contentType: 'text/javascript', body }));
  await page.reload();
  await createCampaign(page, 'Barrow Moor');
  await page.getByRole('button', { name: 'About' }).click();
  await about.getByRole('radio', { name: 'Open Game License' }).check();
  await expect(about).toContainText('A <b>placeholder</b> for the licence.');
  await expect(about).not.toContainText('without the text');
});
