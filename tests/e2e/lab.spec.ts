import { expect, test } from './fixtures';
import { expectAccessible } from './pages/accessibility';
import { openScreen } from './pages/campaigns';
import { houseRulesPage } from './pages/house-rules';
import { labOf } from './pages/lab';
import { tableOf } from './pages/table';

test('rule sets are compared, a fight is read, and a long run is stopped', { tag: '@hosts' }, async ({ page }) => {
  await tableOf(page).openSample();
  const lab = labOf(page);
  await lab.open();
  await lab.play(300);
  await expect(lab.results.getByRole('columnheader')).toHaveText([
    /This table’s rules\s+300 fights/,
    /By the book\s+300 fights/,
  ]);
  await expect(lab.verdict).toHaveText(/Compared with “This table’s rules”|stands out from the noise/);
  await expect(page.getByRole('region', { name: 'What is not simulated' })).toContainText('never uses');
  await expectAccessible(page);

  const first = await lab.results.textContent();
  await lab.start(300);
  await openScreen(page, 'Table');
  await lab.open();
  await expect(lab.playButton).toBeVisible({ timeout: 30_000 });
  await expect(lab.results).toHaveText(first);

  await page.getByRole('button', { name: 'Read a fight under By the book' }).click();
  await expect(page.getByRole('dialog').getByRole('log')).toContainText(/Wight rolls\s+\d+\s+for initiative/);
  await page.keyboard.press('Escape');

  await page.getByLabel('Seed').fill('2');
  await page.keyboard.press('Tab');
  await expect(page.getByText('changed since these fights')).toBeVisible();

  await page.getByRole('button', { name: /^Add monsters to/ }).click();
  await page.getByRole('combobox', { name: 'Monster' }).fill('2 troll');
  await page.getByRole('option', { name: /Troll/ }).first().click();
  await expect(page.getByRole('list', { name: 'Encounters in a row' }).getByRole('listitem')).toHaveText([
    /Wight.*2 × Troll/,
  ]);

  await lab.start(1_000_000);
  await expect(page.getByRole('progressbar')).toBeVisible();
  await page.getByRole('button', { name: 'Stop' }).click();
  await expect(lab.playButton).toBeVisible();
});

test('a rule and an encounter are each tried from their own screen', async ({ page }) => {
  await tableOf(page).openSample();
  const rules = houseRulesPage(page);
  await rules.open();
  await rules.select('The death number');
  await page.getByRole('button', { name: 'Try it in the Rules lab' }).click();
  await expect(labOf(page).results.getByRole('columnheader')).toHaveText([
    /^The death number: off/,
    /^The death number: on/,
  ]);

  await openScreen(page, 'Encounters');
  await expect(page.getByRole('group', { name: 'Simulated risk' })).toContainText(
    /The party wins [\d.<]+% of 400 simulated fights/,
    { timeout: 30_000 },
  );
});
