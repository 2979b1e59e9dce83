import { mkdtempSync, readdirSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { describe, expect, onTestFinished, test, vi } from 'vitest';
import { thinned } from '#shared/campaign/backups/thinning';
import { backupFolderAt } from '../../electron/backup-folders';
import { memoryFolder } from '../support/backup-folder';
import { newStore, startService } from '../support/service';

const HOUR = 3_600_000;
const DAY = 24 * HOUR;

async function playing(folders = [memoryFolder()]) {
  let time = 1_700_000_000_000;
  const now = () => (time += 1000);
  const app = await startService(undefined, { folders, now });
  await app.request('createSample');
  await app.run('monster.save', { monsters: [{ id: 'hag', name: 'Fen hag', sheet: { hp: 40 } }] });
  return { app, afterLoss: () => startService(newStore(), { folders, now }) };
}

async function backups(app) {
  await app.service.idle();
  return (await app.request('backups')).backups;
}

async function earn(app, copper) {
  await app.run('purse.change', { copper });
  await app.service.backUp('timer');
}

test('play is backed up every five minutes, and an idle table is not', async () => {
  vi.useFakeTimers({ toFake: ['setInterval', 'Date'] });
  onTestFinished(() => vi.useRealTimers());
  const start = Date.now();
  const app = await startService(undefined, { now: Date.now, repeat: setInterval });
  async function minutesOfBackupsAfter(minutes) {
    vi.advanceTimersByTime(minutes * 60_000);
    return (await backups(app)).map(({ at, occasion }) => [occasion, (at - start) / 60_000]);
  }
  await app.request('createSample');
  expect(await minutesOfBackupsAfter(4)).toEqual([]);
  expect(await minutesOfBackupsAfter(1)).toEqual([['timer', 5]]);
  expect(await minutesOfBackupsAfter(10)).toEqual([['timer', 5]]);
  await app.run('purse.change', { copper: 1 });
  expect(await minutesOfBackupsAfter(5)).toEqual([
    ['timer', 20],
    ['timer', 5],
  ]);
});

test('the timer backs up only what has changed, even across a restart, and says what each holds', async () => {
  const { app } = await playing();
  await app.service.backUp('timer');
  await (await app.restart()).service.backUp('quit');
  expect(await backups(app)).toMatchObject([
    { name: 'The Barrow of Hollow Fen', occasion: 'timer', date: app.campaign.date, party: { length: 4 } },
  ]);
  await earn(app, 5);
  expect(await backups(app)).toHaveLength(2);
});

test('an import, a restore, a deletion and a change of campaign each come after a backup', async () => {
  const { app } = await playing();
  const newest = async () => (await backups(app))[0];
  const first = app.campaign.id;
  await app.request('importCampaign', { text: JSON.stringify(await app.exported()) });
  expect(await newest()).toMatchObject({ campaign: first, occasion: 'import' });
  const second = app.campaign.id;
  await app.request('restoreBackup', await newest());
  expect(await newest()).toMatchObject({ campaign: second, occasion: 'restore' });
  const third = app.campaign.id;
  await app.request('openCampaign', { id: first });
  expect(await newest()).toMatchObject({ campaign: third, occasion: 'quit' });
  await app.request('deleteCampaign', { id: second });
  expect(await newest()).toMatchObject({ campaign: second, occasion: 'delete' });
});

test('restoring adds a copy and replaces nothing', async () => {
  const { app } = await playing();
  const { id, purse } = app.campaign;
  await earn(app, 1);
  const [backup] = await backups(app);
  await app.run('purse.change', { copper: 10 });
  await app.request('restoreBackup', backup);
  expect(app.campaign).toMatchObject({ name: 'The Barrow of Hollow Fen (restored)', purse: purse + 1 });
  await app.request('openCampaign', { id });
  expect(app.campaign.purse).toBe(purse + 11);
});

test('after the database is lost, the newest good backup is offered, and brings back the monsters too', async () => {
  const { app, afterLoss } = await playing();
  await earn(app, 1);
  const good = await app.exported();
  await earn(app, 1);
  const { files } = app.folders[0];
  const [{ found }] = await backups(app);
  files.set(found, files.get(found).slice(0, -200));

  const empty = await afterLoss();
  const rescues = await empty.request('rescues');
  expect(rescues).toHaveLength(1);
  await empty.request('restoreBackup', rescues[0]);
  expect(await empty.exported()).toEqual(good);
  expect(await empty.request('monsters')).toMatchObject([{ name: 'Fen hag' }]);
  expect(empty.campaign.id).toBe(app.campaign.id);
  expect(await empty.request('rescues')).toEqual([]);
});

test('a campaign that was erased on purpose is not offered, but can still be restored', async () => {
  const { app } = await playing();
  const { id } = app.campaign;
  await app.request('deleteCampaign', { id });
  await app.request('purgeCampaign', { id });
  expect(await app.request('rescues')).toEqual([]);
  await app.request('restoreBackup', (await backups(app))[0]);
  expect(app.campaign.party).toHaveLength(4);
});

test('a campaign that was deleted and brought back is offered after a loss', async () => {
  const { app, afterLoss } = await playing();
  const { id } = app.campaign;
  await app.request('deleteCampaign', { id });
  await app.request('restoreCampaign', { id });
  await app.service.idle();
  expect(await (await afterLoss()).request('rescues')).toMatchObject([{ campaign: id }]);
});

test('a backup made while the clock was a year ahead is not taken for the newest', async () => {
  let time = 1_700_000_000_000 + 365 * DAY;
  const surroundings = { folders: [memoryFolder()], now: () => time };
  const app = await startService(undefined, surroundings);
  await app.request('createSample');
  await earn(app, 1);
  time -= 365 * DAY;
  await earn(app, 1);
  const empty = await startService(newStore(), surroundings);
  await empty.request('restoreBackup', (await empty.request('rescues'))[0]);
  expect(empty.campaign.purse).toBe(app.campaign.purse);
});

test('play that goes on from an older backup is backed up, and is what a second loss offers', async () => {
  const { app, afterLoss } = await playing();
  const { purse } = app.campaign;
  await earn(app, 1);
  await earn(app, 10);
  const second = await afterLoss();
  await second.request('restoreBackup', (await backups(second))[1]);
  await earn(second, 100);
  const third = await afterLoss();
  await third.request('restoreBackup', (await third.request('rescues'))[0]);
  expect(third.campaign.purse).toBe(purse + 101);
});

test('a backup that fails is reported, stops no play, and the report clears with the next one', async () => {
  const { app } = await playing();
  vi.spyOn(app.folders[0], 'write').mockRejectedValueOnce(new Error('ENOSPC: no space left on device'));
  await earn(app, 1);
  await app.run('purse.change', { copper: 1 });
  expect(app.view.fault).toContain('No backup could be made (the disk is full)');
  await app.service.backUp('timer');
  expect(app.view.fault).toBeNull();
});

test('when the chosen folder is away, backups go to the next, and the DM is told', async () => {
  const { app } = await playing([memoryFolder('the stick'), memoryFolder('home')]);
  vi.spyOn(app.folders[0], 'write').mockRejectedValueOnce(new Error('it is unplugged'));
  await earn(app, 1);
  expect(app.view.fault).toBe('Backups cannot be written to the stick (it is unplugged), so they are going to home.');
  await app.service.backUp('timer');
  expect(app.view.fault).toBeNull();
  expect((await backups(app)).map(({ folder }) => folder)).toEqual(['the stick', 'home']);
});

test.each(['list', 'write'])('play goes on, past the next timer too, while the folder is slow to %s', async (call) => {
  const { app } = await playing();
  let finish;
  const slow = vi.spyOn(app.folders[0], call).mockReturnValueOnce(new Promise((resolve) => (finish = resolve)));
  void app.service.backUp('timer');
  await vi.waitFor(() => expect(slow).toHaveBeenCalled());
  const backingUp = app.service.backUp('timer');
  await app.run('campaign.rename', { name: 'Meanwhile' });
  expect(app.campaign.name).toBe('Meanwhile');
  finish([]);
  await backingUp;
  expect((await backups(app))[0].name).toBe('Meanwhile');
});

test('on disk, old backups are thinned and the DM’s own files are left alone', async () => {
  const path = mkdtempSync(join(tmpdir(), 'rule-zero-'));
  onTestFinished(() => rmSync(path, { recursive: true }));
  const { app } = await playing([backupFolderAt(path)]);
  await earn(app, 1);
  writeFileSync(join(path, 'keep this.rulezero'), await app.request('backupText', (await backups(app))[0]));
  writeFileSync(join(path, 'export.rulezero'), JSON.stringify(await app.exported()));
  for (let step = 0; step < 9; step++) await earn(app, 1);
  expect(readdirSync(path)).toHaveLength(6 + 2);
  expect(readdirSync(path)).toEqual(expect.arrayContaining(['keep this.rulezero', 'export.rulezero']));
  await expect(app.request('backupText', { folder: path, found: 'export.rulezero' })).rejects.toThrow(
    'no longer there',
  );
});

describe('thinning', () => {
  test('a year of hourly backups leaves a few dozen, recent ones close together and old ones a month apart', () => {
    let kept = [];
    const end = 365 * DAY;
    for (let at = 0; at <= end; at += HOUR) {
      kept.push({ at, occasion: 'timer' });
      const gone = thinned(kept, at);
      kept = kept.filter((backup) => !gone.includes(backup));
    }
    expect(kept.length).toBeLessThan(55);
    expect(kept.filter(({ at }) => end - at < DAY)).toHaveLength(24);
    expect(kept[0].at).toBeLessThan(31 * DAY);
    expect(Math.max(...kept.slice(1).map(({ at }, index) => at - kept[index].at))).toBeLessThan(38 * DAY);
  });

  test('keeps one made before a migration, and is not misled by a clock that was once ahead', () => {
    const made = (count, from) =>
      Array.from({ length: count }, (_, index) => ({ at: from + index, occasion: 'timer' }));
    const all = [{ at: 0, occasion: 'migration' }, ...made(7, 1), ...made(7, 400 * DAY)];
    expect(thinned(all, 100)).toEqual([{ at: 1, occasion: 'timer' }]);
  });
});
