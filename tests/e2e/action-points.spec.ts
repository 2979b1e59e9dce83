import { expect, test } from './fixtures';
import { houseRulesPage } from './pages/house-rules';
import { tableOf } from './pages/table';

const BRANNOC = 'Brannoc Stonehelm';

test('a dying hero is offered a point to stabilize, and gets up on a second wind', async ({ page }) => {
  const table = tableOf(page);
  await table.openSample();
  await table.endFight();
  const rules = houseRulesPage(page);
  await rules.switchOn('Action points');
  await page.getByRole('navigation', { name: 'Screens' }).getByRole('button', { name: 'Table' }).click();
  await page.getByRole('button', { name: 'Add the party', exact: true }).click();
  await expect(table.rows).toHaveCount(4);
  await table.setInitiatives({ 'Sister Ysolde': 40, [BRANNOC]: 35, 'Pip Underbough': 9, 'Aurelith Vane': 4 });
  await table.start();

  await table.change(BRANNOC, '=-12');
  await expect(table.hp(BRANNOC)).toHaveText('−12');
  await table.next();
  await expect(table.question).toContainText('Become stable for an action point');
  await table.question.getByText('Spend 1 of 5').click();
  await page.keyboard.press('Enter');
  await expect(table.log).toContainText('spends 1 action point on becoming stable, and has 4 left');

  for (const name of ['Pip Underbough', 'Aurelith Vane', 'Sister Ysolde', BRANNOC]) {
    await table.next();
    await expect(table.active).toHaveText(name);
  }
  await table.actor.getByRole('button', { name: /^Actions/ }).click();
  await expect(page.getByRole('option', { name: /Second wind/ })).toBeVisible();
  await page.getByRole('option', { name: /Second wind/ }).click();
  // Half of 52, from −12.
  await expect(table.hp(BRANNOC)).toHaveText('14');
  await expect(table.actor).toContainText('Action points 3/5');
});
