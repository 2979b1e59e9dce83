import { describe, expect, test } from 'vitest';
import { monsterNamed } from '#shared/content/monsters';
import { readTable } from '#shared/formula/table-text';
import { holdingText } from '#shared/model/holdings';
import { d4, d6, d8, d20, scene } from '../../support/scene';
import { startService } from '../../support/service';

async function campaign(tables = {}) {
  const app = await startService();
  await app.request('createCampaign', { name: 'Wilds', preset: 'by-the-book' });
  for (const [name, text] of Object.entries(tables))
    await app.run('table.save', { id: name, name, ...readTable(text) });
  const read = (id) => app.request('readTables', { id });
  return Object.assign(app, { read, roll: async (id) => app.run('table.roll', { tables: await read(id) }) });
}

test('rows are read as people write them', async () => {
  const rows = {
    '2d4 wolves on the hunt': ['1 monster Wolf'],
    'Wolves: 2d4 wolves': ['1 monster Wolf'],
    '3 Black Bears, an ogre & two harpies': ['3 monster Black Bear', '1 monster Ogre', '2 monster Harpy'],
    'Goblins (2d6)': ['1 monster Goblin'],
    'A pair of dwarves led by a drow cleric 5': ['2 monster Dwarf', '1 phrase Drow cleric 5'],
    '4 human fighter 2': ['4 phrase Human fighter 2'],
    'An ogre with 1,200 gp': ['1 monster Ogre', '1200 coins gp'],
    'Treasure: level 4': ['4 hoard Treasure'],
    'Item: +1 dagger': ['1 item +1 dagger'],
    'Roll twice on the Weather table': ['2 table Weather'],
    'The sky changes, see [[weather]]': ['1 table Weather'],
    'Roll again': ['1 table Forest'],
    '[[Toll, and trouble]]': ['1 encounter Toll, and trouble'],
    'Tracks of 2d4 wolves': [],
    'A ring worth 50 gp': [],
    'Nothing at all': [],
  };
  const text = Object.keys(rows).map((row, index) => `${index + 1}. ${row}`);
  const app = await campaign({ Forest: text.join('\n'), Weather: 'Rain\nSun' });
  await app.run('encounter.save', { id: 'toll', name: 'Toll, and trouble' });
  const [forest, ...others] = await app.read('Forest');
  const held = forest.rows.map(({ parts }) =>
    parts.flatMap(({ holds }) => (holds ? `${holds.amount} ${holds.kind} ${holds.name}` : [])),
  );
  expect(held).toEqual(Object.values(rows));
  expect(others.map(({ name }) => name)).toEqual(['Weather']);
});

test('a table on 2d6 is known by its heading or its rows, and a plain list keeps a first row of dice', () => {
  for (const heading of ['2d6 Encounter\n', ''])
    expect(readTable(`${heading}2-6 Rain\n7-12 Sun`)).toMatchObject({ count: 2, die: 6 });
  expect(readTable('1d4 wolves\nAn ogre').rows.map(({ title }) => title)).toEqual(['1d4 wolves', 'An ogre']);
});

test('a comma in a sum parts no cells', () => {
  expect(readTable('1 1,000 gp\n2 Rain, then sun').rows.map(({ title }) => title)).toEqual([
    '1,000 gp',
    'Rain, then sun',
  ]);
});

test('dice in a row are rolled, another table is followed, and coins are taken once', async () => {
  const app = await campaign({ Road: '2-6 Quiet\n7-12 2-5 orcs, [[Purse]]', Purse: '1-4 2d4 x 10 gp' });
  const table = scene({ hero: {} });
  table.dice(d6(3), d6(4), d4(2), d4(1), d4(3), d4(4));
  table.run('table.roll', { tables: await app.read('Road') });
  expect(table.state.drawn.rolls.map(({ roll, text }) => `${roll} ${text}`)).toEqual(['7 3 orcs, Purse', '1 70 gp']);
  table.run('table.take');
  expect([table.state.purse, table.state.drawn.holdings.map(holdingText)]).toEqual([70_00, ['3 × Orc']]);
  expect(() => table.run('table.take')).toThrow('no treasure left');
});

test('only the dice that count a thing decide how many there are', async () => {
  const app = await campaign({
    Road: '1-4 3 wolves at 1d6×10 feet, [[d20 finds]]',
    'd20 finds': '1-4 Item: 1d4 potions of fly',
  });
  const table = scene({ hero: {} });
  table.dice(d4(1), d6(5), d4(1), d4(2));
  table.run('table.roll', { tables: await app.read('Road') });
  expect(table.state.drawn.holdings.map(holdingText)).toEqual(['3 × Wolf', '2 × potions of fly']);
  table.run('table.take');
  expect(table.state.stash).toMatchObject([{ quantity: 2 }]);
});

test('tables that lead to each other without end are refused', async () => {
  const app = await campaign({ Hither: '1-2 [[Thither]]', Thither: '1-2 Roll on Hither' });
  await expect(app.roll('Hither')).rejects.toThrow('loop');
  expect(app.campaign.drawn).toBeUndefined();
});

