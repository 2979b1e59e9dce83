import { expect, test } from 'vitest';
import { claw, effectsOn, longbow, longsword, spear } from '../../support/arms';
import { blow, duelUnder } from '../../support/duel';
import { d6, d8, d20, d100, scene } from '../../support/scene';

const duel = duelUnder('fumble-confirm');

const fumble = (row) => [d20(1), d20(9), d6(row)];
function fumbled(dice, { settings = {}, hero = {}, foe = {} } = {}) {
  const table = duel(settings, hero, foe);
  blow(table, dice);
  return table;
}

test('by the book a 1 only misses, and here a second roll that hits saves it', () => {
  expect(effectsOn(fumbled([d20(1)], { settings: null }), 'hero')).toEqual([]);
  expect(effectsOn(fumbled([d20(1), d20(10)]), 'hero')).toEqual([]);
});

test.each([
  [1, 'Stunned'],
  [2, 'No more attacks'],
  [5, 'Longsword stuck'],
  [6, 'Longsword dropped'],
])('a %i is “%s”, and ends a full attack', (row, name) => {
  const table = duel({}, { bab: 6 });
  table.dice(fumble(row));
  table.fullAttack('hero', 'foe');
  expect(effectsOn(table, 'hero')).toEqual([name]);
});

test('a stumble gives the defender an attack of opportunity', () => {
  expect(fumbled([...fumble(3), d20(15), d8(4)], { foe: { attacks: [longsword()] } }).damageTo('hero')).toBe(4);
});

test.each([
  [{}, longsword({ enhancement: 1 }), 6, false],
  [{}, longsword({ enhancement: 1 }), 5, true],
  [{}, longsword({ enhancement: 9 }), 1, true],
  [{}, spear({ properties: ['masterwork'] }), 11, false],
  [{}, spear(), 11, true],
  [{ dc: 12 }, longsword(), 2, false],
  [{ metal: 2 }, longsword(), 14, true],
  [{ wood: 15 }, spear(), 2, false],
])('a weapon saves against breaking, case %#', (settings, weapon, save, broken) => {
  expect(effectsOn(fumbled([...fumble(4), d20(save)], { settings, hero: { attacks: [weapon] } }), 'hero')).toEqual(
    broken ? [`${weapon.name} broken`] : [],
  );
});

test.each([
  [{}, [], 50, 3],
  [{}, [], 51, 0],
  [{}, ['Precise Shot'], 25, 3],
  [{}, ['Precise Shot'], 26, 0],
  [{ stray: 80 }, [], 80, 3],
  [{ precise: 10 }, ['Precise Shot'], 11, 0],
])('a fumbled shot into melee may hit an ally: %j, %j, %i', (settings, feats, roll, damage) => {
  const table = duel(settings, { feats, attacks: [longbow()] });
  table.add('friend', {});
  blow(table, [d20(1), d20(2), d100(roll), damage ? d8(damage) : d6(2)], { 'into melee': 1 });
  expect(table.damageTo('friend')).toBe(damage);
});

test('a claw cannot be dropped, and the table can be replaced', () => {
  expect(effectsOn(fumbled(fumble(6), { hero: { attacks: [claw()] } }), 'hero')).toEqual(['No more attacks']);
  const chart = { die: 6, rows: [{ from: 1, to: 6, title: 'Oops', key: 'drop' }] };
  expect(effectsOn(fumbled(fumble(1), { settings: { chart } }), 'hero')).toEqual(['Longsword dropped']);
});

test.each(['fumble-dexterity', 'fumble-melee-ranged'])('it excludes %s', (other) => {
  expect(() => scene({ rules: ['fumble-confirm', other], hero: {} })).toThrow('fumble rule');
});
