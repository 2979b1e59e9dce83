import { expect, test } from 'vitest';
import { d8, scene } from '../../../support/scene';
import { startService } from '../../../support/service';

const orcs = { name: 'Orc', count: 2, sheet: { hp: 5, hpDice: '1d8+1', cr: 0.5 } };
const ambush = { name: 'Ambush', groups: [orcs], notes: 'They flee at dawn.', copper: 500 };
const foes = ({ state }) => Object.values(state.creatures).filter(({ side }) => side === 'foe');

test('an encounter comes on with the party, its hidden creatures unseen and its hit points rolled', () => {
  const table = scene({ hero: {} });
  table.dice(d8(2), d8(8));
  table.run('encounter.start', { ...ambush, groups: [orcs, { ...orcs, name: 'Lurker', hidden: true, rollHp: true }] });
  expect(foes(table).map(({ sheet }) => sheet.hp)).toEqual([5, 5, 3, 9]);
  expect(table.state.fight).toMatchObject({ name: 'Ambush', started: false, prepared: { copper: 500 } });
  expect(table.state.fight.combatants).toHaveProperty(table.id('hero'));
  expect(JSON.stringify(table.players())).not.toMatch(/Lurker|flee/);
});

test('a running fight is paused for it, and resumes as it was', () => {
  const table = scene({ hero: {}, ogre: { role: 'monster' } });
  table.start({ hero: 20, ogre: 10 });
  table.damage('ogre', 7);
  table.next(3);
  const { fight, creatures } = table.state;
  table.run('encounter.start', ambush);
  const first = table.state.paused[fight.id];
  table.run('encounter.start', { ...ambush, name: 'Second ambush' });
  expect(Object.keys(table.state.paused)).toHaveLength(2);
  expect(table.state.paused[fight.id]).toEqual(first);
  table.run('fight.resume', { fight: fight.id });
  expect(table.state.fight).toEqual(fight);
  expect(table.state.creatures).toEqual(creatures);
});

test('a second encounter can join a fight, and brings its treasure', () => {
  const table = scene({ hero: {} });
  table.run('encounter.start', ambush);
  table.run('encounter.join', ambush);
  expect(foes(table)).toHaveLength(4);
  expect(table.state.fight.prepared.copper).toBe(1000);
});

test('an empty encounter is refused', () => {
  expect(() => scene({ hero: {} }).run('encounter.start', { name: 'Ambush' })).toThrow(
    'Add a creature or a trap to “Ambush”',
  );
});

test('a saved encounter is listed without its sheets, and comes back whole from a deletion or an export', async () => {
  const app = await startService();
  await app.request('createCampaign', { name: 'Moor', preset: 'by-the-book' });
  await app.run('encounter.save', { id: 'e', ...ambush });
  const [listed] = await app.request('documents', { kind: 'encounter' });
  expect(listed.value.groups[0]).toMatchObject({ name: 'Orc', cr: 0.5 });
  expect(listed.value.groups[0]).not.toHaveProperty('sheet');

  await app.run('encounter.delete', { id: 'e', name: 'Ambush' });
  expect((await app.exported()).documents).toEqual([]);
  await app.request('undo');
  await app.request('importCampaign', { text: JSON.stringify(await app.exported()) });
  expect(await app.request('encounter', { id: 'e' })).toMatchObject(ambush);
});

test('a group comes as it was prepared: named, unaware, or in a later round', () => {
  const table = scene({ hero: {} });
  const chief = { ...orcs, name: 'Chief', count: 1, role: 'npc', unaware: true };
  table.run('encounter.start', { ...ambush, groups: [chief, { ...orcs, count: 1, arrives: 3 }] });
  expect(foes(table).map(({ role }) => role)).toEqual(['npc', 'monster']);
  const [first, late] = foes(table).map(({ id }) => table.state.fight.combatants[id]);
  expect([first.unaware, first.arrival, !!late.arrival]).toEqual([true, undefined, true]);
});
