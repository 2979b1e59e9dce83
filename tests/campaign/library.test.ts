import { expect, test } from 'vitest';
import { startService } from '../support/service';

const portrait = { url: 'data:image/png;base64,AAAA' };
const hag = { id: 'hag', name: 'Fen hag', sheet: { hp: 40 }, original: 'Fen hag CR 4', portrait };

async function stocked() {
  const app = await startService();
  await app.request('createCampaign', { name: 'First', preset: 'by-the-book' });
  await app.run('monster.save', { monsters: [hag, { id: 'rat', name: 'Fen rat', sheet: { hp: 2 } }] });
  const names = async (ids) => (await app.request('monsters', { ids })).map(({ name }) => name);
  return { app, names };
}

test('the DM’s monsters serve every campaign, and outlive the one that they were saved in', async () => {
  const { app, names } = await stocked();
  const { id } = app.campaign;
  await app.request('createCampaign', { name: 'Second', preset: 'by-the-book' });
  await app.request('deleteCampaign', { id });
  await app.request('purgeCampaign', { id });
  expect(await names()).toEqual(['Fen hag', 'Fen rat']);
  expect(await app.request('document', { kind: 'monster', id: 'hag' })).toMatchObject({ original: hag.original });
});

test('saving and deleting are undone in one step each, and the view names what changed', async () => {
  const { app, names } = await stocked();
  await app.run('monster.delete', { ids: ['hag'] });
  expect(await names(['hag', 'rat'])).toEqual(['Fen rat']);
  await app.request('undo');
  expect(app.campaign.libraryChange).toEqual({ edition: 3, ids: ['hag'] });
  expect(await names()).toEqual(['Fen hag', 'Fen rat']);
  await app.request('undo');
  expect(await names()).toEqual([]);
});

test('a monster brings its portrait into the campaign', async () => {
  const { app } = await stocked();
  await app.run('fight.add', { name: hag.name, sheet: hag.sheet, picture: portrait });
  expect((await app.exported()).documents).toContainEqual({
    kind: 'picture',
    id: app.named('Fen hag').portrait,
    value: { url: portrait.url },
  });
});
