import { expect, test } from './fixtures';
import { expectAccessible } from './pages/accessibility';
import { builderOf } from './pages/builder';
import { createCampaign, fromCampaignMenu, openScreen } from './pages/campaigns';
import { gearOf } from './pages/gear';
import { houseRulesPage } from './pages/house-rules';
import { selectMember } from './pages/party';
import { tableOf } from './pages/table';

test('a sword makes the victim of a critical hit save or be stunned', async ({ page }) => {
  const [builder, gear, form, table] = [builderOf(page), gearOf(page), houseRulesPage(page), tableOf(page)];
  await createCampaign(page, 'Bells');
  await fromCampaignMenu(page, 'Campaign options');
  await page.getByRole('radio', { name: 'People roll all' }).click();
  await page.getByRole('button', { name: 'Save', exact: true }).click();
  await builder.start('Hild');
  await builder.field('Class at level 1').selectOption({ label: 'Fighter' });
  await builder.save('Add to the party');
  await selectMember(page, 'Hild');
  await gear.open();
  await gear.add('Longsword');
  await gear.owned.getByRole('button', { name: 'Longsword', exact: true }).click();

  const sword = page.getByRole('dialog', { name: 'Longsword' });
  await sword.getByLabel('Features').fill('humming');
  await expect(sword).toContainText('Only words, for you to rule on: humming.');
  await sword.getByRole('button', { name: 'Make a feature' }).click();
  await page.getByRole('menuitem', { name: 'When something happens' }).click();
  await sword.getByLabel('Feature’s name').fill('Ringing blow');
  const save = await form.addStep(sword, 'Ask a save');
  await form.fill(save, { For: 'The target', DC: '14' });
  await form.fill(await form.addStep(save, 'Apply a condition', 'On a failure'), { Condition: 'stunned' });
  await expect(sword).toContainText(
    'When a creature scores a critical hit, the target makes a Fortitude save at DC 14; on a failure it is stunned for 1 round.',
  );
  await expectAccessible(page);
  await sword.getByRole('button', { name: 'Save', exact: true }).click();
  await gear.close();

  await openScreen(page, 'Table');
  await page.getByRole('button', { name: 'Add the party', exact: true }).click();
  await table.add('Brute 90');
  await table.setInitiatives({ Hild: 15, Brute: 5 });
  await table.start();
  await table.select('Brute');
  await page.keyboard.press('q');
  await table.answer(/longsword/i, 20);
  await table.answer('confirm', 19);
  await table.answer('damage', 4);
  await table.answer('Ringing blow', 13);
  await expect(table.row('Brute')).toContainText('Stunned');
});
