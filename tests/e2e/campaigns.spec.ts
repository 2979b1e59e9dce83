import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from './fixtures';
import { expectAccessible } from './pages/accessibility';
import { campaignButton, createCampaign, fromCampaignMenu } from './pages/campaigns';

const button = (scope, name) => scope.getByRole('button', { name, exact: typeof name === 'string' });
const clock = (page) => button(page, /^Clock:/);
const listed = (page, list, name) =>
  page.getByRole('list', { name: list }).getByRole('listitem').filter({ hasText: name });

async function openJournal(page) {
  await button(page.getByRole('navigation'), 'Journal').click();
  return page.getByRole('textbox', { name: 'Notes' });
}

test('campaigns are created, switched, renamed, deleted, restored and erased', async ({ page }) => {
  await createCampaign(page, 'Barrow Moor');
  await fromCampaignMenu(page, 'New campaign');
  await createCampaign(page, 'Salt Marsh');

  await fromCampaignMenu(page, 'All campaigns');
  await button(listed(page, 'Your campaigns', 'Barrow Moor'), 'Rename').click();
  await page.getByLabel('Campaign name').fill('<b>Barrow</b> & Moor');
  await page.keyboard.press('Enter');
  await expect(campaignButton(page, '<b>Barrow</b> & Moor')).toBeVisible();

  await fromCampaignMenu(page, 'All campaigns');
  await button(listed(page, 'Your campaigns', 'Salt Marsh'), 'Delete').click();
  await button(listed(page, 'Deleted campaigns', 'Salt Marsh'), 'Restore').click();
  await button(listed(page, 'Your campaigns', 'Salt Marsh'), 'Open').click();
  await expect(campaignButton(page, 'Salt Marsh')).toBeVisible();

  await fromCampaignMenu(page, 'All campaigns');
  await button(listed(page, 'Your campaigns', 'Barrow'), 'Delete').click();
  const erase = button(listed(page, 'Deleted campaigns', 'Barrow'), 'Erase for good');
  await erase.click();
  await page.keyboard.press('Enter');
  await erase.click();
  await button(page.getByRole('dialog', { name: /^Erase/ }), 'Erase for good').click();
  await expect(page.getByRole('dialog').getByRole('listitem')).toHaveText([/Salt Marsh/]);
});

test('a file that is no campaign is refused with its reason, and changes nothing', async ({ app, page }) => {
  await createCampaign(page, 'Barrow Moor');
  const file = join(app.folder, 'shopping.rulezero');
  writeFileSync(file, 'rope, torches, a ten-foot pole');
  await fromCampaignMenu(page, 'All campaigns');
  await app.chooseFile(file, () => button(page, 'Import').click());
  await expect(page.getByRole('alert')).toHaveText(/shopping\.rulezero was not imported\. \w+/);
  await expect(page.getByRole('dialog').getByRole('listitem')).toHaveText([/Barrow Moor/]);
});

test('the clock is advanced by keyboard, undone and redone', async ({ page }) => {
  await createCampaign(page, 'Barrow Moor');
  await expect(clock(page)).toContainText('Day 1,');
  for (const key of ['Shift+T', '3', 'd', 'Enter']) await page.keyboard.press(key);
  await expect(clock(page)).toContainText('Day 4,');
  await expect(button(page, /^Undo/)).toContainText('3 days');
  await page.keyboard.press('ControlOrMeta+z');
  await expect(clock(page)).toContainText('Day 1,');
  await page.keyboard.press('ControlOrMeta+Shift+z');
  await expect(clock(page)).toContainText('Day 4,');
});

test('the palette reaches the options, which outlast a kill', async ({ app, page }) => {
  await createCampaign(page, 'Barrow Moor');
  await page.keyboard.press('ControlOrMeta+k');
  await page.getByRole('combobox', { name: /^Find/ }).fill('campaign opt');
  await page.keyboard.press('Enter');
  await page.getByRole('radio', { name: 'People roll all' }).click();
  await page.getByRole('switch', { name: 'Plain labels for foes' }).check();
  await button(page, 'Save').click();
  await expect(page.getByRole('dialog')).toBeHidden();

  const again = await app.reopen();
  await fromCampaignMenu(again, 'Campaign options');
  await expect(again.getByRole('radio', { name: 'People roll all' })).toBeChecked();
  await expect(again.getByRole('switch', { name: 'Plain labels for foes' })).toBeChecked();
});

test('a passage of notes is one undo step, and a reload in mid-sentence loses nothing', async ({ page }) => {
  await createCampaign(page, 'Barrow Moor');
  const notes = await openJournal(page);
  await notes.pressSequentially('Who paid the ferryman?');
  await button(page, /^Undo: .*Night 1/).click();
  await expect(notes).toHaveValue('');
  await button(page, /^Redo/).click();
  await expect(notes).toHaveValue('Who paid the ferryman?');

  await notes.press('End');
  await notes.pressSequentially(' Not Bran');
  await page.reload();
  await expect(notes).toHaveValue('Who paid the ferryman? Not Bran');

  await fromCampaignMenu(page, 'New campaign');
  await createCampaign(page, 'Salt Marsh');
  await expect(await openJournal(page)).toHaveValue('');
});

for (const theme of ['dark', 'light']) {
  test(`the frame and its dialogs meet WCAG AA in the ${theme} theme`, async ({ page }) => {
    async function check(shown) {
      await expect(shown).toBeVisible();
      await expectAccessible(page);
      await page.keyboard.press('Escape');
    }

    await check(page.getByLabel('Campaign name'));
    await createCampaign(page, 'Barrow Moor');
    if (theme === 'light') await button(page, 'Light theme').click();
    await check(await openJournal(page));
    await campaignButton(page).click();
    await check(page.getByRole('menu'));
    for (const item of ['Campaign options', 'All campaigns', 'New campaign']) {
      await fromCampaignMenu(page, item);
      await check(page.getByRole('dialog'));
    }
    for (const key of ['Shift+T', '?', 'ControlOrMeta+k']) {
      await page.keyboard.press(key);
      await check(page.getByRole('dialog'));
    }
  });
}
