import { expect, test } from './fixtures';
import { expectAccessible } from './pages/accessibility';
import { houseRulesPage } from './pages/house-rules';
import { changeHitPoints, fillSheet, memberPane, memberRow, openParty, selectMember, sheetForm } from './pages/party';
import { recoveryOf } from './pages/recovery';
import { tableOf } from './pages/table';

// Fighter 5 with 52 hp, Dexterity 12, Constitution 16 and Fortitude +7.
const BRANNOC = 'Brannoc Stonehelm';

async function begin(page) {
  const [table, rules] = [tableOf(page), houseRulesPage(page)];
  await table.openSample();
  await rules.open();
  await rules.applyPreset('By the book');
  return { table, rules };
}

const openTable = (page) => page.getByRole('navigation').getByRole('button', { name: 'Table' }).click();
const ability = (page, name) =>
  memberPane(page)
    .locator('dl > div')
    .filter({ hasText: new RegExp(`^${name}`, 'i') });

test('heroes die at −(Con modifier × level), never before −10, and monsters at 0', async ({ page }) => {
  const { table, rules } = await begin(page);
  await rules.newRule('Heroes die hard');
  await rules.fill(await rules.addPart('Replace a number'), { Formula: 'min(-10, -(con * level))' });
  await rules.set('Monsters', false);
  await expect(rules.detail).toContainText(`${BRANNOC} −15`);
  await expect(rules.detail).toContainText('Pip Underbough −10');
  await rules.newRule('Monsters just die');
  await rules.fill(await rules.addPart('Replace a number'), { Formula: '0' });
  await expect(rules.pending).toContainText('“Heroes die hard” and “Monsters just die” both change the death rule');
  await rules.fill(rules.detail, { 'Player characters': false, 'Named NPCs': false });
  await expect(rules.pending).toContainText('Dead at −10 → −15');
  await expect(rules.pending, 'folded under the editor').not.toContainText('Dead at', { useInnerText: true });
  await rules.pending.getByRole('button', { name: /^Changes to/, expanded: false }).click();
  await expect(rules.pending).toContainText('Dead at', { useInnerText: true });
  await rules.apply();

  await openTable(page);
  await table.add('Bandit 11');
  await table.change('Bandit', '11');
  await expect(table.log).toContainText('Bandit dies');
  await table.change('Pip Underbough', '=-10');
  await expect(table.log).toContainText('Pip Underbough dies');
  await table.change(BRANNOC, '=-14');
  await expect(table.log).toContainText(`${BRANNOC} is dying at −14`);
  await table.change(BRANNOC, '1');
  await expect(table.log).toContainText(`${BRANNOC} dies`);
});

test('each return calls for a harder Fortitude save, and a failure costs Constitution', async ({ page }) => {
  const { table, rules } = await begin(page);
  await rules.newRule('The grave’s toll');
  const part = await rules.addPart('When something happens');
  await rules.fill(part, { 'When a creature': 'returns to life' });
  const save = await rules.addStep(part, 'Ask a save');
  await rules.fill(save, { Save: 'Fortitude', DC: '10 + 2 * earlier_deaths' });
  await rules.fill(await rules.addStep(save, 'Lower an ability for good', 'On a failure'), {
    Ability: 'Constitution',
    Amount: '1',
  });
  await expect(rules.detail).toContainText('on a failure it loses 1 Constitution for good');
  await expectAccessible(page);
  await rules.apply();

  await openTable(page);
  for (const dc of [10, 12]) {
    await table.change(BRANNOC, '=-10');
    await recoveryOf(page).bringBack('True resurrection');
    await expect(table.question).toContainText('Someone else pays');
    await table.question.getByRole('button', { name: 'Continue' }).click();
    await table.answer(`DC ${dc}`, 4);
    await expect(table.log).toContainText(`11 against DC ${dc}`);
  }
  await expect(table.log.getByText(`${BRANNOC} loses 1 Constitution for good`)).toHaveCount(1);
  await expect(table.row(BRANNOC)).toContainText('47');
});

