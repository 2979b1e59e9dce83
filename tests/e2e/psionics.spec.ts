import { expect, test } from './fixtures';
import { builderOf } from './pages/builder';
import { createCampaign } from './pages/campaigns';
import { memberPane } from './pages/party';

test('a psion is built, learns a power, keeps it through an edit, and augments it', async ({ page }) => {
  await createCampaign(page, 'Minds');
  const builder = builderOf(page);
  await builder.start('Ilsevet');
  await builder.field('Class at level 1').selectOption('Psion');
  await builder.setScores({ Intelligence: 18, Constitution: 18 });
  await builder.addFeat('Overchannel');
  await builder.save('Add to the party');

  const pane = memberPane(page);
  await pane.getByRole('button', { name: 'Powers: 3 to choose' }).click();
  await page.getByRole('combobox', { name: 'Learn a power' }).fill('force scr');
  await page.getByRole('option', { name: /^Force screen/ }).click();
  await page.keyboard.press('Control+Enter');
  await expect(pane.getByRole('button', { name: 'Powers: 2 to choose' })).toBeVisible();
  await pane.getByRole('button', { name: 'Edit', exact: true }).click();
  await builder.setScores({ Intelligence: 20 });
  await page.keyboard.press('Control+Enter');
  await expect(builder.dialog).toBeHidden();

  await pane.getByRole('button', { name: /^Force screen/ }).click();
  const dialog = page.getByRole('dialog', { name: 'Force screen' });
  await dialog.getByRole('spinbutton', { name: '+1 shield bonus' }).fill('1');
  await expect(dialog.getByRole('status')).toContainText('5 power points, of at most 1. Only 4 are left.');
  await dialog.getByRole('spinbutton', { name: '+1 shield bonus' }).fill('0');
  await page.keyboard.press('Enter');
  await expect(pane).toContainText('Power points 3/4');
});
