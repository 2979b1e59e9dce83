import { expect } from '@playwright/test';

export const campaignButton = (page, name = '') => page.getByRole('button', { name: `Campaign: ${name}` });

export const openScreen = (page, name) =>
  page.getByRole('navigation', { name: 'Screens' }).getByRole('button', { name, exact: true }).click();

/** From the first-run page or the New campaign dialog. `preset` is a title. */
export async function createCampaign(page, name, preset = undefined) {
  await page.getByLabel('Campaign name').fill(name);
  if (preset) await page.getByLabel('Rules preset').selectOption({ label: preset });
  await page.getByRole('button', { name: 'Create campaign' }).click();
  await expect(campaignButton(page, name)).toBeVisible();
}

export async function fromCampaignMenu(page, item) {
  await campaignButton(page).click();
  await page.getByRole('menuitem', { name: item }).click();
}

/** Returns the file's path. */
export const exportCampaign = (app) => app.savedFile(() => fromCampaignMenu(app.page, /^Export/));

/** From the first-run page. */
export async function importCampaign(app, path, timeout = 120_000) {
  await app.chooseFile(path, () => app.page.getByRole('button', { name: 'Import a campaign' }).click());
  await expect(campaignButton(app.page)).toBeVisible({ timeout });
}
