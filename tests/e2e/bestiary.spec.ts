import { readFileSync } from 'node:fs';
import { adventure, late, pathfinder, thirdEdition } from '../support/stat-blocks';
import { expect, test } from './fixtures';
import { expectAccessible } from './pages/accessibility';
import { bestiaryOf } from './pages/bestiary';
import { createCampaign } from './pages/campaigns';
import { choosePicture, sheetField } from './pages/party';

const button = (scope, name) => scope.getByRole('button', { name });

test('a monster is found, rolled, advanced, copied and sent to the fight', async ({ page }) => {
  await createCampaign(page, 'Fen');
  const bestiary = bestiaryOf(page);
  await bestiary.open();
  await page.getByLabel('Type', { exact: true }).selectOption('Giant');
  await page.getByLabel('Lowest CR').selectOption('From CR 5');
  await page.getByLabel('Highest CR').selectOption('To CR 5');
  await expect(bestiary.rows).toHaveText([/^Scrag/, /^Troll/]);
  await bestiary.rows.last().click();
  await expect(bestiary.block).toContainText('63 (6d8+36)');
  await button(bestiary.block, 'Roll Bite +4').click();
  await expect(page.getByText(/^Roll d20\+4: \d+$/).first()).toBeVisible();
  await expectAccessible(page);

  await page.keyboard.press('Control+k');
  await page.getByRole('dialog').getByRole('combobox').fill('balor');
  await page
    .getByRole('option', { name: /^Balor/ })
    .first()
    .click();
  await expect(bestiary.block).toContainText('CR 20');

  await bestiary.search.fill('ogre');
  await bestiary.fromMore('Advance it, or add a template');
  await page.getByRole('dialog').getByLabel('Hit Dice', { exact: true }).fill('8');
  await expect(page.getByRole('dialog').getByRole('article')).toContainText('Ogre (8 HD)');
  await page.getByRole('dialog').getByLabel('Hit Dice', { exact: true }).fill('');
  await page.getByRole('dialog').getByLabel('Add a template').selectOption('Skeleton');
  await expect(page.getByRole('dialog').getByRole('article')).toContainText('Ogre Skeleton');
  await button(page, 'Save as a new monster').click();
  await expect(bestiary.block).toContainText('26 (4d12)');

  await choosePicture(page, 400, 500, () => bestiary.fromMore('Choose a portrait'));
  await expect(bestiary.block.getByRole('img')).toBeVisible();
  await button(bestiary.pane, /^Edit/).click();
  await page.getByLabel('Full attacks, one to a line').fill('3 claws +7');
  await button(page, 'Add a special ability').click();
  await page.keyboard.type('pounce');
  await page.keyboard.press('Enter');
  await expect(page.getByRole('group', { name: 'Pounce', exact: true })).toBeVisible();
  await sheetField(page, 'Name').fill('<b>Bob</b>');
  await page.keyboard.press('Enter');
  await expect(bestiary.block).toContainText(/claw \+7\/\+7\/\+7.*Pounce/s);
  await expect(bestiary.block.getByRole('heading')).toHaveText('<b>Bob</b>');
  await bestiary.fromMore('Delete');
  await expect(bestiary.block.getByRole('heading')).not.toHaveText('<b>Bob</b>');
  await button(page, /^Undo/).click();
  await expect(bestiary.block.getByRole('img')).toBeVisible();

  await page.getByLabel('How many').fill('2');
  await button(page, /^Add to the fight/).click();
  await button(page, '2 in the fight').click();
  await expect(page.getByRole('grid')).toContainText('<b>Bob</b> 2');
});

test('stat blocks are pasted, checked, kept with their text, and shared as a file', async ({ app, page, newApp }) => {
  await createCampaign(page, 'Fen');
  const bestiary = bestiaryOf(page);
  const dialog = page.getByRole('dialog');
  await button(page, /^Add/).first().click();
  await button(page, 'Paste a stat block').click();
  await expect(dialog.getByRole('textbox')).toBeFocused();
  await bestiary.paste('Roll for initiative!');
  await expect(dialog.getByRole('alert')).toContainText('does not read as a stat block');
  await dialog.getByRole('textbox').fill(adventure);
  await button(dialog, 'Read').click();
  await button(dialog, 'Save and add to the fight').click();
  await expect(page.getByRole('grid')).toContainText('Toll Keepers');

  await bestiary.open();
  await bestiary.paste([late.replace('+5 natural', '+7 natural'), thirdEdition, pathfinder].join('\n\n'));
  await expect(dialog.getByRole('list', { name: 'To check' })).toContainText('The parts of AC 20 add up to 22.');
  await expect(dialog.locator('mark')).toContainText(['+7 natural']);
  await expect(dialog.getByRole('article')).toContainText('Ref DC 16 half; 3d6 acid');
  await expectAccessible(page);
  await button(dialog, /^Cinder Ape/).click();
  await button(dialog, 'Leave this one out').click();
  await button(dialog, 'Save 2 monsters').click();
  await expect(bestiary.block).toContainText('Mire Priestess');
  await bestiary.fromMore('Show the original text');
  await expect(dialog).toContainText('Combat Gear potion of cure light wounds');
  await page.keyboard.press('Escape');

  const file = readFileSync(await app.savedFile(() => bestiary.fromFiles('Export all of yours')), 'utf8');
  const { page: other } = await newApp();
  await createCampaign(other, 'Moor');
  const theirs = bestiaryOf(other);
  await theirs.open();
  await theirs.drop({ 'fen.rulezero': file, 'notes.txt': 'Buy dice.' });
  await expect(other.getByRole('dialog').getByRole('alert')).toContainText('notes.txt: That does not read');
  await button(other, 'Save 3 monsters').click();
  await other.getByLabel('Only yours').check();
  await expect(theirs.rows).toHaveText([/^Gallows Shade/, /^Mire Priestess/, /^Toll Keepers/]);
});
