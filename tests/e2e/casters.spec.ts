import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { castersCampaign } from '../support/casters';
import { expect, test } from './fixtures';
import { expectAccessible } from './pages/accessibility';
import { importCampaign, openScreen } from './pages/campaigns';
import { memberPane, selectMember } from './pages/party';
import { tableOf } from './pages/table';

test('a wizard, a cleric and a druid of 12th level prepare, summon and cast', async ({ app, page }) => {
  const file = join(app.folder, 'casters.rulezero');
  writeFileSync(file, await castersCampaign());
  await importCampaign(app, file);
  const table = tableOf(page);
  const dialog = page.getByRole('dialog');
  const level = (number) => dialog.getByRole('group', { name: `Level ${number}` });
  const cast = (name) => table.actor.getByRole('button', { name }).click();

  async function prepare(name, spells, check) {
    await selectMember(page, name);
    await memberPane(page)
      .getByRole('button', { name: /^Spells/ })
      .first()
      .click();
    await expect(page.getByRole('option').first()).toBeVisible();
    for (const spell of spells) await page.keyboard.type(`${spell}\n`);
    await check?.();
    await dialog.getByRole('button', { name: 'Save' }).click();
    await expect(dialog).toBeHidden();
  }

  await openScreen(page, 'Party');
  await prepare('Ysolde', ['summon monster vi', '6 fireb'], async () => {
    await expect(level(3)).toContainText('5 of 5');
    await expect(level(4)).toContainText('Fireball');
    await expectAccessible(page);
  });
  await prepare('Osric', ['blade bar']);
  await prepare('Wren', ['barksk']);

  await openScreen(page, 'Table');
  await table.start();
  await expect(table.actor.getByRole('button', { name: /^Fireball DC 17/ })).toHaveCount(2);
  await cast(/^Summon monster VI/);
  await expect(table.question).toContainText('which creature?');
  await expectAccessible(page);
  await page.keyboard.type('dire lion\n');
  await expect(table.row('Celestial Dire Lion')).toContainText('Arrives in round 2');

  await table.next();
  await table.select('Giant 1');
  await cast(/^Blade barrier/);
  const areas = page.getByRole('list', { name: 'Areas' });
  await expect(table.question).toBeVisible();
  while (!(await areas.isVisible())) await page.keyboard.press('Enter', { delay: 100 });
  await expect(areas).toContainText('12 minutes');

  await table.next();
  await expect(table.active).toHaveText('Wren');
  await page.keyboard.press('p');
  await expect(page.getByRole('option').first()).toBeVisible();
  await page.keyboard.type('ally ii\n');
  await expect(table.question).toContainText('which creature?');
  await page.keyboard.type('black b\n');
  await expect(table.log).toContainText('Wren gives up barkskin for it.');

  await table.passTo(2, 'Celestial Dire Lion');
  await expect(table.row('Celestial Dire Lion')).toContainText('Summoned');
});
