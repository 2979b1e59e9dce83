import { writeFileSync } from 'node:fs';
import { holdUntilEnter } from '../support/lag';
import { expect, test } from './fixtures';
import { expectAccessible } from './pages/accessibility';
import { houseRulesPage } from './pages/house-rules';
import { tableOf } from './pages/table';

const NUMBER = 'The death number';
const button = (scope, name) => scope.getByRole('button', { name, exact: true });

async function begin(page) {
  await tableOf(page).openSample();
  const rules = houseRulesPage(page);
  await rules.open();
  await rules.applyPreset('By the book');
  return rules;
}

async function share(page, item) {
  await button(page, 'Share').click();
  await page.getByRole('menuitem', { name: item }).click();
}

test('a rule is found, tried on the party, set, applied and undone', async ({ page }) => {
  const rules = await begin(page);
  await page.getByRole('searchbox', { name: 'Search the rules' }).fill('death number');
  await page.keyboard.press('Enter');
  // Constitution 16, 5 for Medium, base attack bonus 5 and 3 for Toughness.
  await expect(rules.detail).toContainText('Dead at −10 → −29');
  await rules.set('Use this rule', true);
  await rules.set('For each Toughness feat', 5);
  await expect(rules.detail).toContainText('5 for each Toughness feat');
  await expect(rules.pending).toContainText('Dead at −10 → −31');
  await expect(page.getByText('This table plays by the book')).toBeVisible();
  await page.reload();
  await expect(rules.pending).toContainText('Dead at −10 → −31');
  await rules.apply();
  await expect(page.getByText('1 rule in force')).toBeVisible();
  await tableOf(page).undo.click();
  await expect(rules.switchOf(NUMBER)).not.toBeChecked();
});

test('a conflict is explained before the newer rule takes the place of the older', async ({ page }) => {
  const rules = await begin(page);
  await rules.switchOn(NUMBER);
  await rules.switchOf('Death’s door').click();
  await expect(rules.pending).toContainText(`“${NUMBER}” is switched off.`);
  await rules.apply();
  await expect(rules.switchOf(NUMBER)).not.toBeChecked();
});

test('presets are compared, applied and mixed', async ({ page }) => {
  const rules = await begin(page);
  await button(page, 'Presets').click();
  const dialog = page.getByRole('dialog');
  await rules.fill(dialog, { Preset: NUMBER, 'Compare with': 'Death’s door' });
  await expect(dialog.getByRole('region', { name: `Only in ${NUMBER}` }).getByRole('listitem')).toHaveText([NUMBER]);
  await expect(dialog.getByRole('region', { name: 'In both' })).toContainText(/negative levels/i);
  await button(dialog, 'Cancel').click();

  await rules.applyPreset(NUMBER);
  await holdUntilEnter(page, 'high-stakes');
  await page.reload();
  await button(page, 'Presets').click();
  await rules.fill(dialog, { Preset: 'Young lords' });
  await dialog.getByRole('radio', { name: 'Mixed in with them' }).click();
  await expect(button(dialog, 'Apply the preset')).toBeEnabled();
  await rules.fill(dialog, { Preset: 'High stakes' });
  await expect(button(dialog, 'Apply the preset'), 'it must not apply the last one').toBeDisabled();
  await page.keyboard.up('Enter');
  await button(dialog, 'Apply the preset').click();
  await expect(rules.switchOf('Criticals that maim')).toBeChecked();
  await expect(rules.switchOf(NUMBER)).toBeChecked();
  await expect(dialog).toBeHidden();
  await rules.applyPreset('By the book');
  await expect(rules.list.getByRole('switch', { checked: true })).toHaveCount(0);
});

test('rules go to another table in a file, with a preview', { tag: '@hosts' }, async ({ app, newApp }, info) => {
  await (await begin(app.page)).switchOn(NUMBER, { 'For each Toughness feat': 5 });
  const file = await app.savedFile(() => share(app.page, 'Export these rules'));

  const theirs = await newApp();
  const rules = await begin(theirs.page);
  writeFileSync(info.outputPath('list.rulezero'), 'eggs, milk');
  await theirs.chooseFile(info.outputPath('list.rulezero'), () => share(theirs.page, 'Import rules'));
  await expect(theirs.page.getByText('That is not a Rule Zero file.')).toBeVisible();
  await theirs.chooseFile(file, () => share(theirs.page, 'Import rules'));
  await expect(theirs.page.getByRole('dialog')).toContainText('Dead at −10 → −31');
  await button(theirs.page, 'Take these rules').click();
  await expect(rules.switchOf(NUMBER)).toBeChecked();
});

test('the handout prints alone, with the current settings in its sentences', async ({ page }) => {
  await (await begin(page)).switchOn(NUMBER, { 'For each Toughness feat': 5, Monsters: false });
  await button(page, 'Handout').click();
  await expect(page.getByRole('dialog')).toContainText(`${NUMBER}, for player characters and named NPCs`);
  await page.emulateMedia({ media: 'print' });
  await expect(page.getByText('5 for each Toughness feat').filter({ visible: true })).toHaveCount(1);
  await expect(page.getByRole('button').filter({ visible: true })).toHaveCount(0);
});

for (const theme of ['dark', 'light']) {
  test(`the screen and its dialogs meet WCAG AA in the ${theme} theme`, async ({ page }) => {
    const rules = await begin(page);
    if (theme === 'light') await button(page, 'Light theme').click();
    await rules.switchOf(NUMBER).click();
    await expect(rules.pending).toContainText('Dead at');
    await expectAccessible(page);
    await rules.apply();
    for (const opener of ['Presets', 'Handout']) {
      await button(page, opener).click();
      await expect(page.getByRole('dialog')).toContainText(/Dead at|Toughness/);
      await expectAccessible(page);
      await page.keyboard.press('Escape');
    }
  });
}
