import { expect, test } from 'vitest';
import { pcgenElf } from '../support/character-files';
import { readRoster } from '../support/sheets';
import { startService } from '../support/service';

async function campaign() {
  const app = await startService();
  await app.request('createCampaign', { name: 'Vale', preset: 'by-the-book' });
  return app;
}

async function importRoster(app, text) {
  const { rows, previews } = await app.request('readRoster', { text });
  await app.run('party.import', { rows });
  return previews;
}

async function importElf(app) {
  const reading = await app.request('readCharacter', { text: pcgenElf });
  await app.run('build.import', reading.built.character);
  return reading;
}

test('a row for a built character says what it changes, and what it cannot', async () => {
  const app = await campaign();
  await importElf(app);
  const previews = await importRoster(app, 'Name,HP,Exp,Gold\nIlvane & owl,40,1500,"1,200.5 gp"');
  expect(previews).toEqual([{ changes: ['XP', 'Gold'], remarks: [expect.stringMatching(/builder: Hit points/)] }]);
  expect(app.named('Ilvane & owl')).toMatchObject({ hp: 11, xp: 1500, coins: 120_050 });
});

test('overrides are exported as the roster shows them, and are not counted twice on the way back', async () => {
  const app = await campaign();
  await importRoster(app, 'Name,AC,Weapon,Attack,Damage\nAda,15,Club,+1,1d6');
  const { id: creature } = app.named('Ada');
  await app.run('creature.override', { creature, figure: 'ac', total: 18 });
  await app.run('creature.override', { creature, figure: 'str', total: 14 });
  const csv = await app.request('rosterCsv');
  expect(readRoster(csv).rows[0].sheet).toMatchObject({ ac: 18, attacks: [{ bonus: 3, damage: '1d6+2' }] });
  expect(await importRoster(app, csv)).toEqual([{ changes: [], remarks: [] }]);
  await importRoster(app, 'Name,AC\nAda,20');
  expect(app.named('Ada')).toMatchObject({ figures: { ac: 20, str: 14 }, attacks: [{ bonus: 3, damage: '1d6+2' }] });
});

test('a character who is imported a second time is announced, and gets a number', async () => {
  const app = await campaign();
  expect((await importElf(app)).twinOf).toBeUndefined();
  expect((await importElf(app)).twinOf).toBe('Ilvane & owl');
  expect(app.named('Ilvane & owl (2)').hp).toBe(11);
});

test('a campaign that is imported beside itself gets a number, and an older copy is called so', async () => {
  const app = await campaign();
  await importRoster(app, 'Name\nAda');
  const { id } = app.campaign;
  const { text } = await app.request('exportCampaign', { id });
  await app.request('importCampaign', { text });
  expect(app.view.notice).toMatch(/already have “Vale”.*“Vale \(2\)”, and ends where yours does/);
  await app.request('openCampaign', { id });
  await importRoster(app, 'Name\nBo');
  await app.request('importCampaign', { text });
  expect(app.view.notice).toMatch(/“Vale \(3\)”, and is older/);
});

test('two restored backups can be told apart', async () => {
  const app = await campaign();
  await app.request('backUp');
  const [{ folder, found }] = (await app.request('backups')).backups;
  for (let times = 0; times < 2; times++) await app.request('restoreBackup', { folder, found });
  expect(app.view.campaigns.map(({ name }) => name)).toEqual(['Vale', 'Vale (restored)', 'Vale (restored) (2)']);
});
