import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from './fixtures';
import { openScreen } from './pages/campaigns';
import { choosePicture } from './pages/party';
import { tableOf } from './pages/table';

test.beforeEach(({ page }) => tableOf(page).openSample());

async function fromCampaignMenu(page, name) {
  await page.getByRole('button', { name: /^Campaign:/ }).click();
  await page.getByRole('menuitem', { name }).click();
}

test('a picture is added once, named, used, deleted, brought back and backed up @hosts', async ({ app, page }) => {
  // As in Safari, which gives a PNG when it is asked for WebP. Grain makes that PNG as large as a painting's.
  await page.evaluate(() => {
    const { toDataURL } = HTMLCanvasElement.prototype;
    HTMLCanvasElement.prototype.toDataURL = function (type, quality) {
      if (type) return toDataURL.call(this, type === 'image/webp' ? 'image/png' : type, quality);
      const context = this.getContext('2d');
      const image = context.getImageData(0, 0, this.width, this.height);
      for (let at = 0, seed = 1; at < image.data.length; at += 4)
        image.data[at] = (seed = (seed * 16807) % 2147483647) % 32;
      context.putImageData(image, 0, 0);
      return toDataURL.call(this);
    };
  });
  await fromCampaignMenu(page, 'Pictures');
  const cards = page.getByRole('list', { name: 'Pictures' }).getByRole('listitem');
  const add = () => choosePicture(page, 800, 600, () => page.getByRole('button', { name: 'Add pictures' }).click());
  await add();
  await expect(cards.locator('img')).toHaveAttribute('src', /^data:image\/jpeg/);
  await cards.getByLabel('Name').fill('The ferryman');
  await page.keyboard.press('Enter');
  await add();
  await expect(page.getByText('You already have that picture, as “The ferryman”.')).toBeVisible();

  await cards.getByRole('button', { name: 'Use as a portrait' }).click();
  await page.getByRole('option', { name: 'Pip Underbough' }).click();
  await expect(cards).toContainText('Portrait of Pip Underbough');
  await cards.getByRole('button', { name: 'Delete' }).click();
  const confirmation = page.getByRole('dialog', { name: 'Delete “The ferryman”?' });
  await expect(confirmation).toContainText('It is the portrait of Pip Underbough.');
  await confirmation.getByRole('button', { name: 'Delete' }).click();
  await expect(cards).toHaveCount(0);
  await page.getByRole('dialog').getByRole('button', { name: 'Undo' }).click();
  await expect(cards).toContainText('Portrait of Pip Underbough');

  await page.keyboard.press('Escape');
  await fromCampaignMenu(page, 'Backups');
  await page.getByRole('button', { name: 'Back up now' }).click();
  await expect(page.getByRole('button', { name: 'Save a copy' }).first()).toBeVisible();
  await expect(() => expect(readdirSync(join(app.profile, 'Backups', 'Pictures'))).toHaveLength(1)).toPass();
});

test('in the narrowest window nothing scrolls sideways, and the roster’s columns hold their words', async ({
  page,
}) => {
  await page.setViewportSize({ width: 960, height: 640 });
  const overflowing = () =>
    page
      .locator('.screen, .framed, th')
      .evaluateAll((all) =>
        all.filter((each) => each.scrollWidth > each.clientWidth + 1).map((each) => each.textContent.slice(0, 40)),
      );
  await expect.poll(overflowing).toEqual([]);
  for (const screen of ['Party', 'Encounters', 'Bestiary']) {
    await openScreen(page, screen);
    await expect(page.locator('.framed').first()).toBeVisible();
    await expect.poll(overflowing).toEqual([]);
  }
});
