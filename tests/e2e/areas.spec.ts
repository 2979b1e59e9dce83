import { expect, test } from './fixtures';
import { expectAccessible } from './pages/accessibility';
import { tableOf } from './pages/table';

test('a fog stays on the Table, takes in whoever is ticked, and lets go when it ends', async ({ page }) => {
  const table = tableOf(page);
  await table.openSample();
  await table.endFight();
  await table.add('3 Bandit 60 hp');
  await table.start();
  await table.select('Bandit 1');
  await page.keyboard.press('p');
  await expect(page.getByRole('option').first()).toBeVisible();
  await page.keyboard.type('acid fog 11\n');
  const areas = page.getByRole('list', { name: 'Areas' });
  await expect(areas).toContainText('11 rounds');
  await areas.getByRole('button', { name: 'Acid fog', exact: true }).click();
  const second = page.getByRole('checkbox', { name: 'Bandit 2' });
  await second.click();
  await expect(second).toBeChecked();
  await expect(table.row('Bandit 2')).toContainText('In solid fog');
  await expectAccessible(page);
  await page.getByRole('button', { name: 'End it now' }).click();
  await expect(table.row('Bandit 2')).not.toContainText('In solid fog');
  await table.undo.click();
  await expect(areas).toContainText('Bandit 1 and Bandit 2');
});
