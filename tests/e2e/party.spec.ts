import { readFileSync, writeFileSync } from 'node:fs';
import { expect, test } from './fixtures';
import { expectAccessible } from './pages/accessibility';
import { houseRulesPage } from './pages/house-rules';
import {
  addCharacter,
  changeHitPoints,
  chooseImageFile,
  choosePicture,
  fillSheet,
  fromMemberMenu,
  memberPane,
  memberRow,
  openParty,
  selectMember,
  sheetField,
  sheetForm,
} from './pages/party';
import { tableOf } from './pages/table';

const button = (scope, name) => scope.getByRole('button', { name, exact: typeof name === 'string' });

async function newCampaign(page) {
  await page.getByLabel('Campaign name').fill('Barrow Moor');
  await button(page, 'Create campaign').click();
  await openParty(page);
  await expect(page.getByText('Nobody is in the party yet')).toBeVisible();
}

async function openSample(page) {
  await tableOf(page).openSample();
  await openParty(page);
  await expect(memberPane(page)).toBeVisible();
}

async function fromRosterMenu(page, item) {
  await button(page, 'Roster').click();
  await page.getByRole('menuitem', { name: item }).click();
}

test('a character is typed in by keyboard alone, and blanks take their proposals', async ({ page }) => {
  await newCampaign(page);
  await page.keyboard.press('a');
  await expect(sheetField(page, 'Name')).toBeFocused();
  const who = ['Tordek', 'Sam', 'Dwarf', 'Fighter 3 / Rogue 2', ''];
  const abilities = ['16', '13', '14', '10', '12', '8', 'Toughness'];
  const totals = ['', '18', '', '', '', '', '', '', '', '11,200'];
  for (const text of [...who, ...abilities, ...totals, 'Longsword', '', '1d8+3', '19-20']) {
    await page.keyboard.type(text);
    await page.keyboard.press('Tab');
  }
  await expect(sheetField(page, 'Hit points')).toHaveAttribute('placeholder', '41');
  await page.keyboard.press('Shift+Tab');
  await page.keyboard.press('Enter');

  const row = memberRow(page, 'Tordek');
  await expect(row.getByRole('cell')).toHaveText([
    '',
    /41\s+\/\s+41/,
    '18',
    '11',
    '17',
    '+5',
    '+5',
    '+2',
    '+1',
    '+1',
    '+1',
    '20',
    '3,800',
    '',
  ]);
  await expect(row).toContainText('Sam');
  await expect(memberPane(page).getByRole('list', { name: 'Attacks' })).toHaveText(
    /Longsword\s*\+7\s*1d8\+3\s*19–20\/×2/,
  );
});

test('a mistake shows at its field, even behind More, and Esc asks before discarding', async ({ page }) => {
  await newCampaign(page);
  await page.keyboard.press('a');
  await fillSheet(page, { Name: 'Mialee', 'Hit points': 'many', Speed: 'fast' });
  await button(sheetForm(page), 'More').click();
  await button(page, 'Add to the party').click();
  await expect(sheetField(page, 'Hit points')).toBeFocused();
  await expect(page.getByRole('alert').first()).toHaveText('“many” is not a whole number.');
  await sheetField(page, 'Hit points').fill('9');
  await page.keyboard.press('Enter');
  await expect(sheetField(page, 'Speed')).toBeFocused();

  await page.keyboard.press('Escape');
  await button(page.getByRole('dialog', { name: 'Discard what you typed?' }), 'Cancel').click();
  await expect(sheetField(page, 'Name')).toHaveValue('Mialee');
  await sheetField(page, 'Speed').fill('45 ft.');
  await page.keyboard.press('Enter');
  await expect(memberRow(page, 'Mialee')).toContainText('45');
});

test('a house rule’s field is saved with a new character, as one step', async ({ page }) => {
  await newCampaign(page);
  await houseRulesPage(page).switchOn('Risky resurrection');
  await openParty(page);
  await button(page, /^Add a character/).click();
  await page.getByRole('menuitem', { name: 'Copy the totals from paper' }).click();
  await fillSheet(page, { Name: 'Jozan' });
  const modifier = page.getByLabel('The DM’s modifier to coming back');
  await modifier.fill('7');
  await page.keyboard.press('Enter');
  await expect(button(page, /^Undo/)).toContainText('Add Jozan');
  await button(memberPane(page), 'Edit').click();
  await expect(modifier).toHaveValue('7');
});