test('dropping below 0 rolls on a pasted table, whose −2 Dexterity lasts a week', async ({ page }) => {
  const { table, rules } = await begin(page);
  await rules.newRule('Lasting injuries');
  const part = await rules.addPart('When something happens');
  await rules.fill(part, { 'When a creature': 'drops below 0 hp' });
  const step = await rules.addStep(part, 'Roll on a table');
  await step.getByRole('button', { name: 'Paste a table' }).click();
  const paste = page.getByRole('dialog', { name: 'Paste a table' });
  await paste.getByRole('textbox').fill('d6\tInjury\n1-3\tBruised\n3\tScarred\tIt shows.\n6\tTwisted knee\n');
  await expect(paste).toContainText('Overlap at 3');
  await paste.getByRole('button', { name: 'Use these rows' }).click();
  await expect(step).toContainText('Gap at 4–5');
  await rules.fill(step, { 'Row 2: from': 4, 'Row 2: to': 5 });
  await expect(step).not.toContainText(/Gap|Overlap/);
  await step.getByRole('button', { name: /No effect.*Twisted knee/ }).click();
  await step.getByRole('button', { name: 'Add an effect' }).click();
  await page.getByRole('menuitem', { name: 'Apply a bonus or penalty' }).click();
  await rules.fill(step, { Statistic: 'Dexterity', Modifier: '-2', Lasts: '1', Unit: 'weeks' });
  await expectAccessible(page);
  await rules.apply();

  await openTable(page);
  await table.change('Pip Underbough', '28');
  await table.answer('Lasting injuries', 6);
  await expect(table.row('Pip Underbough')).toContainText('Twisted knee');
  await table.change('Pip Underbough', '+28');
  await openParty(page);
  await selectMember(page, 'Pip Underbough');
  const recovery = recoveryOf(page);
  await recovery.advance(6, 'days');
  await expect(recovery.clock).toContainText('Day 7');
  await expect(ability(page, 'Dex')).toContainText('17');
  await recovery.advance(1, 'days');
  await expect(ability(page, 'Dex')).toContainText('19');
});

test('a hero point comes with each level, and one can be spent to stabilize', async ({ page }) => {
  const { rules } = await begin(page);
  await rules.newRule('Heroism');
  await rules.fill(await rules.addPart('Keep a counter'), { 'Counter’s name': 'Hero points' });
  const gain = await rules.addPart('When something happens');
  await rules.fill(gain, { 'When a creature': 'gains a level' });
  await rules.fill(await rules.addStep(gain, 'Change a counter'), { Counter: 'Hero points', Amount: '1' });
  const spend = await rules.addPart('Offer an action');
  await rules.fill(spend, {
    'Action’s name': 'Cheat death',
    Spends: 'Hero points',
    'On offer while': 'is_dying',
  });
  await rules.addStep(spend, 'Become stable');
  await rules.apply();

  await openParty(page);
  await selectMember(page, 'Pip Underbough');
  const pip = memberRow(page, 'Pip Underbough');
  await expect(pip).toContainText('Hero points 0');
  await memberPane(page).getByRole('button', { name: 'Edit', exact: true }).click();
  await fillSheet(page, { 'Classes and levels': 'Rogue 6' });
  await sheetForm(page).getByRole('button', { name: 'Save' }).click();
  await expect(pip).toContainText('Hero points 1');
  await changeHitPoints(page, 'Pip Underbough', 'Damage', 30);
  await expect(pip).toContainText(/dying/i);
  await memberPane(page).getByRole('button', { name: 'Actions' }).click();
  await page.getByRole('option', { name: 'Cheat death' }).click();
  await expect(pip).toContainText(/stable/i);
  await expect(pip).toContainText('Hero points 0');
});

test('a formula is completed, its error is shown at the spot, and one that fails is not applied', async ({ page }) => {
  const { rules } = await begin(page);
  await rules.newRule('Brawn');
  const part = await rules.addPart('Replace a number');
  const formula = part.getByRole('combobox', { name: 'Formula' });
  await formula.fill('-30 / strng + 1');
  await expect(part).toContainText('“strng” means nothing here');
  await expect(part.locator('mark')).toHaveText('strng');
  await formula.fill('-30 / st');
  await expect(part.getByRole('option', { name: 'str Strength modifier' })).toBeVisible();
  await expectAccessible(page);
  await formula.press('Enter');
  await expect(formula).toHaveValue('-30 / str');
  await expect(rules.pending).toContainText('“Brawn” was stopped for Pip Underbough: it divides by zero.');
  await expect(rules.pending.getByRole('button', { name: 'Apply' })).toBeDisabled();
  await rules.pending.getByRole('button', { name: 'Discard' }).click();
  await expect(rules.switchOf('Brawn')).toBeHidden();
});
