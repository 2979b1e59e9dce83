import { expect, type Page } from '@playwright/test';
import { openScreen } from './campaigns';

/** The Encounters screen, and the dialogs that give awards. */
export function encountersOf(page: Page) {
  const editor = page.getByRole('region', { name: 'Encounter', exact: true });
  const name = editor.getByLabel('Name of the encounter');
  const dialog = page.getByRole('dialog');
  const groups = editor.getByRole('button', { name: /^Remove/ });

  return {
    editor,
    name,
    dialog,
    list: page.getByRole('list', { name: 'Encounters' }),
    difficulty: editor.getByRole('group', { name: 'Difficulty' }),
    award: (character: string) => dialog.getByRole('spinbutton', { name: `for ${character}` }),
    open: () => openScreen(page, 'Encounters'),

    async create(title: string) {
      await page.getByRole('button', { name: 'New encounter' }).first().click();
      await expect(name).toHaveValue('New encounter');
      await name.fill(title);
    },

    /** `typed` is such as `6 gob` or `Bandit 11`. */
    async add(typed: string) {
      const before = await groups.count();
      await editor.getByRole('button', { name: 'Add creatures' }).click();
      await page.getByRole('combobox', { name: 'Monster' }).fill(typed);
      await page.getByRole('listbox', { name: 'Matches' }).getByRole('option').first().click();
      await expect(groups).toHaveCount(before + 1);
    },

    setOnTable: () => editor.getByRole('button', { name: 'Set on the table' }).click(),

    /** From the Table screen, in a fight that has started. */
    async openAftermath() {
      await page.getByRole('button', { name: 'Fight', exact: true }).click();
      await page.getByRole('button', { name: 'End the fight' }).click();
      await expect(dialog.getByRole('table', { name: 'Awards' })).toBeVisible();
    },
  };
}
