import { whenReady } from '../support/app';
import { holdUntilEnter } from '../support/lag';
import { expect, test } from './fixtures';
import { expectAccessible } from './pages/accessibility';
import { countInputs, tableOf } from './pages/table';

const [BRANNOC, YSOLDE, PIP, AURELITH] = ['Brannoc Stonehelm', 'Sister Ysolde', 'Pip Underbough', 'Aurelith Vane'];

/** The sample party against eight bandits of 60 hp, with the wizard up first. */
async function fight(page) {
  const table = tableOf(page);
  await table.openSample();
  await table.endFight();
  await page.getByRole('button', { name: 'Add the party', exact: true }).click();
  await expect(table.rows).toHaveCount(4);
  await table.add('8 Bandit 60 hp');
  await table.setInitiatives({ [AURELITH]: 40, [YSOLDE]: 39, [BRANNOC]: 38, [PIP]: 37 });
  await table.start();
  await expect(table.active).toHaveText(AURELITH);
  return table;
}

async function cast(page, typed) {
  await page.keyboard.press('p');
  await expect(page.getByRole('option').first()).toBeVisible();
  await page.keyboard.type(`${typed}\n`);
}

const banditHp = async (table) =>
  (await table.rows.filter({ hasText: 'Bandit' }).locator('.hp b').allTextContents()).map(Number);

test('a fireball on eight rolls every save, takes one roll of damage and spends the spell', async ({ page }) => {
  const table = await fight(page);
  const fireball = table.actor.getByRole('button', { name: /^Fireball/ });
  await expect(fireball).toContainText('1 of 1');
  await page.keyboard.press('ControlOrMeta+a');
  await fireball.click();
  await table.answer('Fireball: damage', 21);
  // 10 + 3rd level + 4 for Intelligence + 1 for Spell Focus
  await expect(table.log.getByText(/the Reflex save against fireball.*DC 18/)).toHaveCount(8);
  const saved = await table.log.getByText(/makes the Reflex save/).count();
  expect((await banditHp(table)).sort()).toEqual([...Array(8 - saved).fill(39), ...Array(saved).fill(50)]);
  await expect(fireball).toContainText('0 of 1');
  await expectAccessible(page);
  await table.undo.click();
  await expect(fireball).toContainText('1 of 1');
});

test('haste asks for its targets, and bless comes from the palette and outlasts the fight', async ({ page }) => {
  const table = await fight(page);
  const brannoc = table.row(BRANNOC);
  await page.keyboard.press('ControlOrMeta+a');
  await cast(page, 'haste');
  const targets = page.getByRole('dialog', { name: 'Haste' });
  await expect(targets.getByRole('checkbox', { checked: true })).toHaveCount(4);
  await expectAccessible(page);
  await page.keyboard.press('Enter');
  await expect(brannoc).toContainText('Haste');
  await table.next();
  await expect(table.active).toHaveText(YSOLDE);

  await table.select(BRANNOC);
  await page.keyboard.press('ControlOrMeta+k');
  await page.keyboard.type('bless');
  await page.getByRole('option', { name: /^Bless Cleric level 1/ }).click();
  await expect(brannoc).toContainText('Bless');
  await table.endFight();
  await page.getByRole('button', { name: 'Add the party', exact: true }).click();
  await expect(brannoc).toContainText('Bless');
});

test('a power shows its extent, and asks who gets it when too many are ticked', async ({ page }) => {
  const table = await fight(page);
  await page.keyboard.press('p');
  await expect(page.getByRole('option', { name: /^Haste/ })).toContainText('Range 35 ft., up to 5 targets');
  await page.getByRole('button', { name: 'Your own effects…' }).click();
  await page.getByRole('dialog', { name: 'An effect of your own' }).getByRole('textbox').first().fill('Banner');
  await page.getByRole('combobox', { name: 'Range' }).selectOption('In feet');
  await page.getByRole('combobox', { name: 'Number of targets' }).selectOption('Up to…');
  await page.getByRole('button', { name: 'Keep and apply' }).click();
  const targets = page.getByRole('dialog', { name: 'Banner' });
  await expect(targets).toContainText('Range 30 ft., up to 2 targets');
  await targets.getByRole('button', { name: 'All allies' }).click();
  await targets.getByRole('button', { name: /^Use/ }).click();
  await expect(page.getByText(/Banner takes 2 targets, and \d are selected/).first()).toBeVisible();
  await page.keyboard.press('Enter');
  await expect(table.rows.filter({ hasText: 'Banner' })).toHaveCount(2);
});

