import { expect, test } from './fixtures';
import { houseRulesPage } from './pages/house-rules';
import { journalOf } from './pages/journal';
import { tableOf } from './pages/table';

test('words that were still being typed come back as one step, and only once', async ({ page }) => {
  const journal = journalOf(page);
  const write = () => journal.note.getByRole('radio', { name: 'Write' }).click();
  await tableOf(page).openSample();
  await journal.open();
  await write();
  const before = await journal.field.inputValue();
  await journal.field.fill('The first thought');
  await journal.field.fill('The last word');
  await page.reload();
  await write();
  await expect(journal.field).toHaveValue('The last word');
  await expect(journal.note.getByText('Saved', { exact: true })).toBeVisible();

  await tableOf(page).undo.click();
  await expect(journal.field).toHaveValue(before);
  await page.reload();
  await write();
  await expect(journal.field).toHaveValue(before);
});

test('a change to a rule waits through a restart, until it is applied', async ({ page }) => {
  const rules = houseRulesPage(page);
  await tableOf(page).openSample();
  await rules.open();
  await rules.newRule('The first thought');
  await page.reload();
  await rules.select('The first thought');
  await page.getByLabel('Rule’s name').fill('The last word');
  await rules.apply();

  await page.reload();
  await expect(rules.switchOf('The last word')).toBeChecked();
  await expect(rules.pending).toBeHidden();
});
