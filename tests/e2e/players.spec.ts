import { expect, test } from './fixtures';
import { expectAccessible } from './pages/accessibility';
import { journalOf } from './pages/journal';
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

test('the party and the active creature stay in view through a long order at 720p', async ({ app, page }) => {
  const table = tableOf(page);
  await table.openSample();
  for (const foes of ['12 goblin', '6 wolf', '9 orc']) await table.add(foes);
  await table.start();
  const players = await project(app);
  await players.setViewportSize({ width: 1280, height: 720 });
  for (let turn = 0; turn < 6; turn++) {
    const name = await table.active.innerText();
    await expect(region(players, 'Now').getByRole('heading', { name })).toBeInViewport({ ratio: 1 });
    await expect(order(players).locator('[aria-current=true]')).toContainText('Now');
    for (const member of Object.keys(INITIATIVES))
      await expect(order(players).getByRole('listitem').filter({ hasText: member })).toBeInViewport({ ratio: 1 });
    await table.next();
    await expect(table.active).not.toHaveText(name);
  }
  await expect(order(players)).toContainText('12 of 12 up');
});

test(
  'a note with a pasted picture goes to the players, and to a folder and back',
  { tag: '@hosts' },
  async ({ app, page }) => {
    const journal = journalOf(page);
    await tableOf(page).openSample();
    const players = await project(app);
    await journal.open();
    await page.getByRole('button', { name: 'New note' }).click();
    await expect(journal.note.getByRole('textbox', { name: 'Title' })).toBeFocused();
    await page.keyboard.type('Letter: 1\nMeet [[Pip Underbough]] at dusk.\n');
    await journal.field.evaluate(async (field) => {
      const canvas = new OffscreenCanvas(300, 200);
      Object.assign(canvas.getContext('2d'), { fillStyle: 'teal' }).fillRect(0, 0, 300, 200);
      const clipboardData = new DataTransfer();
      clipboardData.items.add(new File([await canvas.convertToBlob()], 'image.png', { type: 'image/png' }));
      field.dispatchEvent(new ClipboardEvent('paste', { clipboardData, bubbles: true, cancelable: true }));
    });
    await expect(journal.field).toHaveValue(/!\[\[Letter: 1 picture]]/);
    await journal.note.getByRole('button', { name: 'Show' }).click();
    await expect(region(players, 'Note')).toContainText('Meet Pip Underbough at dusk.');
    await expect(players.getByRole('img')).toHaveJSProperty('naturalWidth', 300);
    await journal.field.pressSequentially('It is a trap.');
    await journal.field.press('Escape');
    await expect(journal.text).toContainText('It is a trap.');
    await expect(players.locator('body')).not.toContainText('trap');
    await journal.note.getByRole('button', { name: 'Beside the order' }).click();
    await expect(players.getByRole('list', { name: 'Party' })).toContainText('Sister Ysolde');
    await expect(players.getByRole('img')).toBeVisible();

    const choose = async (name) => {
      await page.getByRole('button', { name: 'Import and export' }).click();
      await page.getByRole('menuitem', { name }).click();
    };
    const zip = await app.savedFile(() => choose('Export the notes'));
    await journal.note.getByRole('button', { name: 'Delete the note' }).click();
    await expect(page.getByText('The note is deleted.')).toBeVisible();
    const [chooser] = await Promise.all([page.waitForEvent('filechooser'), choose('Import Markdown files')]);
    await chooser.setFiles(zip);
    await expect(page.getByText(/^Imported 1 note and 1 picture\./)).toBeVisible();
    await journal.pick('Letter: 1');
    await expect(journal.text.getByRole('button', { name: 'Pip Underbough' })).toBeVisible();
    await expect(journal.text.getByRole('img')).toHaveJSProperty('naturalWidth', 300);
  },
);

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
