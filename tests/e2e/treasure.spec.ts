import { expect, test } from './fixtures';
import { expectAccessible } from './pages/accessibility';
import { encountersOf } from './pages/encounters';
import { tableOf } from './pages/table';

const button = (within, name) => within.getByRole('button', { name });

test('a trap is found and rewarded, and the spoils of a fight are rolled, sold and shared', async ({ page }) => {
  const [table, encounters] = [tableOf(page), encountersOf(page)];
  await table.openSample();
  await table.start();

  await page.keyboard.press('v');
  await page.getByRole('combobox', { name: 'Trap or hazard' }).fill('basic arrow');
  await page.keyboard.press('Enter');
  const trap = page.getByRole('listitem', { name: 'Basic arrow trap' });
  await button(trap, 'Search, DC 20').click();
  await page.getByRole('dialog').getByText('Take 20').click();
  await expectAccessible(page);
  await button(page, 'Search in secret').click();
  await button(trap, 'Award XP').click();
  // CR 1 is 300 at 5th level, among four.
  await expect(page.getByText(/gains 75 XP \(Basic arrow trap\)/)).toHaveCount(4);

  await page.keyboard.press('a');
  await page.getByRole('combobox').fill('ogre');
  await page
    .getByRole('option', { name: /^Ogre\b/ })
    .first()
    .click();
  await page.keyboard.press('Escape');
  await table.change('Ogre', '70');
  await encounters.openAftermath();
  await button(encounters.dialog, 'Award and end').click();
  await expect(page.getByRole('region', { name: 'Spoils' })).toContainText('Treasure of level 3');
  await page.keyboard.press('l');
  const stash = page.getByRole('dialog', { name: 'The party’s stash' });
  await expect(stash.getByRole('log')).toContainText('The treasure of level 3');
  await stash.getByLabel('Add to the stash').fill('+5 keen rapier');
  await page.keyboard.press('Enter');
  await expect(stash.getByRole('listitem', { name: '+5 keen rapier' })).toContainText('known as “Masterwork rapier”');
  await expectAccessible(page);
  await button(stash, 'More for +5 keen rapier').click();
  await page.getByRole('menuitem', { name: 'Sell for 36,160 gp' }).click();
  await button(stash, 'Share out').click();
  await expect(stash.getByRole('status')).toHaveText(/Purse 0(\.0\d)? gp/);
});
