import { CHAPTER } from '../support/pasted-books';
import { expect, test } from './fixtures';
import { expectAccessible } from './pages/accessibility';
import { openScreen } from './pages/campaigns';
import { tableOf } from './pages/table';

test('a name opens its entry beside the fight, by key or by mouse', async ({ page }) => {
  const table = tableOf(page);
  const pane = page.getByRole('complementary', { name: 'Entry' });
  await table.openSample();
  await table.start();
  await page.keyboard.press('Control+k');
  await page.keyboard.type('helples\n');
  await expect(pane.getByRole('heading', { level: 2 })).toHaveText('Helpless');
  const [order, entry] = [await table.order.boundingBox(), await pane.boundingBox()];
  expect(order.x + order.width).toBeLessThanOrEqual(entry.x + 1);
  await pane.getByRole('link', { name: 'coup de grace' }).click();
  await expect(pane).toContainText('DC 10 + the damage');
  await page.keyboard.press('Backspace');
  await expect(pane.getByRole('heading', { level: 2 })).toHaveText('Helpless');
  await page.keyboard.press('Escape');
  await expect(pane).toBeHidden();

  // Inside a dialog, Esc shuts the entry and leaves the dialog.
  await page.keyboard.press('p');
  await page.getByRole('combobox', { name: 'Spell, power or potion' }).fill('wall of force');
  await expect(page.getByRole('listbox').getByRole('option').first()).toContainText('Wall of force');
  await page.keyboard.press('F1');
  await expect(pane.getByRole('heading', { level: 2 })).toHaveText('Wall of force');
  await page.keyboard.press('Escape');
  await expect(pane).toBeHidden();
  await expect(page.getByRole('combobox', { name: 'Spell, power or potion' })).toBeFocused();
});

test('a chapter is pasted, found, edited, deleted and brought back', async ({ page }) => {
  const table = tableOf(page);
  const entry = page.getByRole('region', { name: 'The entry' });
  await table.openSample();
  await openScreen(page, 'Reference');
  await page.getByRole('button', { name: 'Paste from your books' }).click();
  await page.getByLabel('Text').fill(CHAPTER);
  await page.getByRole('button', { name: 'Read', exact: true }).click();
  await expect(page.getByRole('region', { name: 'Guesses' })).toContainText('1d8 points of fire damage');
  await page.getByLabel('The book that it is from').fill('Fen Lore');
  await page.getByRole('button', { name: 'Save 3 entries' }).dblclick();
  await expect(entry).toContainText('Spell · Fen Lore');

  await page.getByRole('button', { name: 'Edit', exact: true }).click();
  await page.getByLabel('Name', { exact: true }).fill('Bog Fire');
  await page.getByRole('button', { name: /^Save/ }).click();
  await expect(entry.getByRole('heading', { level: 2 })).toHaveText('Bog Fire');
  await page.getByRole('searchbox').fill('yours, druid 3');
  const found = page.getByRole('option');
  await expect(found).toHaveText([/^Bog Fire/]);
  await expectAccessible(page);
  await page.getByRole('button', { name: 'Delete', exact: true }).click();
  await expect(found).toHaveCount(0);
  await table.undo.first().click();
  await expect(found).toHaveText([/^Bog Fire/]);
});
