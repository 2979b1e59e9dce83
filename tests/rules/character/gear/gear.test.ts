import { expect, test } from 'vitest';
import { carryingCapacity } from '#shared/model/tables/carrying-capacity';
import { armors, weapons } from '#shared/content/items/arms';
import { marketPrice, withQuality } from '#shared/content/items/making';
import { storing } from '#shared/content/items/spell-items';
import { listedSpell } from '#shared/content/spells';
import { termsIn } from '../../../support/builds';
import { cast, spell } from '../../../support/casting';
import { bookItem, castListed, choose, equip, member } from '../../../support/gear';
import { readReference, referenceTest, tableRows } from '../../../support/reference';
import { d100, d20, d4, scene } from '../../../support/scene';

const lines = (blows) => blows.map(({ name, bonus, damage }) => `${name} ${bonus} ${damage}`);
const fighter = (level = 1, scores = { str: 16, dex: 16 }, more = {}) =>
  scene({ hild: member('Fighter', level, scores, more) });

test('armour and a shield give Armor Class, limit Dexterity, slow and hinder', () => {
  const table = fighter();
  equip(table, 'hild', ['Full plate', { enhancement: 1 }], 'Heavy steel shield');
  expect(table.get('hild').figures).toMatchObject({ ac: 22, touch: 11, flatFooted: 21, speed: 20 });
  expect(termsIn(table, 'hild', 'ac')).toContainEqual([8, '+1 full plate']);
  expect(table.get('hild').sheet.included).toContainEqual(expect.objectContaining({ amount: -7, when: ['climb'] }));
});

test('a mithral breastplate is light armour', () => {
  const table = fighter(1, { dex: 20 });
  equip(table, 'hild', ['Breastplate', { material: 'mithral' }]);
  expect(table.get('hild').figures).toMatchObject({ ac: 20, speed: 30 });
});

test('weapons give attacks and full attacks', () => {
  const table = fighter(6);
  equip(table, 'hild', ['Greatsword', { enhancement: 2, qualities: ['keen'] }], 'Dagger', 'Longbow', 'Spiked chain');
  expect(lines(table.get('hild').attacks)).toEqual([
    '+2 keen greatsword 11 2d6+6',
    'Dagger 9 1d4+3',
    'Longbow 9 1d8',
    'Spiked chain 5 2d4+4',
    'Dagger (thrown) 9 1d4+3',
  ]);
  expect(table.get('hild').sheet.attacks[0].threat).toBe(17);
  expect(table.get('hild').fullAttacks[0].map(({ bonus }) => bonus)).toEqual([11, 6]);
});

test('a light off-hand weapon without the feat is at −4 and −8, with half Strength', () => {
  const table = fighter();
  equip(table, 'hild', 'Longsword', ['Short sword', { hand: 'off' }]);
  expect(lines(table.get('hild').fullAttacks.at(-1))).toEqual(['Longsword 0 1d8+3', 'Short sword -4 1d6+1']);
});

test('a halfling’s weapons are Small, and a composite bow heeds its rating', () => {
  const table = fighter(1, { str: 14 }, { race: 'Halfling' });
  const bow = bookItem('Composite longbow');
  equip(table, 'hild', 'Longsword', [bow.name, { weapon: { ...bow.weapon, rating: 2 } }]);
  expect(lines(table.get('hild').attacks)).toEqual(['Longsword 3 1d6+1', 'Composite longbow (+2 Str) 1 1d6+1']);
});

test('a belt raises Strength before the attacks, and a load slows', () => {
  const table = fighter(1, { str: 10, dex: 18 });
  equip(table, 'hild', 'Longsword', ['Tent', { quantity: 2 }]);
  expect(table.get('hild').figures).toMatchObject({ speed: 20, ac: 13 });
  equip(table, 'hild', 'Belt of giant strength +4');
  expect(table.get('hild').figures).toMatchObject({ str: 14, speed: 30, ac: 14 });
  expect(lines(table.get('hild').attacks)).toEqual(['Longsword 3 1d8+2']);
});

test('equipping a greatsword puts the shield away', () => {
  const table = fighter();
  equip(table, 'hild', 'Heavy steel shield', 'Greatsword');
  const [, sword] = table.get('hild').gear;
  expect(sword.equipped).toBe(false);
  table.run('gear.change', { creature: 'hild', id: sword.id, item: { ...sword, equipped: true } });
  expect(table.get('hild').gear.map(({ equipped }) => equipped)).toEqual([false, true]);
});

