import { expect, test } from 'vitest';
import { matches } from '#renderer/screens/journal/matches';
import { targetsIn, withPresentNames } from '#shared/model/links';
import { startService } from '../support/service';

const saves = {
  character: (app, name, old) =>
    old
      ? app.run('creature.edit', { creature: app.named(old).id, name })
      : app.run('party.add', { name, sheet: { hp: 9 } }),
  encounter: (app, name) => app.run('encounter.save', { id: 'it', name }),
  note: (app, title) => app.run('note.save', { id: 'it', title, text: '' }),
  monster: (app, name) => app.run('monster.save', { monsters: [{ id: 'it', name, sheet: { hp: 9 } }] }),
};

async function shown(app) {
  const [encounters, notes] = await Promise.all(
    ['encounter', 'note'].map((kind) => app.request('documents', { kind })),
  );
  const targets = targetsIn({
    ...app.campaign,
    encounters,
    notes,
    tables: [],
    monsters: await app.request('monsters'),
  });
  return withPresentNames(await app.request('document', { kind: 'note', id: 'rumours' }), targets);
}

test.each(['retired', 'laid to rest'])('a link still finds a character who is %s', async (fate) => {
  const app = await startService();
  await app.request('createCampaign', { name: 'Saltmarsh', preset: 'by-the-book' });
  await app.run('note.save', { id: 'rumours', title: 'Rumours', text: '[[Old Tom]]' });
  await saves.character(app, 'Old Tom');
  await saves.character(app, 'Tomas Reed', 'Old Tom');
  const creature = app.named('Tomas Reed').id;
  if (fate === 'retired') await app.run('party.retire', { creature });
  else {
    await app.run('life.kill', { creature });
    await app.run('memorial.add', { creature, epitaph: '' });
  }
  expect(app.campaign.party).toEqual([]);
  expect((await shown(app)).text).toBe('[[Tomas Reed]]');
});

test.each(Object.keys(saves))('a link written before its %s survives its renaming, in one step', async (kind) => {
  const app = await startService();
  await app.request('createCampaign', { name: 'Saltmarsh', preset: 'by-the-book' });
  await app.run('note.save', { id: 'rumours', title: 'Rumours', text: 'Rain. Ask after [[old tom]] and [[Nobody]].' });
  await saves[kind](app, 'Old Tom');
  await saves[kind](app, 'Tomas Reed', 'Old Tom');
  const note = await shown(app);
  expect(note.text).toBe('Rain. Ask after [[Tomas Reed]] and [[Nobody]].');
  expect(matches([note], 'reed')).toMatchObject([{ detail: 'Ask after Tomas Reed and Nobody.' }]);
  await app.request('undo');
  expect(await shown(app)).toEqual({
    title: 'Rumours',
    text: 'Rain. Ask after [[old tom]] and [[Nobody]].',
    night: null,
  });
});
