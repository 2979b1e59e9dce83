import { mkdtempSync, rmSync, truncateSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { openedFile } from '#renderer/host/opened-file';
import { readText } from '../../electron/files';
import { startService } from '../support/service';

const picture = (length) => 'data:image/png;base64,'.padEnd(length, 'A');
const damage = (amount) => ['hp.damage', { creatures: ['c1'], amount }];

test.each([
  ['dice in a roll', 1000, (count) => damage(`${count}d1`), '1000'],
  ['sides of a die', 1000, (sides) => damage(`1d${sides}`), '1000'],
  ['characters of a formula', 500, (length) => damage('1'.padEnd(length - 2).concat('+1')), '500 characters'],
  ['characters of a picture', 4e6, (length) => ['picture.save', { id: 'map', url: picture(length) }], '3 MB'],
  ['characters of a name', 200, (length) => ['campaign.rename', { name: 'a'.repeat(length) }], '200 characters'],
  [
    'characters of a note',
    1e6,
    (length) => ['note.save', { id: 'tale', title: 'Tale', text: 'a'.repeat(length) }],
    '1,000,000 characters',
  ],
])('%s: %i are taken, and one more is refused with the limit', async (_, most, command, limit) => {
  const app = await startService();
  await app.request('createSample');
  await expect(app.run(...command(most + 1), 'app')).rejects.toThrow(limit);
  expect(app.campaign.undo).toBeFalsy();
  await app.run(...command(most), 'app');
  expect(app.campaign.undo).toBeTruthy();
});

test('a fight takes no more than 2,000 combatants, by command or by file', async () => {
  const app = await startService();
  await app.request('createSample');
  const file = await app.exported();
  const { combatants } = file.state.fight;
  const room = 2000 - Object.keys(combatants).length;
  const horde = { name: 'Rat', count: room + 1, sheet: { hp: 1 } };
  await expect(app.run('fight.add', horde)).rejects.toThrow('at most 2,000');

  for (let rat = 0; rat <= room; rat++) combatants[`c${100 + rat}`] = combatants.c1;
  await expect(app.request('importCampaign', { text: JSON.stringify(file) })).rejects.toThrow('2,000 combatants');
});

test('a file of over 500 MB is refused unread, on each host', async () => {
  const folder = mkdtempSync(join(tmpdir(), 'rule-zero-'));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  const path = join(folder, 'huge.rulezero');
  writeFileSync(path, '');
  truncateSync(path, 500_000_001);
  await expect(readText(path)).rejects.toThrow('over 500 MB');
  await expect(openedFile({ size: 500_000_001 })).rejects.toThrow('over 500 MB');
});

test.each([
  ['a name that its number makes too long', 'fight.add', { name: 'a'.repeat(200), count: 2, sheet: { hp: 1 } }],
  [
    'an effect that outlasts the clock',
    'effect.condition',
    { creatures: ['c1'], condition: 'shaken', rounds: Number.MAX_SAFE_INTEGER },
  ],
])('%s is refused, so that the campaign’s backups still open', async (_, type, input) => {
  const app = await startService();
  await app.request('createSample');
  const before = await app.exported();
  await expect(app.run(type, input)).rejects.toThrow('past what a campaign’s file can hold');
  expect(await app.exported()).toEqual(before);
});
