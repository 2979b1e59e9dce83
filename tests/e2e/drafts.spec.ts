import { expect, test } from './fixtures';
import { houseRulesPage } from './pages/house-rules';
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

test('a change to a rule waits through a restart, unless the rule has moved on since', async ({ page }) => {
  const rules = houseRulesPage(page);
  const name = page.getByLabel('Rule’s name');
  await tableOf(page).openSample();
  await rules.open();
  await rules.newRule('The first thought');
  await name.blur();
  await page.reload();
  await rules.select('The first thought');
  const stale = await page.evaluate(() => Object.entries(localStorage).filter(([key]) => key.startsWith('draft:')));
  await name.fill('The last word');
  await rules.apply();

  await page.evaluate(([[key, draft]]) => localStorage.setItem(key, draft), stale);
  await page.reload();
  await expect(rules.switchOf('The last word')).toBeChecked();
  await expect(rules.pending).toBeHidden();
});
