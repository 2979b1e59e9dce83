import { expect, test } from './fixtures';
import { expectAccessible } from './pages/accessibility';
import { builderOf } from './pages/builder';
import { houseRulesPage } from './pages/house-rules';
import { fillSheet, memberPane, memberRow, openParty, selectMember, sheetForm } from './pages/party';
import { recoveryOf } from './pages/recovery';
import { tableOf } from './pages/table';

// Fighter 5 with 52 hp and Fortitude +7.
const BRANNOC = 'Brannoc Stonehelm';

async function begin(page) {
  const [table, rules] = [tableOf(page), houseRulesPage(page)];
  await table.openSample();
  await rules.open();
  await rules.applyPreset('By the book');
  return { table, rules };
}

const openTable = (page) => page.getByRole('navigation').getByRole('button', { name: 'Table' }).click();

test('massive damage that halves is tried first, and then acts in a fight, as does a quick potion', async ({
  page,
}) => {
  const { table, rules } = await begin(page);
  await rules.newRule('Hard knocks');
  await expectAccessible(page);
  await rules.fill(await rules.change('massive damage'), { Formula: 'max_hp / 2' });
  const failure = await rules.addPart('Replace an outcome');
  await rules.fill(await rules.addStep(failure, 'Set hit points', 'Instead'), { Amount: 'hp / 2' });

  await page.getByRole('button', { name: 'Try it', exact: true }).click();
  const trial = page.getByRole('dialog', { name: 'Try “Hard knocks”' });
  await rules.set('Damage', 30, trial);
  await trial.getByRole('button', { name: 'Play' }).click();
  await trial.getByRole('textbox', { name: /d20$/ }).fill('7');
  await page.keyboard.press('Enter');
  await expect(trial).toContainText('Hit points 52 → 11');
  await page.keyboard.press('Escape');

  await rules.newRule('Quick draughts');
  await rules.change('potions as a move action');
  await expect(rules.detail).toContainText('The action that drinking a potion takes: a move action.');
  await rules.apply();

  await openTable(page);
  await expect(table.hp(BRANNOC)).toHaveText('52');
  await table.change(BRANNOC, '26');
  await table.answer('DC 15', 7);
  await expect(table.hp(BRANNOC)).toHaveText('13');
  await table.setInitiatives({ [BRANNOC]: 40 });
  await table.start();
  await table.select(BRANNOC);
  await page.keyboard.press('p');
  await page.getByRole('combobox', { name: 'Spell, power or potion' }).fill('potion of cure light');
  await page.keyboard.press('Enter');
  await table.answer('Potion of cure light wounds', 4);
  await expect(table.hp(BRANNOC)).toHaveText('18');
  await expect(
    page.getByRole('group', { name: 'Actions left' }).getByRole('button', { name: 'Standard' }),
  ).toBeEnabled();
});

test('the raised bear a negative level until their next level, and feats come at even levels', async ({ page }) => {
  const { table, rules } = await begin(page);
  await rules.newRule('The grave’s chill');
  const price = await rules.change('pay the price of coming back');
  const step = await rules.addStep(price, 'Give negative levels', 'Instead');
  await rules.fill(step, { 'Ends when the creature': 'gains a level' });
  await expect(step.getByLabel('Save DC')).toBeHidden();
  await rules.newRule('More feats');
  await rules.fill(await rules.change('a feat at every second level'), { Formula: 'level = 1 or mod(level, 2) = 0' });
  await rules.apply();

  await openTable(page);
  await table.change(BRANNOC, '=-10');
  await recoveryOf(page).bringBack('Raise dead');
  await expect(table.row(BRANNOC)).toContainText('1 negative level');

  await openParty(page);
  await selectMember(page, BRANNOC);
  await expect(memberPane(page)).toContainText('Fighter 5');
  await expect(memberRow(page, BRANNOC)).toContainText('1 negative level');
  await memberPane(page).getByRole('button', { name: 'Edit', exact: true }).click();
  await fillSheet(page, { 'Classes and levels': 'Fighter 6' });
  await sheetForm(page).getByRole('button', { name: 'Save' }).click();
  await expect(memberPane(page)).toContainText('Fighter 6');
  await expect(memberRow(page, BRANNOC)).not.toContainText('negative level');

  const builder = builderOf(page);
  await builder.start('Odo');
  await builder.field('Class at level 1').selectOption('Rogue');
  await builder.button('Add a level').click();
  await expect(builder.field('Class at level 2')).toBeVisible();
  await expect(builder.dialog.getByRole('region', { name: 'Feats' })).toContainText('To choose: feat');
});
