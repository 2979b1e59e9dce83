import { expect, test } from './fixtures';
import { expectAccessible } from './pages/accessibility';
import { builderOf } from './pages/builder';
import { createCampaign, openScreen } from './pages/campaigns';
import { gearOf } from './pages/gear';
import { memberPane, selectMember } from './pages/party';
import { tableOf } from './pages/table';

async function build(page, name, className, scores) {
  const builder = builderOf(page);
  await createCampaign(page, 'Outfitting');
  await builder.start(name);
  await builder.field('Class at level 1').selectOption({ label: className });
  await builder.setScores(scores);
  await builder.save('Add to the party');
  await selectMember(page, name);
}

test('what a fighter equips changes the numbers in the tracker', async ({ page }) => {
  await build(page, 'Hild', 'Fighter', { Strength: 16, Dexterity: 14 });
  const gear = gearOf(page);
  await gear.open();
  for (const name of ['Longsword', 'Breastplate', 'Heavy steel shield', 'Potion of cure light wounds'])
    await gear.add(name);
  await expect(gear.dialog.getByRole('status').first()).toContainText(/AC 19\s+Speed 20\s+49 lb\., a light load/);
  await gear.owned.getByRole('button', { name: 'Longsword', exact: true }).click();
  await page.getByLabel('Enhancement').fill('1');
  await page.getByLabel('Special ability').selectOption('flaming');
  await expect(page.getByText('Worth 8,315 gp')).toBeVisible();
  await expectAccessible(page);
  await page.getByRole('button', { name: 'Save', exact: true }).click();
  await expect(gear.dialog).toContainText('+1 flaming longsword +5 (1d8+4)');
  await expectAccessible(page);
  await gear.close();

  const table = tableOf(page);
  await openScreen(page, 'Table');
  await page.getByRole('button', { name: 'Add the party', exact: true }).click();
  await table.setInitiatives({ Hild: 15 });
  await table.start();
  await expect(table.rows.first()).toContainText('19');
  await gear.open();
  await gear.owned.getByLabel('Equip Heavy steel shield').uncheck();
  await gear.close();
  await expect(table.rows.first()).toContainText('17');
  await expect(page.getByRole('button', { name: /\+1 flaming longsword/ }).first()).toBeVisible();
});

test('in the morning a wizard prepares spells, puts up mage armor and uses a wand', async ({ page }) => {
  await build(page, 'Orla', 'Wizard', { Intelligence: 16 });
  const pane = memberPane(page);
  await page.keyboard.press('s');
  const dialog = page.getByRole('dialog', { name: 'Orla’s spells' });
  for (const name of ['Mage armor', 'Magic missile', 'Detect magic']) {
    await dialog.getByRole('combobox', { name: 'Prepare a spell' }).fill(name);
    await dialog.getByRole('option', { name: new RegExp(`^${name}`) }).click();
  }
  await expect(dialog.getByRole('group', { name: 'Level 1' })).toContainText('2 of 2 prepared');
  await expectAccessible(page);
  await page.keyboard.press('Control+Enter');

  await pane.getByRole('button', { name: 'Mage armor 1 of 1' }).click();
  await page.getByRole('dialog').locator('[type=submit]').click();
  await expect(pane.getByRole('button', { name: 'Mage armor 0 of 1' })).toBeVisible();
  const gear = gearOf(page);
  await gear.open();
  await expect(gear.dialog).toContainText('AC 14');
  await gear.add('Wand of shield');
  await gear.close();
  await pane.getByRole('button', { name: 'Wand of shield 50 charges' }).click();
  await expect(pane.getByRole('button', { name: 'Wand of shield 49 charges' })).toBeVisible();
});

test('boots are found unidentified, identified, and switched on and off', async ({ page }) => {
  await build(page, 'Hild', 'Fighter', { Strength: 16 });
  const gear = gearOf(page);
  await gear.open();
  await gear.dialog.getByLabel('It arrives').selectOption({ label: 'Unidentified' });
  await gear.add('Boots of speed');
  await expect(gear.owned).toContainText('known as “Boots”');
  await gear.owned.getByRole('button', { name: 'More for Boots of speed' }).click();
  await page.getByRole('menuitem', { name: 'Identify' }).click();
  await page.getByRole('form', { name: 'Question' }).getByRole('button', { name: 'Continue' }).click();
  await expect(gear.owned).not.toContainText('known as');
  await gear.close();
  const pane = memberPane(page);
  await pane.getByRole('button', { name: 'Boots of speed 10 of 10 rounds' }).click();
  await pane.getByRole('button', { name: 'Boots of speed on, 10 rounds left' }).click();
  await expect(pane.getByRole('button', { name: 'Boots of speed 10 of 10 rounds' })).toBeVisible();
});
