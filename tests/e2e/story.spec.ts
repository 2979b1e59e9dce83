import { readFileSync } from 'node:fs';
import { expect, test } from './fixtures';
import { createCampaign, exportCampaign, importCampaign, openScreen } from './pages/campaigns';
import { houseRulesPage } from './pages/house-rules';
import { addCharacter } from './pages/party';
import { project } from './pages/players';
import { recoveryOf } from './pages/recovery';
import { tableOf } from './pages/table';

const contents = (path) => JSON.parse(readFileSync(path, 'utf8'));

// Mara's death number is Con 12 + Medium 5 + BAB 3 = 20: she is dying from −10 and dead at −20.
test('a fight, a death and a resurrection by the death number', { tag: '@hosts' }, async ({ app, newApp }) => {
  const { page } = app;
  const table = tableOf(page);
  await createCampaign(page, 'Barrow Moor');
  await addCharacter(page, { Name: 'Mara', 'Classes and levels': 'Fighter 3', Con: 12, 'Hit points': 25, AC: 16 });
  await houseRulesPage(page).switchOn('The death number');

  await openScreen(page, 'Table');
  await table.add('party');
  await table.add('wight');
  const players = (await project(app)).getByRole('main');
  await expect(players).toContainText('Mara');
  await expect(players).not.toContainText('Wight');
  await table.setInitiatives({ Wight: 18, Mara: 9 });
  await table.start();
  await expect(players).toContainText('Wight');
  await expect(players).not.toContainText('26');

  await test.step('the wight’s slam deals 3 + 1, and its negative level takes 5 more', async () => {
    await table.select('Mara');
    await table.actor.getByRole('button', { name: 'Type the dice this once' }).click();
    await table.actor.getByRole('button', { name: /^Slam/ }).first().click();
    await table.answer('Slam', 17);
    await table.answer('damage', 3);
    await expect(table.hp('Mara')).toHaveText('16');
    await expect(players).toContainText('1 negative level');
  });

  await test.step('she is disabled to −9, dying at −10 and dead at −20', async () => {
    for (const [damage, hp, life] of [
      [16, '0', 'disabled'],
      [9, '−9', 'disabled'],
      [1, '−10', 'dying'],
      [9, '−19', 'dying'],
      [1, '−20', 'dead'],
    ]) {
      await table.change('Mara', `${damage}`);
      await expect(table.hp('Mara')).toHaveText(hp);
      await expect(table.row('Mara')).toHaveAttribute('data-life', life);
      await expect(players).toContainText(new RegExp(life, 'i'));
    }
  });

  await test.step('raise dead brings her back at 2nd level, with 2 hit points', async () => {
    await recoveryOf(page).bringBack('Raise dead');
    for (const asking of ['The purse holds', 'lost with the level']) {
      await expect(table.question).toContainText(asking);
      await table.question.locator('[type=submit]').click();
    }
    await expect(table.hp('Mara')).toHaveText('2');
    await expect(table.log).toContainText('level 2 with 2,000 XP');
    await expect(players).not.toContainText(/dead/i);
  });

  await app.kill();
  const reopened = tableOf(await app.reopen());
  await expect(reopened.hp('Mara')).toHaveText('2');
  await expect(reopened.active).toHaveText('Wight');
  await reopened.undo.click();
  await expect(reopened.row('Mara')).toHaveAttribute('data-life', 'dead');
  await app.page.getByRole('button', { name: /^Redo/ }).click();
  await expect(reopened.hp('Mara')).toHaveText('2');

  const exported = await exportCampaign(app);
  const elsewhere = await newApp();
  await importCampaign(elsewhere, exported);
  await expect(tableOf(elsewhere.page).hp('Mara')).toHaveText('2');
  expect(contents(await exportCampaign(elsewhere))).toEqual(contents(exported));
});