test('a character entered as totals keeps its numbers, and a wand runs out', () => {
  const table = scene({ pip: { ac: 15 }, orc: { role: 'monster' } });
  const wand = { ...storing('wand', 'Magic missile', 1), charges: 1 };
  equip(table, 'pip', 'Full plate', [wand.name, wand]);
  expect(table.get('pip').figures.ac).toBe(15);
  const power = { ...listedSpell(wand.spell), origin: 'item', casterLevel: 1 };
  const use = () =>
    table.run('gear.use', { creature: 'pip', id: table.get('pip').gear[1].id, power, targets: ['orc'] });
  table.dice(d4(3));
  use();
  expect(table.damageTo('orc')).toBe(4);
  expect(use).toThrow('no charges left');
});

test('coins pay for gear and go to the purse, and never below nothing', () => {
  const table = fighter();
  table.run('gear.coins', { creature: 'hild', copper: 2000 });
  table.run('gear.add', { creature: 'hild', item: bookItem('Longsword'), payer: 'own', cost: 15 });
  table.run('gear.coins', { creature: 'hild', copper: -300, purse: true });
  expect([table.get('hild').coins, table.state.purse]).toEqual([200, 300]);
  expect(() => table.run('gear.coins', { creature: 'hild', copper: -300 })).toThrow('has only 2 gp');
});

test('the purse is shared evenly among those who are here, and keeps the odd copper', () => {
  const table = scene({ hild: member('Fighter', 1), orla: member('Wizard', 1), tam: member('Rogue', 1) });
  table.run('gear.coins', { creature: 'hild', copper: 1001 });
  table.run('gear.coins', { creature: 'hild', copper: -1001, purse: true });
  table.run('creature.edit', { creature: 'tam', absent: true });
  expect(() => table.run('purse.share', { copper: 1002 })).toThrow('holds only 10.01 gp');
  table.run('purse.share', { copper: 1001 });
  expect(['hild', 'orla', 'tam'].map((id) => table.get(id).coins)).toEqual([500, 500, undefined]);
  expect(table.state.purse).toBe(1);
});

test('armour can spoil an arcane spell, which is spent', () => {
  const table = scene({ orla: member('Wizard', 1, { int: 12, str: 14 }) });
  equip(table, 'orla', 'Chain shirt');
  choose(table, 'orla', 'Wizard', { prepared: [['Shield', 1]] });
  table.dice(d100(20));
  castListed(table, 'orla', 'Wizard', ['Shield', 1]);
  expect(table.get('orla')).toMatchObject({ effects: [], spent: { 'slot:Wizard:1': 1 } });
});

test('prices are the book’s for its named items', () => {
  expect(marketPrice({ ...bookItem('Chain shirt'), material: 'mithral' })).toBe(1100);
  expect(marketPrice({ ...bookItem('Full plate'), material: 'dragonhide' })).toBe(3300);
  expect(marketPrice({ ...bookItem('Longsword'), material: 'cold iron', masterwork: true })).toBe(330);
  expect(marketPrice(withQuality({ ...bookItem('Longsword'), enhancement: 1 }, 'flaming'))).toBe(8315);
  expect(storing('wand', 'Fireball', 3).price).toBe(11_250);
});

const wordsOf = (name) =>
  name
    .toLowerCase()
    .replace(/ armor$/, '')
    .match(/[a-z]{2,}/g)
    ?.sort()
    .join(' ');
const number = (cell) => Number(/\d+/.exec(cell.replace(',', ''))?.[0] ?? 0);

