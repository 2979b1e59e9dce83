import { expect, test } from './fixtures';
import { expectAccessible } from './pages/accessibility';
import { builderOf } from './pages/builder';
import { createCampaign, fromCampaignMenu, openScreen } from './pages/campaigns';
import { tableOf } from './pages/table';

test('a class is named in the builder, defined, played and shared', async ({ app, page }) => {
  const [builder, table] = [builderOf(page), tableOf(page)];
  const content = page.getByRole('dialog', { name: 'Your own content' });
  const field = (label) => content.getByLabel(label, { exact: true });
  const pick = (name, option) => content.getByRole('combobox', { name, exact: true }).selectOption(option);
  async function fromMenu(button, item) {
    await content.getByRole('button', { name: button }).click();
    await page.getByRole('menuitem', { name: item }).click();
  }
  await createCampaign(page, 'Vale');
  await builder.start('Morwen');
  await builder.field('Class at level 1').selectOption('Another class…');
  await page.keyboard.type('Hexbinder');
  await builder.button('Define it…').click();
  await pick('Own caster level', 'As a wizard');
  await pick('Casts by', 'Charisma');
  await pick('Spells a day as', 'A table of its own');
  await field('Spells a day at level 1, spell level 0').fill('2');
  await content.getByRole('button', { name: 'Add a feature' }).click();
  await field('Feature').fill('Blast');
  await fromMenu('Make a feature', 'Give a power');
  await field('Called').fill('Eldritch blast');
  await field('Uses a day').fill('level + 2');
  await fromMenu('Add an effect', 'Deal damage');
  await field('Amount').fill('ceil(cl / 2)d6');
  await content.getByRole('button', { name: 'Save the class' }).click();
  const file = await app.savedFile(() => fromMenu('Share', 'Export as a file'));
  await content.getByRole('button', { name: 'Done' }).click();
  await expect(builder.dialog).toContainText('caster level 1: 2 a day');
  await builder.save('Add to the party');

  await openScreen(page, 'Table');
  await table.add('party');
  await table.add('ogre');
  await table.setInitiatives({ Morwen: 25, Ogre: 1 });
  await table.start();
  await table.select('Ogre');
  await table.actor.getByRole('button', { name: 'Eldritch blast 3 of 3' }).click();
  await table.answer('Eldritch blast: damage', 5);
  await expect(table.hp('Ogre')).toHaveText('24');

  await fromCampaignMenu(page, /^New/);
  await createCampaign(page, 'Sequel');
  await fromCampaignMenu(page, 'Your own content');
  await app.chooseFile(file, () => fromMenu('Share', 'Import a file'));
  await page.getByRole('button', { name: 'Import 1 entry' }).click();
  await expect(content.getByRole('button', { name: 'Hexbinder class' })).toBeVisible();
  await expectAccessible(page);
});
