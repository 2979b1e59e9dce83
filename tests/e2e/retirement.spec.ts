import { expect, test } from './fixtures';
import { expectAccessible } from './pages/accessibility';
import { journalOf } from './pages/journal';
import { tableOf } from './pages/table';

const NAME = 'Brannoc Stonehelm';

test('a character retires and rejoins, and is deleted only after a question', async ({ page }) => {
  await tableOf(page).openSample();
  await page.getByRole('navigation').getByText('Party').click();
  const row = page.getByRole('row', { name: NAME });
  async function choose(name) {
    await page.getByRole('button', { name: `More for ${NAME}` }).click();
    await page.getByRole('menuitem', { name }).click();
  }

  await choose('Retire');
  await expect(row).toHaveCount(0);
  await expect(page.getByRole('dialog')).toBeHidden();
  const journal = journalOf(page);
  await journal.open();
  await page.getByRole('button', { name: 'New note' }).first().click();
  await journal.field.fill(`[[${NAME}]] keeps an inn.`);
  await journal.field.press('Escape');
  await journal.text.getByRole('button', { name: NAME }).click();
  await expect(page.getByRole('dialog', { name: 'Retired' })).toBeVisible();
  await expectAccessible(page);
  await page.getByRole('button', { name: `Rejoin: ${NAME}` }).click();
  await expect(row).toHaveCount(1);

  await choose('Delete for good');
  await expect(page.getByRole('dialog')).toContainText('retire them instead');
  await page.keyboard.press('Escape');
  await expect(row).toHaveCount(1);
  await choose('Delete for good');
  await page.getByRole('button', { name: 'Delete for good' }).click();
  await expect(row).toHaveCount(0);
});
