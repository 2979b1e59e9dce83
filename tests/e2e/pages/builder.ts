import { expect } from '@playwright/test';
import { openParty } from './party';

/** The builder, driven as a DM would. */
export function builderOf(page) {
  const dialog = page.getByRole('dialog', { name: /^(Build a character|Level up |Edit )/ });
  const field = (label) =>
    dialog
      .getByRole('combobox', { name: label, exact: true })
      .or(dialog.getByRole('spinbutton', { name: label, exact: true }));
  const button = (name) => dialog.getByRole('button', { name, exact: true });
  return {
    dialog,
    field,
    button,
    problems: dialog.getByRole('list', { name: 'Problems' }),
    figure: (key) => dialog.locator(`[data-figure=${key}] button`).first(),

    async start(name) {
      await openParty(page);
      await expect(page.getByRole('heading', { name: 'Party', level: 1 })).toBeVisible();
      await page.keyboard.press('c');
      await expect(field('Strength')).toBeVisible();
      await dialog.getByLabel('Name', { exact: true }).fill(name);
    },

    async setScores(scores) {
      for (const [ability, score] of Object.entries(scores)) await field(ability).fill(`${score}`);
    },

    async addFeat(name) {
      await button('Add a feat').click();
      await field('Feat').fill(name);
      await page.keyboard.press('Enter');
      await expect(button(`Remove ${name}`)).toBeVisible();
    },

    async save(action) {
      await button(action).click();
      await expect(dialog).toBeHidden();
    },
  };
}
