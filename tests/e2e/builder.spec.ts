import { expect, test } from './fixtures';
import { expectAccessible } from './pages/accessibility';
import { builderOf } from './pages/builder';
import { createCampaign, fromCampaignMenu, openScreen } from './pages/campaigns';
import { memberPane, memberRow, openParty } from './pages/party';
import { tableOf } from './pages/table';

/** A dwarf fighter with Constitution 16, whose second die shows 6: hit points at levels 1 and 2. */
const presets = [
  ['The death number', 13, 22],
  ['Second chances', 13, 22],
  ['High stakes', 13, 22],
  ['Fair multiclassing', 13, 22],
  ['Young lords', 18, 27],
];

for (const [preset, first, second] of presets) {
  test(`a character is built, levelled and fights under “${preset}”`, async ({ page }) => {
    const builder = builderOf(page);
    await createCampaign(page, 'Vale', preset);
    await builder.start('Tordek');
    await builder.field('Race').selectOption('Dwarf');
    await builder.setScores({ Strength: 15, Constitution: 14 });
    await builder.addFeat('Power Attack');
    await builder.button('Climb').click();
    await expect(builder.field('Climb ranks')).toHaveValue('4');
    await expect(builder.figure('maxHp')).toHaveText(`${first}`);
    await builder.save('Add to the party');

    await memberRow(page, 'Tordek').waitFor();
    await page.keyboard.press('l');
    await expect(builder.field('Climb ranks')).toHaveValue('1');
    await builder.field('Hit Die (d10)').fill('6');
    await builder.addFeat('Improved Unarmed Strike');
    await builder.save('Advance to level 2');
    await expect(memberPane(page)).toContainText('Power Attack, Improved Unarmed Strike');

    const table = tableOf(page);
    await openScreen(page, 'Table');
    await page.getByRole('button', { name: 'Add the party', exact: true }).click();
    await table.add('Bandit 30');
    await table.setInitiatives({ Tordek: 20, Bandit: 5 });
    await table.start();
    await expect(table.hp('Tordek')).toHaveText(`${second}`);
    await table.select('Bandit');
    await table.actor.getByRole('button', { name: /^Actions/ }).click();
    await page.getByRole('option', { name: /^Unarmed strike/ }).click();
    await table.answer('AC 10', 15);
    await table.answer(/damage/i, 3);
    // 15 on the die, a base attack bonus of +2 and Strength 15.
    await expect(table.log).toContainText('19');
  });
}

test('the DM’s own feat is made, refused to the unqualified, allowed, and copied', async ({ page }) => {
  const builder = builderOf(page);
  const content = page.getByRole('dialog', { name: 'Your own content' });
  async function openContent() {
    await openParty(page);
    await page.getByRole('button', { name: 'Roster' }).click();
    await page.getByRole('menuitem', { name: 'Your own content' }).click();
  }
  await createCampaign(page, 'Vale');
  await openContent();
  await content.getByRole('button', { name: /^Dwarf/ }).click();
  await content.getByText('Classes', { exact: true }).click();
  await content.getByRole('button', { name: /^Paladin/ }).click();
  await content.getByText('Feats', { exact: true }).click();
  await content.getByRole('button', { name: 'New feat' }).click();
  await content.getByLabel('Name', { exact: true }).fill('Oak Skin');
  await content.getByRole('button', { name: 'Make a feature' }).click();
  await page.getByRole('menuitem', { name: 'Add a modifier' }).click();
  await content.getByLabel('Statistic').selectOption('Armor Class');
  await content.getByLabel('Base attack', { exact: true }).fill('3');
  await content.getByRole('button', { name: 'Save the feat' }).click();
  await expect(content.getByRole('button', { name: 'Oak Skin Yours' })).toBeVisible();
  await expectAccessible(page);
  await content.getByRole('button', { name: 'Done' }).click();

  await builder.start('Mialee');
  await builder.field('Class at level 1').selectOption('Cleric');
  await builder.addFeat('Oak Skin');
  await expect(builder.figure('ac')).toHaveText('11');
  await builder.button('Add to the party').click();
  await expect(builder.dialog.getByRole('alert')).toContainText('Oak Skin needs a base attack bonus of +3.');
  await expectAccessible(page);
  await builder.button('Allow').click();
  await builder.save('Add to the party');

  await memberRow(page, 'Mialee').waitFor();
  await page.keyboard.press('x');
  await page.getByLabel('To each').fill('1000');
  await page.getByRole('dialog').getByRole('button', { name: 'Award', exact: true }).click();
  await memberPane(page).getByRole('button', { name: 'Level up to 2' }).click();
  await builder.field('Class at level 2').selectOption('Rogue');
  await expect(builder.figure('ref')).toHaveText('+2');
  await builder.button('Advance to level 2').click();
  await tableOf(page).answer('Hit points for level 2', 5);
  await expect(memberRow(page, 'Mialee').locator('.hp b')).toHaveText('13');

  await fromCampaignMenu(page, /^New/);
  await createCampaign(page, 'Sequel');
  await openContent();
  await content.getByRole('button', { name: 'Share' }).click();
  await page.getByRole('menuitem', { name: 'Copy from another campaign' }).click();
  await page.getByRole('button', { name: 'Copy 1 entry' }).click();
  await content.getByText('Feats', { exact: true }).click();
  await expect(content.getByRole('button', { name: 'Oak Skin Yours' })).toBeVisible();
});
