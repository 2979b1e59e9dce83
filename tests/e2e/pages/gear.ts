import { expect } from '@playwright/test';

/** A creature's gear, opened from wherever its Gear… button shows. */
export function gearOf(page) {
  const dialog = page.getByRole('dialog', { name: /’s gear$/ });
  const owned = dialog.getByRole('list', { name: 'Owned' });
  return {
    dialog,
    owned,
    open: () => page.getByRole('button', { name: /^Gear…?$/ }).click(),
    async add(name) {
      await dialog.getByRole('combobox', { name: 'Add an item' }).fill(name);
      await dialog
        .getByRole('option', { name: new RegExp(`^${name}`) })
        .first()
        .click();
      await expect(owned).toContainText(name);
    },
    async close() {
      await dialog.getByRole('button', { name: 'Close' }).click();
      await expect(dialog).toBeHidden();
    },
  };
}
