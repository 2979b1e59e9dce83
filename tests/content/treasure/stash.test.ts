import { expect, test } from 'vitest';
import { monsterNamed } from '#shared/content/monsters';
import { titleOf } from '#shared/model/item-figures';
import { d4, d6, d20, d100, scene } from '../../support/scene';
import { startService } from '../../support/service';

const die = (sides, face) => ({ sides, face });
const titles = (table) => (table.state.stash ?? []).map((item) => `${item.quantity} ${titleOf(item)}`);
const idOf = (table, title) => table.state.stash.find((item) => titleOf(item) === title).id;
const NOTHING = [d100(1), d100(1), d100(1)];

/** A fight against these, in which all but the `standing` fall. */
function fought(foes, { standing = [], before = () => {} } = {}) {
  const cast = Object.entries(foes).map(([key, foe]) => [key, { role: 'monster', ...foe, hp: 5 }]);
  const table = scene({ hero: {}, ...Object.fromEntries(cast) });
  table.start(Object.fromEntries(['hero', ...Object.keys(foes)].map((key, index) => [key, 20 - index])));
  for (const key in foes) if (!standing.includes(key)) table.damage(key, 30);
  before(table);
  table.run('fight.conclude', { awards: [] });
  return table;
}

test('two CR 3 foes leave a treasure of level 5, once', () => {
  const table = fought({ one: { cr: 3 }, two: { cr: 3 } });
  // 39: 1d8 × 100 gp. 61: 1d4 gems, of 2d4 × 10 gp. 68: 1d3 minor items, a wand of cure light wounds with 30 charges.
  table.dice(d100(39), die(8, 7), d100(61), d4(1), d100(26), die(10, 7), d4(2), d4(3));
  table.dice(d100(68), die(3, 1), d100(82), d100(17), d100(61));
  table.run('spoils.roll');
  expect(table.state.purse).toBe(700_00);
  expect(table.state.stash).toMatchObject([
    { name: 'Onyx', price: 50 },
    { name: 'Wand of cure light wounds', charges: 30, unidentified: 'Wand' },
  ]);
  expect(table.log).toContain('is worth 1,200 gp');
  expect(JSON.stringify(table.state.latestFind)).not.toContain('cure');
  expect(() => table.run('spoils.roll')).toThrow('already');
});

test('each treasure line has its own level, and a foe that was cleared away counts', () => {
  const table = fought(
    {
      wolf: { cr: 9, treasure: { coins: 0, goods: 0, items: 0 } },
      miser: { cr: 1, treasure: { coins: 2, goods: 0, items: 0 } },
      worm: { cr: 2, treasure: { coins: 0.1, goods: 0.5, items: 0 } },
    },
    { before: (fight) => fight.run('fight.remove', { creatures: ['miser'] }) },
  );
  table.dice(d100(15), d6(2), d100(96), d4(1), d100(96), die(8, 5), die(8, 5), d100(51));
  table.run('spoils.roll');
  // 2,000 cp and 10 pp, and a tenth of 100 pp.
  expect(table.state.purse).toBe(20_00 + 100_00 + 100_00);
});

test('foes who are still standing count only if the DM says so', () => {
  const table = fought({ ogre: { cr: 3 } }, { standing: ['ogre'] });
  expect(() => table.run('spoils.roll')).toThrow('no treasure');
  table.dice(NOTHING);
  table.run('spoils.roll', { all: true });
  expect(table.log).toContain('level 3 comes to nothing');
});

test('a stat block’s weapons and armor are there to take, at the price for their size', () => {
  const { sheet } = monsterNamed('Ogre');
  const table = fought({ one: sheet, two: sheet });
  table.run('spoils.loot');
  expect(titles(table)).toEqual(['2 Greatclub', '2 Javelin', '2 Armor (+3 AC)']);
  table.run('stash.sell', { ids: table.state.stash.map(({ id }) => id) });
  expect(table.state.purse).toBe((10 + 2) * 100);
});