test('wounds carry into a fight, and the absent stay out of it', async ({ page }) => {
  await newCampaign(page);
  await addCharacter(page, { Name: 'Tordek', 'Hit points': 30 });
  await addCharacter(page, { Name: 'Lidda' });
  await changeHitPoints(page, 'Tordek', 'Damage', 12);
  await expect(memberRow(page, 'Tordek')).toContainText(/18\s+\/\s+30/);
  await changeHitPoints(page, 'Tordek', 'Heal', 2);
  await page.getByLabel('Lidda is present').uncheck();
  await expect(memberRow(page, 'Lidda')).toContainText('Absent');

  await button(page.getByRole('navigation'), 'Table').click();
  const table = tableOf(page);
  await table.add('party');
  await expect(table.names).toHaveText(['Tordek']);
  await expect(table.hp('Tordek')).toHaveText('20');
});

test('a monster’s sheet opens in the same form, from the Table', async ({ page }) => {
  const table = tableOf(page);
  await table.openSample();
  await table.select('Wight');
  await table.rule('Edit the sheet');
  await expect(sheetField(page, 'Con')).toHaveValue('—');
  await fillSheet(page, { 'Hit points': 40 });
  await page.keyboard.press('Enter');
  await expect(table.hp('Wight')).toHaveText('40');
});

test('the purse takes mixed coins', async ({ page }) => {
  await newCampaign(page);
  for (const [coins, way, left] of [
    ['1,200', 'Put in', '1,200 gp'],
    ['12 gp 5 sp', 'Take out', '1,187.5 gp'],
  ]) {
    await button(page, /^Purse/).click();
    await page.getByLabel('Coins').fill(coins);
    await button(page, way).click();
    await expect(button(page, /^Purse/)).toContainText(left);
  }
});

test('a portrait is scaled down, and a file that is no picture is refused', async ({ page }) => {
  await openSample(page);
  await chooseImageFile(page, Buffer.from('words'), () => fromMemberMenu(page, 'Choose a portrait'));
  await expect(page.getByText('“picture.png” is not a picture')).toBeVisible();
  await choosePicture(page, 1500, 3000, () => fromMemberMenu(page, 'Choose a portrait'));
  await expect(memberRow(page, 'Brannoc Stonehelm').locator('img')).toHaveJSProperty('naturalHeight', 480);
});

test(
  'the roster goes out as CSV and comes back changed, unless a cell is wrong',
  { tag: '@hosts' },
  async ({ app, page }, info) => {
    await openSample(page);
    const csv = readFileSync(await app.savedFile(() => fromRosterMenu(page, 'Export as CSV')), 'utf8');
    async function bringIn(text) {
      writeFileSync(info.outputPath('party.csv'), text);
      await app.chooseFile(info.outputPath('party.csv'), () => fromRosterMenu(page, 'Import from CSV'));
    }

    await bringIn(csv.replace(',52,', ',lots,'));
    await expect(page.getByRole('dialog')).toContainText('Row 2 (Brannoc Stonehelm), Hit points: “lots”');
    await page.keyboard.press('Enter');
    await bringIn(`${csv.replace(',52,', ',60,')}=SUM(A1)\r\n`);
    await button(page, 'Import 5 characters').click();
    await expect(memberRow(page, 'Brannoc Stonehelm')).toContainText(/60\s+\/\s+60/);
    await expect(memberRow(page, '=SUM(A1)')).toBeVisible();
    await button(page, /^Undo/).click();
    await expect(memberRow(page, '=SUM(A1)')).toBeHidden();
  },
);

test('on paper the sheet stands in for the app', async ({ page }) => {
  await openSample(page);
  await page.evaluate(() => (window.print = () => {}));
  await selectMember(page, 'Pip Underbough');
  await fromMemberMenu(page, 'Print the sheet');
  await expect(page.getByRole('article')).toBeHidden();
  await page.emulateMedia({ media: 'print' });
  await expect(page.getByRole('article')).toContainText('3d6 sneak attack');
  await expect(page.getByRole('navigation')).toBeHidden();
  await page.evaluate(() => dispatchEvent(new Event('afterprint')));
  await expect(page.getByRole('navigation')).toBeVisible();
});

for (const theme of ['dark', 'light']) {
  test(`the roster and the form meet WCAG AA in the ${theme} theme`, async ({ page }) => {
    await page.setViewportSize({ width: 1280, height: 720 });
    await openSample(page);
    if (theme === 'light') await button(page, 'Light theme').click();
    await changeHitPoints(page, 'Pip Underbough', 'Damage', 30);
    await expect(memberRow(page, 'Pip Underbough')).toContainText('−3');
    await expectAccessible(page);
    await button(memberPane(page), 'Edit').click();
    await fillSheet(page, { AC: 'high', Speed: 30 });
    await expectAccessible(page);
  });
}
