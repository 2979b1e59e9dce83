import { expect } from '@playwright/test';

/** The House rules screen. Rules are named by their titles. */
export function houseRulesPage(page) {
  const list = page.getByRole('region', { name: 'Catalogue' });
  const pending = page.getByRole('region', { name: 'Changes not yet applied' });
  const screen = {
    list,
    pending,
    detail: page.getByRole('article'),
    async open() {
      await page.getByRole('navigation', { name: 'Screens' }).getByRole('button', { name: 'House rules' }).click();
      await expect(list.getByRole('switch').first()).toBeVisible();
    },
    select: (title) => list.getByRole('button', { name: title, exact: true }).click(),
    switchOf: (title) => list.getByRole('switch', { name: title, exact: true }),
    /** Fills in one of the selected rule's settings: a switch with a boolean, a list with an option's label. */
    async set(label, value) {
      const field = screen.detail.getByLabel(label, { exact: typeof value !== 'string' });
      if (typeof value === 'boolean') return field.setChecked(value);
      if (await field.evaluate((element) => element.tagName === 'SELECT')) return field.selectOption({ label: value });
      await field.fill(`${value}`);
      await field.blur();
    },
    async apply() {
      await pending.getByRole('button', { name: 'Apply' }).click();
      await expect(pending).toBeHidden();
    },
    /** Opens the screen, switches a rule on with these settings by label, and applies it. */
    async switchOn(title, settings = {}) {
      await screen.open();
      await screen.switchOf(title).setChecked(true);
      for (const [label, value] of Object.entries(settings)) await screen.set(label, value);
      await screen.apply();
    },
    async applyPreset(title, { mix = false } = {}) {
      await page.getByRole('button', { name: 'Presets' }).click();
      const dialog = page.getByRole('dialog', { name: 'Presets' });
      await dialog.getByRole('combobox', { name: 'Preset' }).selectOption({ label: title });
      if (mix) await dialog.getByRole('radio', { name: 'Mixed in with them' }).click();
      await dialog.getByRole('button', { name: 'Apply the preset' }).click();
      await expect(dialog).toBeHidden();
    },
  };
  return screen;
}
