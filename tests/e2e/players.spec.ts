import { expect, test } from './fixtures';
import { expectAccessible } from './pages/accessibility';
import { choosePicture } from './pages/party';
import { project } from './pages/players';
import { tableOf } from './pages/table';

const region = (page, name) => page.getByRole('region', { name, exact: true });
const order = (page) => page.getByRole('list', { name: 'Order' });
const INITIATIVES = {
  'Brannoc Stonehelm': 44,
  Wight: 43,
  'Sister Ysolde': 42,
  'Pip Underbough': 41,
  'Aurelith Vane': 40,
};

test('the players follow the fight, and see a foe’s health only in words', { tag: '@hosts' }, async ({ app, page }) => {
  const table = tableOf(page);
  await table.openSample();
  const players = await project(app);
  await expect(players.getByRole('list', { name: 'Party' }).getByRole('listitem')).toHaveCount(4);
  await expect(players.locator('body')).not.toContainText('Wight');
  await expectAccessible(players);

  await table.setInitiatives(INITIATIVES);
  await table.start();
  await expect(region(players, 'Now')).toContainText('Brannoc Stonehelm');
  await expect(region(players, 'Next')).toContainText('Wight');
  await table.change('Wight', '15');
  await table.select('Brannoc Stonehelm');
  await table.addCondition('shaken 3');
  await expect(region(players, 'Now')).toContainText('Shaken 3 rounds');
  await table.next();
  await expect(region(players, 'Now')).toHaveText(/Wight\s+Badly wounded\s*$/);
  await expectAccessible(players);
});

test('the active creature stays in view through a long order at 720p', async ({ app, page }) => {
  const table = tableOf(page);
  await table.openSample();
  await table.add('12 goblin');
  await table.start();
  const players = await project(app);
  await players.setViewportSize({ width: 1280, height: 720 });
  for (let turn = await table.rows.count(); turn >= 0; turn--) {
    const name = await table.active.innerText();
    const current = order(players).locator('[aria-current=true]');
    await expect(current.locator('.name')).toHaveText(name);
    await expect(current).toBeInViewport({ ratio: 1 });
    await expect(region(players, 'Now').getByRole('heading', { name })).toBeInViewport({ ratio: 1 });
    await table.next();
    await expect(table.active).not.toHaveText(name);
  }
  await expect(players.getByText(/^and \d+ more$/)).toBeInViewport({ ratio: 1 });
});

test('the DM previews the screen, blanks it and shows a picture', async ({ app, page }) => {
  await tableOf(page).openSample();
  const players = await project(app);
  await page.getByRole('button', { name: 'Preview' }).click();
  const preview = page.getByRole('dialog', { name: 'What the players see' });
  await expect(preview).toContainText('Sister Ysolde');
  await expectAccessible(page);

  await preview.getByRole('button', { name: 'Blank' }).click();
  await expect(players.locator('body')).toHaveText('Rule Zero');
  await expect(preview).not.toContainText('Sister Ysolde');
  await choosePicture(page, 4000, 1000, () => preview.getByRole('button', { name: 'A picture' }).click());
  await expect(players.getByRole('img')).toHaveJSProperty('naturalWidth', 1920);
  await preview.getByRole('button', { name: 'The game' }).click();
  await expect(players.locator('body')).toContainText('Sister Ysolde');
});
