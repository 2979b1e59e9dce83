import { describe, expect, test } from 'vitest';
import { DAY } from '#shared/model/time';
import { built, levels } from '../../support/builds';
import { cast, effectsOn, spell } from '../../support/casting';
import { d20, scene } from '../../support/scene';

const veteran = { classes: [{ name: 'Fighter', level: 5 }], hp: 40, xp: 12_000 };
const stored = (table, key) => table.state.creatures[table.id(key)];

test('a retired character is out of sight, untouched by time, and comes back whole', () => {
  const table = scene({ Oda: veteran, Brin: veteran });
  table.damage('Oda', 7);
  const before = stored(table, 'Oda');
  table.run('party.retire', { creature: 'Oda' });
  expect(table.players().creatures).toMatchObject([{ name: 'Brin' }]);
  table.wait(30 * DAY);
  table.run('party.rejoin', { creature: 'Oda' });
  expect(stored(table, 'Oda')).toEqual(before);
  expect(table.state).toMatchObject({ party: ['Brin', 'Oda'].map(table.id), retired: [] });
  expect(table.log).toMatch(/Oda retires from the party\.[^]*Oda rejoins the party\./);
  expect(() => table.run('party.rejoin', { creature: 'Oda' })).toThrow('not retired');
});

test('on rejoining, a spell that ran out ends, and a save that fell due is made', () => {
  const table = scene({ Oda: veteran });
  cast(table, spell('Mage armor'), 'Oda');
  table.run('drain.add', { creature: 'Oda', count: 1, dc: 14, source: 'a wight' });
  table.run('party.retire', { creature: 'Oda' });
  table.wait(3 * DAY);
  table.dice(d20(20));
  table.run('party.rejoin', { creature: 'Oda' });
  expect(table.get('Oda')).toMatchObject({ effects: [], negativeLevels: [], level: 5 });
});

test('a spell that has not run out keeps its end', () => {
  const table = scene({ Oda: veteran });
  cast(table, spell('Haste'), 'Oda');
  table.run('party.retire', { creature: 'Oda' });
  table.wait(3);
  table.run('party.rejoin', { creature: 'Oda' });
  table.wait(1);
  expect(effectsOn(table, 'Oda')).toEqual(['Haste']);
  table.wait(1);
  expect(effectsOn(table, 'Oda')).toEqual([]);
});

test('the dead and the dying cannot retire, nor a foe', () => {
  const table = scene({ Oda: veteran, Brin: veteran, wolf: { role: 'monster' } });
  table.setHp('Oda', -2);
  table.run('life.kill', { creature: 'Brin' });
  expect(() => table.run('party.retire', { creature: 'Oda' })).toThrow('Oda is dying');
  expect(() => table.run('party.retire', { creature: 'Brin' })).toThrow('Brin is dead');
  expect(() => table.run('party.retire', { creature: 'wolf' })).toThrow('not in the party');
});

test.each([false, true])('one who retires on their turn passes it on (paused: %s)', (paused) => {
  const table = scene({ Oda: veteran, Brin: veteran, wolf: { role: 'monster' } });
  table.start({ Oda: 20, wolf: 15, Brin: 10 });
  const { id } = table.state.fight;
  if (paused) table.run('fight.pause');
  for (const creature of ['Oda', 'Brin']) table.run('party.retire', { creature });
  if (paused) table.run('fight.resume', { fight: id });
  expect([table.active, table.state.fight.round]).toEqual(['wolf', 1]);
  expect(table.state.retired.map(({ creature }) => creature.effects)).toEqual([[], []]);
});

describe.each([
  ['retired', ['party.retire'], 'party.rejoin'],
  ['in the Memorial', ['life.kill', 'memorial.add'], 'memorial.recall'],
])('a character who is %s', (where, leaving, returning) => {
  const fenfolk = (con) => ({ content: { races: [{ name: 'Fenfolk', adjustments: { con } }] } });
  function away() {
    const table = scene();
    table.run('content.put', fenfolk(2));
    table.add('Reed', built(levels('Fighter'), { race: 'Fenfolk' }));
    for (const type of leaving) table.run(type, { creature: 'Reed' });
    return table;
  }

  test('keeps their race from being deleted', () => {
    expect(() => away().run('content.remove', { kind: 'races', name: 'Fenfolk' })).toThrow(
      `Reed, who is ${where}, has “Fenfolk”.`,
    );
  });

  test('comes back with the race as it now stands', () => {
    const table = away();
    table.run('content.put', fenfolk(4));
    table.run(returning, { creature: 'Reed' });
    expect(table.get('Reed').figures.con).toBe(14);
  });
});
