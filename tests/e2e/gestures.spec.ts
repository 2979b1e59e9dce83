import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { whenReady } from '../support/app';
import { expect, test } from './fixtures';
import { expectAccessible } from './pages/accessibility';
import { bestiaryOf } from './pages/bestiary';
import { builderOf } from './pages/builder';
import { createCampaign, openScreen } from './pages/campaigns';
import { encountersOf } from './pages/encounters';
import { gearOf } from './pages/gear';
import { houseRulesPage } from './pages/house-rules';
import {
  addCharacter,
  fillSheet,
  memberPane,
  memberRow,
  openParty,
  selectMember,
  sheetField,
  sheetForm,
} from './pages/party';
import { tableOf } from './pages/table';

const button = (scope, name) => scope.getByRole('button', { name, exact: true });

/** Raises a question and drops it in each way that there is. Nothing may be undone, and `isIntact` must hold each time. */
async function dropEveryWay(page, raise, lastStep, isIntact) {
  const { question, undo } = tableOf(page);
  const ways = [
    () => page.keyboard.press('Escape'),
    () => question.getByRole('button', { name: 'Cancel' }).dblclick(),
    () => page.keyboard.press('ControlOrMeta+z'),
  ];
  for (const drop of ways) {
    await raise();
    await expect(question.locator(':focus')).toBeVisible();
    await drop();
    await expect(question).toBeHidden();
    await isIntact();
    await expect(undo).toHaveText(lastStep);
  }
}

/** One undo must lead straight back to the step before. */
async function expectOneStep(page, label, before) {
  const { undo } = tableOf(page);
  await expect(undo).toContainText(label);
  await undo.dblclick();
  await expect(undo).toContainText(before);
  await page.getByRole('button', { name: /^Redo/ }).dblclick();
  await expect(undo).toContainText(label);
}

async function awardToEach(page, amount) {
  await page.keyboard.press('x');
  await page.getByLabel('To each').fill(`${amount}`);
  await button(page.getByRole('dialog'), 'Award').dblclick();
  await expect(page.getByRole('dialog')).toBeHidden();
}