test('area damage on five rows, saves rolled and applied, takes at most nine inputs', async ({ page }) => {
  const table = await fight(page);
  const inputs = await countInputs(page, async () => {
    await table.names.nth(4).click();
    await table.names.nth(8).click({ modifiers: ['Shift'] });
    await page.keyboard.type('b8 14\n');
    await expect(table.log.getByText(/Reflex save against area damage/)).toHaveCount(5);
  });
  expect(inputs).toBeLessThanOrEqual(9);
  const hp = await banditHp(table);
  expect(hp.slice(0, 5).filter((each) => each !== 52 && each !== 56)).toEqual([]);
  expect(hp.slice(5)).toEqual([60, 60, 60]);

  await page.keyboard.type('b8d6 lava');
  await expect(page.getByRole('alert').filter({ hasText: '“lava” is not a kind of damage.' })).toBeVisible();
  await expectAccessible(page);
});

test('a secret Spot check asks the players nothing, and an open save does', async ({ page }) => {
  const table = tableOf(page);
  await table.openSample();
  await page.keyboard.type('gspot 15');
  await page.getByRole('switch', { name: 'In secret' }).click();
  await expectAccessible(page);
  await page.getByRole('option', { name: /^Spot/ }).click();
  await expect(table.log.getByText(/the Spot check.*DC 15/)).toHaveCount(4);
  await expect(table.question).toBeHidden();

  await page.keyboard.type('gwill');
  await page.getByRole('switch', { name: 'In secret' }).click();
  await page.getByRole('option', { name: /^Will save/ }).click();
  for (const name of [BRANNOC, YSOLDE, PIP, AURELITH]) await expect(table.question).toContainText(name);
});

test('the DM makes an effect, applies it, and finds it again after a restart', async ({ app }) => {
  const { page } = app;
  const table = await fight(page);
  await table.select(BRANNOC);
  await page.keyboard.press('Shift+P');
  const dialog = page.getByRole('dialog', { name: 'An effect of your own' });
  await dialog.getByLabel('Name', { exact: true }).fill('Barrow chill');
  await dialog.getByLabel('Statistic').selectOption('Constitution');
  await dialog.getByRole('combobox', { name: 'Modifier' }).fill('-2');
  await expectAccessible(page);
  await dialog.getByRole('button', { name: 'Keep and apply' }).click();
  await expect(table.row(BRANNOC)).toContainText('Barrow chill');
  await expect(table.hp(BRANNOC)).toHaveText('47');

  await app.reopen();
  await holdUntilEnter(app.page, 'freePowers');
  await app.page.reload();
  await whenReady(app.page);
  const again = tableOf(app.page);
  await again.select(PIP);
  await app.page.keyboard.type('pbarrow\n');
  await expect(again.hp(PIP)).toHaveText('22');
});

test('a polymorph takes a form from the bestiary, a flask hits whoever was picked first, and dice roll on request', async ({
  page,
}) => {
  const table = await fight(page);
  await table.select(BRANNOC);
  await page.keyboard.press('p');
  await expectAccessible(page);
  await page.keyboard.type('polymorph 7\n');
  await page.getByRole('combobox', { name: 'The new form' }).fill('ogre');
  await page.keyboard.press('Enter');
  await expect(table.row(BRANNOC)).toContainText('Polymorph: Ogre');

  await table.select(PIP, YSOLDE);
  await cast(page, 'acid flask');
  await table.answer('Acid flask', 19);
  await table.answer('damage', 4);
  await expect(table.log).toContainText(`${PIP} takes 4 acid`);
  await expect(table.log).toContainText(`${YSOLDE} takes 1 acid`);

  await page.keyboard.type('r3d1+2\n');
  await expect(table.log).toContainText('3d1+2: 5');

  await table.select(AURELITH);
  await table.rule('Edit the sheet…');
  await page.getByRole('dialog').getByRole('button', { name: 'More', exact: true }).click();
  await page.getByLabel('Notes').fill('Her wand has 7d1+4 charges.');
  await page.getByRole('button', { name: /^Save/ }).click();
  await table.actor.getByRole('button', { name: '7d1+4' }).click();
  await expect(table.log).toContainText('7d1+4: 11');
});

test('spells typed on a sheet are offered, cast between fights and counted', async ({ page }) => {
  const table = tableOf(page);
  await table.openSample();
  await table.endFight();
  await page.getByRole('navigation').getByText('Party').click();
  await page.getByRole('button', { name: 'Spells', exact: true }).click();
  await page.getByRole('button', { name: 'Add a spellcasting class' }).click();
  await page.getByLabel('Level 1 spells').fill('mage armor x2, Feather fall');
  await page.getByLabel('Level 1 spells').press('Tab');
  await expectAccessible(page);
  await page.getByRole('button', { name: /^Save/ }).click();
  const powers = page.getByRole('group', { name: 'Spells and powers' });
  await powers.getByRole('button', { name: 'Mage armor 2 of 2' }).click();
  await page.keyboard.press('Enter');
  await expect(powers.getByRole('button', { name: 'Mage armor 1 of 2' })).toBeVisible();
});
