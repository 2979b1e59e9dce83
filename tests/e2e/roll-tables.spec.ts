import { expect, test } from './fixtures';
import { expectAccessible } from './pages/accessibility';
import { tableOf } from './pages/table';

test('a pasted table is rolled from the palette, and its creatures go on the table', async ({ page }) => {
  await tableOf(page).openSample();
  await page.getByRole('navigation').getByText('Encounters').click();
  await page.getByRole('radio', { name: 'Roll tables' }).click();
  await page.getByRole('button', { name: 'New table' }).click();
  await page.getByRole('textbox', { name: 'Rows' }).fill('d6\tEncounter\n1-6\t3 wolves with 20 gp');
  await page.getByRole('button', { name: 'Use these rows' }).click();
  await expect(page.getByLabel('Name of the table')).toBeFocused();
  await page.keyboard.type('Old Wood');
  await page.getByLabel('Terrain').focus();
  await page.getByLabel('Terrain').selectOption('Medium forest');
  await expect(page.getByRole('cell', { name: 'Wolf Coins' })).toBeVisible();
  await expectAccessible(page);

  await page.keyboard.press('ControlOrMeta+k');
  await page.getByRole('dialog').getByRole('combobox').fill('old wood');
  await page.getByRole('option', { name: 'Roll on Old Wood' }).click();
  await expect(page.getByRole('dialog', { name: 'Old Wood' })).toContainText('3 × Wolf');
  await expectAccessible(page);
  await page.keyboard.press('Enter');
  await expect(page.getByText('Wolf 3').first()).toBeVisible();
  await expect(page.getByText(/feet apart/).first()).toBeVisible();
});
