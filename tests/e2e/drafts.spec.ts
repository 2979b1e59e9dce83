import { expect, test } from './fixtures';
import { journalOf } from './pages/journal';
import { tableOf } from './pages/table';

test('a draft that a crash left behind never undoes what was saved after it', async ({ page }) => {
  const journal = journalOf(page);
  const write = () => journal.note.getByRole('radio', { name: 'Write' }).click();
  await tableOf(page).openSample();
  await journal.open();
  await write();
  await journal.field.fill('The first thought');
  const stale = await page.evaluate(() => Object.entries(localStorage).filter(([key]) => key.startsWith('draft:')));
  expect(stale).toHaveLength(1);
  await journal.field.fill('The last word');
  await journal.field.blur();
  await expect(journal.note.getByText('Saved', { exact: true })).toBeVisible();

  await page.evaluate(([[key, draft]]) => localStorage.setItem(key, draft), stale);
  await page.reload();
  await write();
  await expect(journal.field).toHaveValue('The last word');
});
