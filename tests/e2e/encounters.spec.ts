import { expect, test } from './fixtures';
import { expectAccessible } from './pages/accessibility';
import { bestiaryOf } from './pages/bestiary';
import { openScreen } from './pages/campaigns';
import { encountersOf } from './pages/encounters';
import { journalOf } from './pages/journal';
import { tableOf } from './pages/table';

const button = (within, name) => within.getByRole('button', { name });

test('an encounter is prepared, fought beside a paused fight, rewarded and recapped', async ({ page }) => {
  const [table, encounters, journal] = [tableOf(page), encountersOf(page), journalOf(page)];
  await table.openSample();
  await table.start();
  await table.change('Wight', '7');
  await expect(table.hp('Wight')).toHaveText('19');

  await test.step('prepare', async () => {
    await encounters.open();
    await encounters.create('Toll bridge');
    await encounters.add('troll');
    await expect(encounters.difficulty).toContainText(/EL 5\s*Challenging/);
    await encounters.add('2 ogre');
    await expect(encounters.difficulty).toContainText(/EL 7\s*Very difficult.*approximation/s);
    await encounters.editor.getByLabel('Hide Troll').check();
    await encounters.editor.getByLabel('Coins').fill('120 gp 30 sp');
    await encounters.editor.getByLabel('Other treasure').fill('A toll-keeper’s ring');
    await encounters.editor.getByLabel('Notes').fill('The troll is under the bridge.');
    await page.reload();
    await expect(encounters.list).toBeVisible();
    await page.keyboard.press('Control+k');
    await page.getByRole('dialog').getByRole('combobox').fill('toll br');
    await page.getByRole('option', { name: 'Toll bridge' }).click();
    await expect(encounters.editor.getByLabel('Notes')).toHaveValue('The troll is under the bridge.');
    await expectAccessible(page);
  });

  await test.step('the aftermath', async () => {
    await encounters.setOnTable();
    await expect(page.getByText('The troll is under the bridge.').first()).toBeVisible();
    await table.start();
    await table.change('Ogre 1', '30');
    await table.change('Ogre 2', '30');
    await expect(table.hp('Ogre 2')).toHaveText('−1');
    await encounters.openAftermath();
    await expect(encounters.award('Pip')).toHaveValue('375');
    await encounters.dialog.getByRole('checkbox', { name: 'Troll' }).check();
    await expect(encounters.award('Pip')).toHaveValue('750');
    await encounters.award('Pip').fill('3400');
    await expect(encounters.dialog).toContainText('Level 6');
    await expectAccessible(page);
    await button(encounters.dialog, 'Award and end').click();
    await expect(page.getByText('Pip Underbough can advance a level.')).toBeVisible();

    await button(page, /^Resume/).click();
    await expect(table.hp('Wight')).toHaveText('19');
  });

  await test.step('a story award, and the ledger', async () => {
    await button(page, 'Light theme').click();
    await openScreen(page, 'Party');
    await expect(button(page, /^Purse/)).toContainText('6,323 gp');
    await page.getByRole('button', { name: 'Award', exact: true }).click();
    await encounters.dialog.getByLabel('To each').fill('200');
    await encounters.dialog.getByLabel('For what').fill('Opened the road');
    await page.keyboard.press('Enter');
    await expect(page.getByRole('list', { name: 'Ledger' })).toContainText(
      /Opened the road.*12,150 XP.*Toll bridge.*\+750/s,
    );
  });

  await test.step('the journal', async () => {
    await journal.open();
    await expect(journal.text).toContainText('The reeve of Hollow Fen');
    await button(journal.recap, 'We play it tonight').click();
    await expect(journal.recap).toContainText('Toll bridge: 1 round against Troll, 2 × Ogre.');
    await expect(journal.recap).toContainText('123 gp; A toll-keeper’s ring');
    await expect(button(journal.text, 'Wight')).toBeVisible();
    await expectAccessible(page);

    await button(page, 'Dark theme').click();
    await button(page, 'New note').click();
    await journal.field.fill('<b>Bob</b> the ogre fled from ');
    await button(journal.note, 'Link').click();
    await page.getByRole('combobox').fill('toll b');
    await page.keyboard.press('Enter');
    await expect(journal.field).toHaveValue('<b>Bob</b> the ogre fled from [[Toll bridge]]');
    await journal.search('beside the causeway');
    await expect(journal.found.getByRole('list', { name: 'In encounters' })).toContainText('Ambush in the reed beds');
    await journal.search('ogre');
    await expect(journal.found.getByRole('list', { name: 'In the log' })).toContainText('Ogre 2');
    await expectAccessible(page);
    await button(journal.found, 'New note').click();
    await expect(journal.text).toHaveText('<b>Bob</b> the ogre fled from Toll bridge');
    await button(journal.text, 'Toll bridge').click();
    await expect(encounters.name).toHaveValue('Toll bridge');
    await encounters.name.fill('The ford');
    await journal.open();
    await journal.pick('New note');
    await expect(button(journal.text, 'The ford')).toBeVisible();
    await page.keyboard.press('ArrowUp');
    await button(journal.text, 'Wight').click();
    await expect(bestiaryOf(page).block).toContainText('Wight');
  });

  await test.step('a monster goes from the bestiary into an encounter', async () => {
    await page.keyboard.press('p');
    await page.getByRole('combobox', { name: 'Find an encounter' }).fill('ford');
    await page.getByRole('option', { name: 'The ford' }).click();
    await page.getByRole('status').filter({ hasText: 'Added Wight' }).getByRole('button', { name: 'Show' }).click();
    await expect(encounters.list).toContainText('Troll, 2 × Ogre, Wight');
  });

  await test.step('a paused fight is rewarded', async () => {
    await openScreen(page, 'Table');
    await table.endFight('Pause');
    await page.getByRole('list', { name: 'Paused fights' }).getByRole('button', { name: 'End' }).click();
    await encounters.dialog.getByRole('checkbox', { name: 'Wight' }).check();
    await button(encounters.dialog, 'Award and end').click();
    // A CR 3 wight is worth 750 at 5th level, among four.
    await expect(table.log).toContainText(/Pip Underbough gains 18[78] XP/);
  });
});