test('with double clicks, and Esc and Undo at every question, nothing is lost and nothing repeated', async ({
  app,
  page,
}) => {
  test.slow();
  const [table, builder, gear] = [tableOf(page), builderOf(page), gearOf(page)];
  const { question, undo } = table;
  await createCampaign(page, 'Fumbles');

  await test.step('a new build, and a level-up', async () => {
    await builder.start('Hild');
    await builder.field('Class at level 1').selectOption('Barbarian');
    await builder.setScores({ Strength: 16 });
    await builder.addFeat('Power Attack');
    await builder.button('Add a level').dblclick();
    const save = () => builder.button('Add to the party').dblclick();
    await dropEveryWay(page, save, 'Undo', () => expect(builder.button('Remove level 2')).toBeVisible());
    await save();
    await expectAccessible(page);
    await table.answer('Hit points for level 2', 7);
    await expect(builder.dialog).toBeHidden();
    await expect(memberRow(page, 'Hild').locator('.hp b')).toHaveText('19');
    await expect(memberPane(page)).toContainText('Power Attack');

    await awardToEach(page, 2000);
    await expect(memberPane(page)).toContainText(/3,000\sXP/);
    await memberPane(page).getByRole('button', { name: 'Level up to 3' }).dblclick();
    await builder.field('Class at level 3').selectOption('Wizard');
    await builder.addFeat('Cleave');
    const advance = () => builder.button('Advance to level 3').dblclick();
    await dropEveryWay(page, advance, /Award/, () => expect(builder.button('Remove Cleave')).toBeVisible());
    await advance();
    await table.answer('Hit points for level 3', 3);
    await expect(memberRow(page, 'Hild').locator('.hp b')).toHaveText('22');
  });

  await test.step('buying beyond the purse', async () => {
    await gear.open();
    await gear.dialog.getByLabel('Paid for by').selectOption('The party’s purse');
    const search = gear.dialog.getByRole('combobox', { name: 'Add an item' });
    await search.fill('Greataxe');
    const buy = () => gear.dialog.getByRole('option', { name: /^Greataxe/ }).dblclick();
    await dropEveryWay(page, buy, /Level up Hild/, () => expect(search).toHaveValue('Greataxe'));
    await buy();
    await question.getByRole('radio', { name: 'The party goes into debt' }).check();
    await question.getByRole('button', { name: 'Continue' }).dblclick();
    await expect(gear.owned.getByRole('listitem')).toHaveCount(1);
    await expect(gear.dialog).toContainText(/the purse holds −20 gp/);
    await gear.close();
    await gear.open();
    await expect(gear.dialog.getByLabel('Paid for by').locator(':checked')).toHaveText('The party’s purse');
    await gear.dialog.getByLabel('Paid for by').selectOption('Nobody: found');
    await gear.add('Wand of shield');
    await gear.close();
    await button(memberPane(page), 'Wand of shield 50 charges').dblclick();
    await expect(button(memberPane(page), 'Wand of shield 49 charges')).toBeVisible();
    await expectOneStep(page, /shield/i, 'Give Hild');
  });

  await test.step('a new monster, and an encounter', async () => {
    const [bestiary, encounters] = [bestiaryOf(page), encountersOf(page)];
    await bestiary.open();
    await bestiary.search.fill('dire wolf');
    await bestiary.fromMore(/Advance/);
    await page.getByRole('dialog').getByLabel('Hit Dice', { exact: true }).fill('7');
    await expect(page.getByRole('dialog')).toContainText('7 HD');
    await button(page, 'Save as a new monster').dblclick();
    await expect(page.getByRole('dialog')).toBeHidden();
    await expect(bestiary.rows.filter({ hasText: '7 HD' })).toHaveCount(1);

    await encounters.open();
    await encounters.create('Toll');
    await encounters.add('2 Bandit 60 hp');
    await encounters.editor.getByRole('button', { name: 'Set on the table' }).dblclick();
    await expect(table.rows).toHaveCount(3);
    await expect(page.getByText('is paused')).toBeHidden();
  });

  await test.step('a fight', async () => {
    const start = () => page.getByRole('button', { name: 'Start the fight' }).dblclick();
    await table.setInitiatives({ 'Bandit 1': 2, 'Bandit 2': 1 });
    await dropEveryWay(page, start, /initiative/, () => expect(table.actor).toBeHidden());
    await start();
    await table.answer('Initiative', 20);
    await expect(table.active).toHaveText('Hild');
    await table.actor.getByRole('button', { name: /^Barbarian rage/ }).dblclick();
    await expectOneStep(page, 'Barbarian rage', 'Start the fight');

    await table.select('Bandit 1');
    const attack = () =>
      table.actor
        .getByRole('button', { name: /Greataxe/ })
        .first()
        .dblclick();
    const unhurt = () => expect(table.hp('Bandit 1')).toHaveText('60');
    const hit = async () => {
      await attack();
      await table.answer('AC 10', 15);
      await expect(question).toContainText('Greataxe: damage');
    };
    await dropEveryWay(page, attack, /Barbarian rage/, unhurt);
    await dropEveryWay(page, hit, /Barbarian rage/, unhurt);
    await hit();
    await button(page, 'Next turn').click();
    const refusal = page.getByText('A question is still open');
    await expect(refusal).toBeVisible();
    await table.answer('Greataxe: damage', 3);
    await expect(question).toBeHidden();
    expect(await refusal.count()).toBe(0);
    // Strength 20 in a rage, and half as much again for two hands.
    await expect(table.hp('Bandit 1')).toHaveText('50');
  });

  await test.step('keys that are meant twice count twice, and keys in a field stay there', async () => {
    await page.keyboard.type('5\n5\n');
    await expect(table.hp('Bandit 1')).toHaveText('40');
    await page.keyboard.type('7');
    for (const key of ['Backspace', 'Backspace', 'Delete']) await page.keyboard.press(key);
    await table.select('Bandit 1', 'Bandit 2');
    await page.keyboard.type('=9\n');
    await expect(table.hp('Bandit 2')).toHaveText('9');
    await undo.click();
    await expect(table.rows.locator('.hp b')).toHaveText(['28', '40', '60']);

    const next = button(page, 'Next turn');
    await page.keyboard.type('nn');
    await expect(table.active).toHaveText('Bandit 2');
    await page.keyboard.down('ControlOrMeta');
    for (let repeat = 0; repeat < 2; repeat++) await page.keyboard.down('z');
    for (const key of ['z', 'ControlOrMeta']) await page.keyboard.up(key);
    await expect(table.active).toHaveText('Hild');
    await next.dblclick();
    await expect(table.active).toHaveText('Bandit 1');
    // The system still counts this as the same run of clicks.
    await page.waitForTimeout(250);
    await page.mouse.down({ clickCount: 3 });
    await page.mouse.up({ clickCount: 3 });
    await expect(table.active).toHaveText('Bandit 2');
  });

  await test.step('an import', async () => {
    const file = join(app.folder, 'roster.csv');
    writeFileSync(file, 'Name,Hit points\nOrla,9\n');
    await openParty(page);
    await button(page, 'Roster').click();
    await app.chooseFile(file, () => page.getByRole('menuitem', { name: 'Import from CSV' }).click());
    await page
      .getByRole('dialog')
      .getByRole('button', { name: /^Import/ })
      .dblclick();
    await expectOneStep(page, 'Import 1 character', 'turn');
    await expect(memberRow(page, 'Orla')).toHaveCount(1);
  });
});

test('two tabs lose nothing of each other’s, in a form or in a draft', async ({ app, page }) => {
  test.skip(app.host !== 'browser', 'The desktop app has one window for the DM.');
  await createCampaign(page, 'Two tabs');
  await addCharacter(page, { Name: 'Orla', 'Hit points': 20 });
  const other = await page.context().newPage();
  await other.goto(page.url());
  await whenReady(other);
  await openParty(other);
  for (const tab of [page, other]) await selectMember(tab, 'Orla');

  await page.keyboard.press('e');
  await fillSheet(page, { 'Hit points': 25 });
  await awardToEach(other, 700);
  await other.keyboard.press('e');
  await fillSheet(other, { Languages: 'Elven' });
  for (const tab of [other, page]) {
    await button(sheetForm(tab), 'Save').click();
    await expect(sheetForm(tab)).toBeHidden();
  }
  await expect(memberPane(page)).toContainText(/700\sXP/);
  await expect(memberRow(page, 'Orla').locator('.hp b')).toHaveText('25');
  await page.keyboard.press('e');
  await expect(sheetField(sheetForm(page), 'Languages')).toHaveValue('Elven');
  await page.keyboard.press('Escape');

  for (const tab of [page, other]) await houseRulesPage(tab).open();
  await houseRulesPage(page).newRule('From the first tab');
  await houseRulesPage(other).newRule('From the second tab');
  await openScreen(other, 'Table');
  await other.close();
  await page.reload();
  await houseRulesPage(page).open();
  for (const title of ['From the first tab', 'From the second tab'])
    await expect(houseRulesPage(page).switchOf(title)).toBeChecked();
});
