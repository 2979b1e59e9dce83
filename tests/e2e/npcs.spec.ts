import { expect, test } from './fixtures';
import { expectAccessible } from './pages/accessibility';
import { openScreen } from './pages/campaigns';
import { tableOf } from './pages/table';

test('NPCs come from a phrase, and can be rolled again, kept and put on the roster', async ({ page }) => {
  const table = tableOf(page);
  await table.openSample();
  await table.add('six guards');
  await expect(page.getByRole('row', { name: /the guard/ })).toHaveCount(6);

  await openScreen(page, 'Party');
  await page.getByRole('button', { name: 'Add a character' }).click();
  await page.getByRole('menuitem', { name: /Make an NPC/ }).click();
  const dialog = page.getByRole('dialog', { name: 'Make an NPC' });
  await dialog.getByLabel('Who').fill('lich wizard 5');
  await expect(dialog.getByRole('alert')).toContainText('caster level of 11');
  await dialog.getByLabel('Who').fill('Drow Cleric 9');
  const block = dialog.getByRole('article');
  await expect(block).toContainText(/CR 10.*Cleric spells.*Possessions/s);
  await expectAccessible(page);
  const first = await block.innerText();
  await dialog.getByRole('button', { name: 'Roll again' }).click();
  await expect.poll(() => block.innerText()).not.toBe(first);
  const name = await block.getByRole('heading').innerText();
  await dialog.getByRole('button', { name: 'Keep in the bestiary' }).click();
  await expect(page.getByText(`${name} is in the bestiary.`)).toBeVisible();
  await dialog.getByRole('button', { name: 'Add to the roster' }).click();
  await expect(page.getByRole('row', { name: new RegExp(name) })).toContainText('Cleric 9');
});
