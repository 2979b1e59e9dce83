import { beforeAll, expect, test } from 'vitest';
import { fileNameFor } from '#shared/campaign/file';
import { startService } from '../support/service';

let good;
beforeAll(async () => {
  const app = await startService();
  await app.request('createSample');
  await app.run('fight.start', {}, 'app');
  good = await app.exported();
});

function changed(change) {
  const file = structuredClone(good);
  change(file);
  return JSON.stringify(file);
}

test('a file imports as an editor leaves it, beside the campaign that it came from', async () => {
  const app = await startService();
  await app.request('importCampaign', { text: JSON.stringify(good) });
  await app.request('importCampaign', {
    text: `\uFEFF${JSON.stringify(good, null, '\t').replaceAll('\n', '\r\n')}\r\n`,
  });
  expect(await app.exported()).toEqual(good);
  expect(app.view.campaigns).toHaveLength(2);
});

test.each([
  ['empty', () => ' \n', 'is empty'],
  ['prose', () => 'Dear diary', 'not a Rule Zero file'],
  ['other JSON', () => '{"name":"Goblin"}', 'not a Rule Zero file'],
  ['truncated', () => JSON.stringify(good).slice(0, 500).replace(/}*$/, ''), 'cut short'],
  ['newer', () => changed((file) => (file.version = 99)), 'newer release'],
  ['of another kind', () => changed((file) => (file.kind = 'bestiary')), 'not a campaign'],
  ['mistyped', () => changed((file) => (file.state.creatures.c1.wounds = 'many')), 'state › creatures › c1 › wounds'],
  ['missing a character', () => changed((file) => delete file.state.creatures.c1), 'the party names a character'],
])('a file that is %s is refused with the cause, and changes nothing', async (_, text, cause) => {
  const app = await startService();
  await expect(app.request('importCampaign', { text: text() })).rejects.toThrow(cause);
  expect((await app.restart()).view.campaigns).toEqual([]);
});

test('a campaign’s name cannot steer its file', () => {
  expect(fileNameFor('../../etc: <b>Bob</b>')).toBe('etc b Bob b.rulezero');
  expect(fileNameFor('???')).toBe('Campaign.rulezero');
});
