import { expect, test } from 'vitest';
import { startService } from '../support/service';

async function withTwo() {
  const app = await startService();
  await app.request('createCampaign', { name: 'Moor', preset: 'by-the-book' });
  for (const name of ['Hild', 'Orla']) await app.run('party.add', { name, sheet: { hp: 20 } });
  const set = (creature) => ({ type: 'hp.set', creature, hp: 7 });
  const hitPoints = () => ['Hild', 'Orla'].map((name) => app.named(name).hp);
  return { app, set, hitPoints };
}

test('commands sent together are one step', async () => {
  const { app, set, hitPoints } = await withTwo();
  await app.run('together', { commands: app.campaign.party.map(set), label: 'Set both' });
  expect([hitPoints(), app.campaign.undo]).toEqual([[7, 7], 'Set both']);
  await app.request('undo');
  expect([hitPoints(), app.campaign.undo]).toEqual([[20, 20], 'Add Orla']);
});

test('if one of them is refused, none is done', async () => {
  const { app, set, hitPoints } = await withTwo();
  const commands = [app.named('Hild').id, 'nobody'].map(set);
  await expect(app.run('together', { commands })).rejects.toMatchObject({ refused: true });
  expect(hitPoints()).toEqual([20, 20]);
});