test('typed treasure becomes real items, which sell at half price, and gems at their whole', () => {
  const table = scene({ hero: {} });
  const items =
    '- 2 Potions of Fly\n+1 flaming cold iron longsword; ruby (500 gp)\n\nwand of web (10 charges)\nA sealed letter';
  table.run('treasure.take', { items });
  expect(titles(table)).toEqual([
    '2 Potion of fly',
    '1 +1 flaming cold iron longsword',
    '1 Ruby',
    '1 Wand of web',
    '1 A sealed letter',
  ]);
  const sale = (title, more) => {
    const { purse } = table.state;
    table.run('stash.sell', { ids: [idOf(table, title)], ...more });
    return (table.state.purse - purse) / 100;
  };
  expect(sale('Potion of fly', { quantity: 1 })).toBe(375);
  expect(sale('+1 flaming cold iron longsword')).toBe((8000 + 2000 + 300 + 30) / 2);
  expect([sale('Ruby'), sale('Wand of web')]).toEqual([500, 450]);
  expect(titles(table)).toEqual(['1 Potion of fly', '1 A sealed letter']);
});

test('things are handed out and put back, and stay unidentified', () => {
  const table = scene({ hero: {} });
  table.run('treasure.take', { items: '3 potions of fly' });
  table.reply(2);
  table.run('stash.give', { id: idOf(table, 'Potion of fly'), creature: 'hero' });
  const [potions] = table.get('hero').gear;
  expect([potions.quantity, potions.unidentified, titles(table)]).toEqual([2, 'Potion', ['1 Potion of fly']]);
  table.run('gear.stash', { creature: 'hero', id: potions.id });
  expect([table.get('hero').gear, titles(table)]).toEqual([[], ['3 Potion of fly']]);
});

function identified(rules, dice) {
  const table = scene({ rules, orla: { casterLevel: 4 } });
  table.run('treasure.take', { copper: 500_00, items: '+1 keen rapier; ring of evasion; potion of fly' });
  table.reply('spell');
  table.dice(dice);
  table.run('stash.identify', { ids: table.state.stash.map(({ id }) => id) });
  return [table.state.purse / 100, ...table.state.stash.map((item) => !item.unidentified)];
}

test('identify takes a pearl for each item, or by the house rule one function for each caster level', () => {
  expect(identified([], [])).toEqual([200, true, true, true]);
  // The rapier's two functions and finding no more are three of the four, and the ring's is the last.
  expect(identified(['stepwise-identify'], [d20(16)])).toEqual([400, true, true, false]);
  expect(identified(['stepwise-identify'], [d20(15)])).toEqual([400, false, true, false]);
});

test('the purse is shared evenly, or by the house rule as the party agrees', () => {
  const shares = (rules, ...replies) => {
    const table = scene({ rules, ann: {}, bo: {} });
    table.run('treasure.take', { copper: 90_01 });
    table.reply(...replies);
    table.run('purse.share');
    return [table.get('ann').coins, table.get('bo').coins, table.state.purse];
  };
  expect(shares([])).toEqual([45_00, 45_00, 1]);
  expect(shares(['group-wealth'], 90, 2, 1)).toEqual([60_00, 30_00, 1]);
});

test('wealth is weighed against level, and treasure is undone and exported like all else', async () => {
  const app = await startService();
  await app.request('createCampaign', { name: 'Vault', preset: 'by-the-book' });
  for (const name of ['Ann', 'Bo'])
    await app.run('party.add', { name, sheet: { hp: 30, classes: [{ name: 'Fighter', level: 6 }] } });
  await app.run('treasure.take', { copper: 100_00, items: 'ring of protection +1; ruby (500 gp)' });
  const { id } = app.named('Ann');
  const stash = () => app.request('stash', {});
  await app.run('stash.give', { id: (await stash())[0].item.id, creature: id });
  expect((await app.request('wealth', {}))[id]).toEqual({ worth: 2000_00, expected: 13_000_00 });
  await app.run('rules.set', { rules: { 'group-wealth': { on: true } } });
  expect((await app.request('wealth', {}))[id].worth).toBe(2300_00);
  const before = await stash();
  await app.run('treasure.roll', { level: 30 });
  const rolled = await stash();
  expect(rolled.length).toBeGreaterThan(40);
  await app.request('undo', {});
  expect(await stash()).toEqual(before);
  await app.request('redo', {});
  await app.request('importCampaign', { text: JSON.stringify(await app.exported()) });
  expect(await stash()).toEqual(rolled);
});

test('a goblin’s morningstar deals 1d6, and an ogre’s greatclub 2d8', () => {
  const table = fought({ goblin: monsterNamed('Goblin').sheet, ogre: monsterNamed('Ogre').sheet });
  table.run('spoils.loot');
  const summaries = ['Morningstar', 'Greatclub'].map(
    (name) => table.state.stash.find((item) => item.name === name).summary,
  );
  expect(summaries).toEqual([expect.stringContaining('deals 1d6'), expect.stringContaining('deals 2d8')]);
});
