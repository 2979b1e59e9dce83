import { expect, test } from './fixtures';
import { openScreen } from './pages/campaigns';
import { houseRulesPage } from './pages/house-rules';
import { fillSheet, sheetForm } from './pages/party';
import { tableOf } from './pages/table';

const [BRANNOC, YSOLDE, PIP, AURELITH] = ['Brannoc Stonehelm', 'Sister Ysolde', 'Pip Underbough', 'Aurelith Vane'];

/** The sample party against a bandit (AC 10, no weapon) and a skeleton, with `first` up. */
async function fight(page, first) {
  const table = tableOf(page);
  await table.endFight();
  await page.getByRole('button', { name: 'Add the party', exact: true }).click();
  await expect(table.rows).toHaveCount(4);
  await table.add('Bandit 90 hp');
  await table.add('human warrior skeleton');
  await table.setInitiatives({
    [BRANNOC]: 15,
    [YSOLDE]: 14,
    [PIP]: 13,
    [AURELITH]: 12,
    Bandit: 5,
    'Human Warrior Skeleton': 4,
    [first]: 20,
  });
  await table.start();
  await expect(table.active).toHaveText(first);
  return table;
}

async function act(page, table, action) {
  await table.actor.getByRole('button', { name: 'Actions' }).click();
  await page.getByRole('combobox', { name: 'Find an action' }).fill(action);
  await page.getByRole('option', { name: action }).first().click();
}

test.beforeEach(({ page }) => tableOf(page).openSample());

test('a charge, then a grapple and a pin, from the circumstances and the actions', async ({ page }) => {
  const table = await fight(page, BRANNOC);
  await table.select('Bandit');
  await table.actor.getByRole('button', { name: 'Charge', exact: true }).click();
  await table.actor.getByRole('button', { name: 'More…' }).click();
  await page.keyboard.press('q');
  await expect(table.question).toContainText('+12');
  await table.answer('waraxe', 10);
  await table.answer('damage', 4);
  await expect(table.hp('Bandit')).toHaveText('80');
  await expect(table.row(BRANNOC)).toContainText('Charging');

  await act(page, table, 'Grapple');
  await table.answer('Grab', 15);
  await table.answer('Grapple check', 20);
  await table.answer('damage', 1);
  await expect(table.row('Bandit')).toContainText('Grappling');
  await table.next();
  for (const name of [PIP, AURELITH, 'Bandit', 'Human Warrior Skeleton', BRANNOC]) {
    await table.next();
    await expect(table.active).toHaveText(name);
  }
  await act(page, table, 'Pin');
  await table.answer('Grapple check', 20);
  await expect(table.row('Bandit')).toContainText('Pinned');
});

test('the switches that are on go into a maneuver, and can be amended there', async ({ page }) => {
  const table = await fight(page, BRANNOC);
  await table.select('Bandit');
  await table.actor.getByRole('button', { name: 'Flanking' }).click();
  await table.actor.getByLabel('Power Attack').fill('5');
  await act(page, table, 'Trip');
  await table.answer('Touch to trip', 2);
  // 2, +5 base, +3 for Strength, +2 for flanking and −5.
  await expect(table.log).toContainText('misses Bandit: 7 against touch AC 10');
  await expect(table.row(BRANNOC)).toContainText('Power Attack 5');

  await page.keyboard.press('m');
  const amending = page.getByRole('dialog', { name: 'Amend the last roll' });
  await amending.getByRole('button', { name: 'Flanking' }).click();
  await amending.getByRole('button', { name: 'Play it again' }).click();
  await expect(table.log).toContainText('misses Bandit: 5 against touch AC 10');
});

test('a cleric destroys a skeleton by turning it', async ({ page }) => {
  const table = await fight(page, YSOLDE);
  await table.select('Human Warrior Skeleton');
  await act(page, table, 'Turn undead');
  await table.answer('Charisma check', 10);
  await table.answer('Turning damage', 7);
  await expect(table.log).toContainText('Skeleton is destroyed');
  await expect(table.log).toContainText('8 left today');
});

test('a critical table leaves a gut wound on the row', async ({ page }) => {
  const rules = houseRulesPage(page);
  await rules.open();
  await rules.applyPreset('High stakes');
  await page.getByRole('navigation', { name: 'Screens' }).getByText('Table').click();
  const table = await fight(page, BRANNOC);
  await table.select('Bandit');
  await page.keyboard.press('q');
  await table.answer('waraxe', 20);
  await table.answer('confirm', 15);
  await table.answer('damage', 3);
  await table.answer('telling blow', 15);
  await table.answer('Critical table', 17);
  await expect(table.question).toContainText('or a lower result');
  await table.choose('or a lower result', 'Gut wound');
  await table.answer('Gut wound', 20);
  await expect(table.row('Bandit')).toContainText('Gut wound');
});

test('F makes the full attack that has its button, and Reroll puts new dice in place of the last', async ({ page }) => {
  const table = await fight(page, 'Human Warrior Skeleton');
  await table.select('Bandit');
  await page.keyboard.type('tf');
  for (let claw = 0; claw < 2; claw++) {
    await table.answer('AC 10', 15);
    await table.answer(/damage/i, 4);
  }
  await expect(table.hp('Bandit')).toHaveText('80');

  await table.change('Bandit', '12d4');
  await expect(table.hp('Bandit')).not.toHaveText('80');
  const first = await table.hp('Bandit').textContent();
  await page.getByRole('button', { name: 'Reroll' }).click();
  await expect(table.undo).toContainText('Amend');
  await expect(table.log.getByText('Undone')).toHaveCount(1);
  await table.undo.click();
  await expect(table.undo).not.toContainText('Amend');
  await expect(table.hp('Bandit')).toHaveText(first);
});

test('an edited sheet gives Rapid Shot its full attack, and the fight’s circumstances reach it', async ({ page }) => {
  await houseRulesPage(page).open();
  await houseRulesPage(page).applyPreset('High stakes');
  await openScreen(page, 'Table');
  const table = await fight(page, PIP);
  await table.select(PIP);
  await page.route('**/creature-editor*.js', async (route) => {
    await page.keyboard.press('n');
    await route.continue();
  });
  await table.rule('Edit the sheet…');
  await expect(sheetForm(page)).toBeVisible();
  await fillSheet(page, { Feats: 'Rapid Shot' });
  await page.getByRole('button', { name: /^Save/ }).click();
  await expect(sheetForm(page)).toBeHidden();
  await expect(table.active, 'a key pressed while the dialog loads is no shortcut').toHaveText(PIP);

  await table.select('Bandit');
  await table.actor.getByRole('button', { name: 'More…' }).click();
  await table.actor.getByRole('button', { name: 'Rapid Shot' }).click();
  await table.actor.getByRole('button', { name: /^Full attack/ }).click();
  for (let arrow = 0; arrow < 2; arrow++) {
    await expect(table.question).toContainText('+6');
    await table.answer(/shortbow/i, 2 + arrow);
    await expect(page.getByText(`${8 + arrow} against AC 10`)).toBeVisible();
  }

  await page.getByRole('button', { name: 'Fight', exact: true }).click();
  await page.getByRole('switch', { name: 'Under water' }).click();
  await page.keyboard.press('Escape');
  await table.passTo(1, BRANNOC);
  await table.select('Bandit');
  await page.keyboard.press('q');
  // +10, less 2 for any attack and 3 for slashing
  await expect(table.question).toContainText('+5');
});