referenceTest('weapons and armour match the book’s tables', () => {
  const text = readReference('srd/rules/equipment.md');
  const rowOf = (caption, name) => tableRows(text, caption).find(([first = '']) => wordsOf(first) === wordsOf(name));
  for (const { name, price, weight, armor } of armors) {
    const [, cost, bonus, dex, penalty, failure, , , pounds] = rowOf('Armor and Shields', name).map(number);
    expect([name, price, armor.bonus, armor.maxDex ?? 0, armor.checkPenalty, armor.spellFailure, weight]).toEqual([
      name,
      cost,
      bonus,
      dex,
      penalty,
      failure,
      pounds,
    ]);
  }
  for (const { name, weapon } of weapons.filter(({ name }) => !['Armor spikes', 'Net'].includes(name))) {
    const row = rowOf('Weapons', name) ?? [];
    const critical = `${weapon.threat < 20 ? `${weapon.threat}.20/` : ''}.${weapon.multiplier}`;
    expect(`${name} ${row.slice(3).join(' ')}`).toMatch(
      new RegExp(`^${name} ${weapon.damage}\\S* +${critical}\\S* +${weapon.range ?? '\\D'}`),
    );
  }
});

referenceTest('carrying capacity matches the book’s table', () => {
  const rows = tableRows(readReference('srd/rules/carrying-movement-and-exploration.md'), 'Carrying Capacity').filter(
    ([score]) => /^\d+$/.test(score),
  );
  expect(rows).toHaveLength(29);
  for (const [score, ...loads] of rows)
    expect(Object.values(carryingCapacity(Number(score), 'Medium'))).toEqual(
      loads.map((cell) => Number(cell.replaceAll(',', '').match(/\d+/g).at(-1))),
    );
});

test('each shot takes an arrow, for as long as any are listed', () => {
  const table = fighter();
  table.add('orc', { role: 'monster', hp: 9, ac: 30 });
  equip(table, 'hild', 'Longbow', ['Crossbow bolt', { quantity: 5 }], ['Arrow', { quantity: 2 }]);
  const shoot = () => {
    table.dice(d20(2));
    table.attack('hild', 'orc');
    return table.get('hild').gear.map(({ quantity }) => quantity);
  };
  expect([shoot(), shoot(), shoot()]).toEqual([
    [1, 5, 1],
    [1, 5],
    [1, 5],
  ]);
  expect(table.log).toContain('last arrow');
});

test.each([
  ['Longbow', [], 2],
  ['Shuriken', [], 2],
  ['Javelin', [], 1],
  ['Javelin', [{ name: 'Quick Draw' }], 2],
  ['Sling', [], 1],
  ['Repeating heavy crossbow', [], 2],
  ['Repeating light crossbow', [], 2],
  ['Light crossbow', [], 1],
  ['Light crossbow', [{ name: 'Rapid Reload', choice: 'light crossbow' }], 2],
  ['Heavy crossbow', [{ name: 'Rapid Reload', choice: 'heavy crossbow' }], 1],
])('a full attack with a %s and the feats %j has %i shots at base attack bonus +6', (weapon, feats, shots) => {
  const hero = member('Fighter', 6);
  hero.build.levels[0].feats = feats;
  const table = scene({ hero });
  equip(table, 'hero', weapon);
  expect(table.get('hero').fullAttacks.at(-1)).toHaveLength(shots);
});

test.each([
  ['Longbow', 2],
  ['Heavy crossbow', 1],
])('haste leaves a %s with %i shots at base attack bonus +1', (weapon, shots) => {
  const table = scene({ hero: member('Fighter') });
  equip(table, 'hero', weapon);
  cast(table, spell('haste'), 'hero');
  expect(table.get('hero').fullAttacks.at(-1)).toHaveLength(shots);
});

test('Rapid Shot with a weapon that is slow to load needs the DM’s leave', () => {
  const hero = member('Fighter', 1, { dex: 14 });
  hero.build.levels[0].feats = [{ name: 'Point Blank Shot' }, { name: 'Rapid Shot' }];
  const table = scene({ hero, foe: { role: 'monster' } });
  equip(table, 'hero', 'Light crossbow');
  table.dice(d20(2), d20(2));
  const routine = table.get('hero').fullAttacks.length - 1;
  table.run('attack.full', { creature: 'hero', target: 'foe', routine, switches: { 'rapid shot': 1 } });
  expect(table.asked).toEqual([expect.stringContaining('fast enough for Rapid Shot')]);
});

test.each([
  ['Sepia snake sigil', 3, 875],
  ['Symbol of pain', 5, 2125],
  ['Circle of death', 6, 2150],
  ['Symbol of death', 8, 8000],
])('a scroll of %s, of level %i, costs %i gp with its materials', (name, level, price) => {
  expect(storing('scroll', name, level).price).toBe(price);
});