test('a result goes on the table unseen, undo takes each step back, and tables travel in an export', async () => {
  const app = await campaign({ Road: '1-6 2 wolves, a human fighter 2 and [[Den]]' });
  await app.run('encounter.save', { id: 'den', name: 'Den', groups: [{ name: 'Cub', sheet: { hp: 4 } }], copper: 500 });
  await app.run('party.add', { name: 'Ayla', role: 'pc', sheet: { hp: 9 } });
  const seen = structuredClone(app.players);
  await app.roll('Road');
  const { encounter } = await app.request('drawnEncounter', { seed: 1 });
  await app.run('table.meet', { encounter, ground: 'forest' });
  const names = Object.values(app.campaign.creatures).map(({ name }) => name);
  expect(names).toEqual(['Ayla', 'Cub', 'Wolf 1', 'Wolf 2', expect.stringContaining('the fighter')]);
  expect([app.campaign.fight.prepared.copper, app.campaign.waiting, app.players]).toEqual([500, null, seen]);
  await app.request('undo');
  expect([app.campaign.fight, app.campaign.drawn.holdings.length]).toEqual([null, 3]);
  await app.request('undo');
  expect(app.campaign.drawn).toBeUndefined();
  expect(JSON.stringify(await app.exported())).toContain('a human fighter 2 and [[Den]]');
});

describe('meeting', () => {
  const senses = (spot, listen) => ({ skills: { spot, listen, hide: 0, 'move silently': 0 } });
  function meet(how, ...dice) {
    const table = scene({ scout: senses(5, 5), knight: senses(0, 0) });
    const holds = { kind: 'monster', subject: 'Ogre', name: 'Ogre', amount: 2 };
    table.dice(d4(1));
    const rows = [{ from: 1, to: 4, parts: [{ text: '2 ogres', holds }] }];
    table.run('table.roll', { tables: [{ id: 't', name: 'Woods', die: 4, rows }] });
    table.dice(...dice);
    const groups = [{ name: 'Ogre', count: 2, sheet: { hp: 29, size: 'Large', ...senses(2, 2) } }];
    table.run('table.meet', {
      encounter: { name: 'Woods', groups },
      ground: 'forest',
      ...how,
      awake: how.awake?.map((key) => table.get(key).id),
    });
    const { combatants, prepared } = table.state.fight;
    const unaware = Object.values(combatants).filter((each) => each.unaware);
    return [unaware.map(({ baseName }) => baseName.toLowerCase()), prepared.notes];
  }
  const d20s = (...faces) => faces.map((face) => d20(face));

  test('at 120 feet in a forest, Large foes are Spot DC 8, the party DC 12, and Listen is DC 24', () => {
    const [unaware, notes] = meet({}, d8(5), d8(7), ...d20s(3, 1, 7, 20, 9, 20));
    expect(unaware).toEqual(['knight', 'ogre', 'ogre']);
    expect(notes).toContain('120 feet apart');
  });

  test('if every check fails they close to half the distance, and nobody is surprised', () => {
    expect(meet({}, d8(8), d8(8), ...d20s(1, 1, 1, 1, 1, 1))).toEqual([[], expect.stringContaining('80 feet apart')]);
  });

  test('a sleeper only listens, at −10, and sneaking foes set the DCs', () => {
    // At 20 feet: Hide 15 is Spot DC 17, and Move Silently 5 is Listen DC 9, or 19 asleep. The ogres need only DC 2.
    const how = { feet: 20, sneaking: true, awake: ['scout'] };
    expect(meet(how, ...d20s(15, 5, 11, 3, 19, 1, 1))[0]).toEqual(['scout']);
    expect(meet(how, ...d20s(15, 5, 12, 3, 18, 1, 2))[0]).toEqual(['knight']);
  });
});

test('a wandering table holds what lives in the terrain, near the level, with a row for every face', async () => {
  const app = await campaign();
  for (const [ground, warmth, level, lives] of [
    ['forest', 'cold', 5, /^(Cold forests|Any)/],
    ['swamp', 'warm', 9, /^(Warm marshes|Any)/],
    ['underground', 'temperate', 2, /^(Underground|Any)/],
  ]) {
    const table = await app.request('wanderingTable', { ground, warmth, level, seed: 3 });
    const [{ rows, die }] = await app.request('readTables', { id: 'drawn', table });
    expect(rows.map(({ from }) => from)).toEqual([1, ...rows.slice(0, -1).map(({ to }) => to + 1)]);
    expect(rows.at(-1).to).toBe(die);
    for (const { parts } of rows) {
      const [{ holds }, ...others] = parts.filter((part) => part.holds);
      const { environment, glance } = monsterNamed(holds.subject);
      expect([environment, glance.cr <= level + 1, others]).toEqual([expect.stringMatching(lives), true, []]);
    }
  }
});
