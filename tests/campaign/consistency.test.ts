import { describe, expect, test, vi } from 'vitest';
import { creatureCommands } from '#shared/rules/character/roster-commands';
import { readReference, referenceTest } from '../support/reference';
import { startService } from '../support/service';

/** Oda on 20, Brin on 15 and a wolf on 10, paused on Oda's turn. */
async function pausedOnOda() {
  const app = await startService();
  await app.request('createCampaign', { name: 'Fens', preset: 'by-the-book' });
  for (const name of ['Oda', 'Brin']) await app.run('party.add', { name, sheet: { hp: 10 } });
  await app.run('fight.addParty');
  await app.run('fight.add', { name: 'Wolf', sheet: { hp: 10 } });
  for (const [name, initiative] of Object.entries({ Oda: 20, Brin: 15, Wolf: 10 }))
    await app.run('fight.initiative', { creature: app.named(name).id, initiative });
  await app.run('fight.start');
  await app.run('fight.pause');
  return app;
}

const leavings = {
  removed: (app, creature) => app.run('party.remove', { creature }),
  async 'laid to rest'(app, creature) {
    await app.run('hp.damage', { creatures: [creature], amount: '30' });
    await app.run('memorial.add', { creature });
  },
};

describe.each(Object.entries(leavings))('a character is %s on their turn in a paused fight', (_, leave) => {
  test('the export and the backup open, and the fight goes on with the next creature', async () => {
    const app = await pausedOnOda();
    await leave(app, app.named('Oda').id);
    const file = await app.exported();
    await app.request('backUp');
    await app.request('restoreBackup', (await app.request('backups')).backups[0]);
    expect((await app.exported()).state.paused).toEqual(file.state.paused);
    await app.request('importCampaign', { text: JSON.stringify(file) });
    expect(await app.exported()).toEqual({ ...file, state: { ...file.state, name: 'Fens (2)' } });
    await app.run('fight.resume', { fight: app.campaign.paused[0].id });
    expect(app.campaign.fight).toMatchObject({ round: 1, active: app.named('Brin').id });
  });
});

test('a step that an import would refuse is not committed', async () => {
  const app = await pausedOnOda();
  const before = await app.exported();
  const faulty = vi.spyOn(creatureCommands['party.remove'], 'run').mockImplementation(({ state }, { creature }) => {
    delete state.creatures[creature];
    return 'Remove';
  });
  await expect(app.run('party.remove', { creature: app.named('Oda').id })).rejects.toThrow('has not happened');
  faulty.mockRestore();
  expect(await app.exported()).toEqual(before);
});

test('a campaign that is damaged in the database is exported with a warning, and spoils no backup', async () => {
  const first = await pausedOnOda();
  await first.request('backUp');
  const { id } = first.campaign;
  const { checkpoint, journal } = await first.store.restore(id);
  const { state } = await first.exported();
  const session = { ...checkpoint.session, state: { ...state, party: [...state.party, state.party[0]] } };
  await first.store.write({ checkpoints: [{ ...checkpoint, seq: journal.at(-1).seq + 1, session }] });
  const app = await first.restart();
  const { backups } = await app.request('backups');
  expect(await app.request('exportCampaign', { id })).toMatchObject({
    name: 'Fens (damaged).rulezero',
    partial: expect.stringContaining('twice'),
  });
  await expect(app.request('backUp')).rejects.toThrow('the campaign is damaged');
  expect((await app.request('backups')).backups).toEqual(backups);
});

test('a file in which a retired character is also in the party is refused', async () => {
  const app = await pausedOnOda();
  const file = await app.exported();
  file.state.retired = [{ creature: file.state.creatures[file.state.party[0]], at: 0 }];
  await expect(app.request('importCampaign', { text: JSON.stringify(file) })).rejects.toThrow('Oda, who is retired');
});

referenceTest('a format 1 file whose paused fight waits on a removed character opens whole', async () => {
  const text = readReference('samples/version-1/removed-while-paused.rulezero');
  const old = JSON.parse(text);
  const app = await startService();
  await app.request('importCampaign', { text });
  const { state, log } = await app.exported();
  const names = ({ creatures }) => Object.values(creatures).map(({ name }) => name);
  expect([names(state), state.party, log]).toEqual([names(old.state), old.state.party, old.log]);
  expect(Object.values(state.paused).map(names)).toEqual(Object.values(old.state.paused).map(names));
  await app.run('fight.resume', { fight: app.campaign.paused[0].id }, 'app');
  expect(app.campaign.fight.order).toContain(app.campaign.fight.active);
});
