import { expect, test } from './fixtures';
import { houseRulesPage } from './pages/house-rules';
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

async function choose(table, asking, option) {
  await expect(table.question).toContainText(asking);
  await table.question.getByRole('radio', { name: option }).check();
  await table.question.getByRole('button', { name: 'Continue' }).click();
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
  await choose(table, 'or a lower result', 'Gut wound');
  await table.answer('Gut wound', 20);
  await expect(table.row('Bandit')).toContainText('Gut wound');
});
