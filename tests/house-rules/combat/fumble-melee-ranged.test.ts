import { expect, test } from 'vitest';
import { effectsOn, figuresOf, longbow, longsword } from '../../support/arms';
import { blow, duelUnder } from '../../support/duel';
import { d8, d20 } from '../../support/scene';

const duel = duelUnder('fumble-melee-ranged');

function fumbled(row, dice = [], weapon = longsword({ damage: '1d8+3' }), settings = {}) {
  const table = duel(settings, { attacks: [weapon] }, { attacks: [longsword()] });
  table.add('friend', {});
  blow(table, [d20(1), d20(9), d20(row), dice]);
  return table;
}
const marks = (table) => effectsOn(table, 'hero').slice(1);

test('a 1 ends the round even if the second roll would hit, but not by the book', () => {
  const misses = (settings, second) => {
    const table = duel(settings, { bab: 6 });
    table.dice(d20(1), d20(second));
    table.fullAttack('hero', 'foe');
    return [table.log.match(/misses foe/g).length, effectsOn(table, 'hero')];
  };
  expect(misses({}, 10)).toEqual([1, ['No more attacks']]);
  expect(misses(null, 2)).toEqual([2, []]);
});

test('itself or an ally takes the weapon’s dice alone', () => {
  expect(fumbled(2, [d8(4)]).damageTo('hero')).toBe(4);
  expect(fumbled(2, [d8(4)], longbow()).damageTo('friend')).toBe(4);
  expect(fumbled(5, [d20(5), d8(4)]).damageTo('friend')).toBe(4);
  expect(fumbled(5, [d20(4)]).damageTo('friend')).toBe(0);
});

test('a melee 7 breaks a weapon, but with a masterwork one provokes an attack', () => {
  expect(marks(fumbled(7))).toEqual(['Longsword broken']);
  const table = fumbled(7, [d20(15), d8(2)], longsword({ properties: ['masterwork'] }));
  expect([marks(table), table.damageTo('hero')]).toEqual([[], 2]);
  expect(fumbled(10, [d20(15), d8(2)]).damageTo('hero')).toBe(2);
});

test.each([
  [11, longsword, 'Longsword damaged'],
  [14, longsword, 'Prone'],
  [15, longsword, 'Longsword dropped'],
  [18, longsword, 'Flat-footed'],
  [19, longsword, 'Off balance'],
  [9, longbow, 'Longbow broken'],
  [14, longbow, 'Longbow with a snapped string'],
  [15, longbow, 'Prone'],
  [18, longbow, 'Longbow dropped'],
  [19, longbow, 'Flat-footed'],
  [20, longbow, 'Flat-footed'],
])('row %i, case %#', (row, weapon, name) => {
  expect(marks(fumbled(row, [], weapon()))).toEqual([name]);
});

test('a damaged weapon is at −4 or as set, and a bad swing costs 2 on one attack', () => {
  expect(figuresOf(fumbled(11)).bonus).toBe(1);
  expect(figuresOf(fumbled(11, [], longsword(), { penalty: 1 })).bonus).toBe(4);
  const table = fumbled(20);
  expect([figuresOf(table).bonus, figuresOf(table).bonus]).toEqual([3, 5]);
});

test('the table can be replaced', () => {
  const chart = { die: 20, rows: [{ from: 1, to: 20, title: 'Oops', key: 'drop' }] };
  expect(marks(fumbled(1, [], longsword(), { chart }))).toEqual(['Longsword dropped']);
});
