import { expect, test } from 'vitest';
import { claw, effectsOn, figuresOf, longsword } from '../../support/arms';
import { blow, duelUnder } from '../../support/duel';
import { d6, d8, d20, d100 } from '../../support/scene';

const duel = duelUnder('fumble-dexterity');

function fumbled(row, dice = [], { settings = {}, hero = {}, replies = [], before } = {}) {
  const table = duel(settings, hero);
  before?.(table);
  table.reply(...replies);
  blow(table, [d20(1), d20(row), dice]);
  return table;
}
const count = (table) => table.state.fight.combatants[table.id('hero')].initiative;
const onCount = (hero) => (table) => {
  table.start({ hero, foe: -5 });
};

test('by the book a 1 only misses, and here 15 or more recovers', () => {
  expect(blow(duel(null), [d20(1)])).toBe(0);
  expect(fumbled(15)).toMatchObject({ asked: [] });
});

test('12 with Dexterity +3 offers 12 to 15', () => {
  const hero = { abilities: { dex: 16 } };
  const best = fumbled(12, [], { hero });
  expect([best.asked, effectsOn(best, 'hero')]).toEqual([['The fumble, with Dexterity: 12 to 15'], []]);
  expect(effectsOn(fumbled(12, [], { hero, replies: [12] }), 'hero')).toEqual(['Longsword dropped']);
});

test('with Strength +2 a throw roll of 10 is 16 ft., and the formula can be set', () => {
  const hero = { abilities: { str: 14 } };
  expect(effectsOn(fumbled(6, [d20(10), d8(3)], { hero }), 'hero')).toEqual(['Longsword thrown 16 ft. east']);
  expect(effectsOn(fumbled(6, [d8(3)], { hero, settings: { distance: '5 * str' } }), 'hero')).toEqual([
    'Longsword thrown 10 ft. east',
  ]);
});

test('a blow at itself or an ally ignores Dexterity and shield', () => {
  const guarded = {
    ac: 18,
    touch: 12,
    flatFooted: 16,
    abilities: { dex: 14 },
    included: [{ stat: 'ac', type: 'shield', amount: 2 }],
  };
  expect(fumbled(2, [d20(9), d8(4)], { hero: guarded, replies: [2] }).damageTo('hero')).toBe(4);
  const before = (table) => table.add('friend', guarded);
  expect(fumbled(3, [d20(9), d8(4)], { before }).damageTo('friend')).toBe(4);
  expect(fumbled(3, [d20(8)], { before }).damageTo('friend')).toBe(0);
});

test('a weapon is damaged or destroyed, and destroyed the second time; a magic one is safe', () => {
  const table = fumbled(5, [d100(51)]);
  expect([figuresOf(table).bonus, table.get('hero').attacks[0].damage]).toEqual([4, '1d8−1']);
  blow(table, [d20(1), d20(5)]);
  expect(effectsOn(table, 'hero')).toEqual(['Longsword destroyed']);
  expect(effectsOn(fumbled(5, [d100(50)]), 'hero')).toEqual(['Longsword destroyed']);
  expect(effectsOn(fumbled(5, [], { hero: { attacks: [longsword({ enhancement: 1 })] } }), 'hero')).toEqual([]);
  expect(figuresOf(fumbled(5, [d100(11)], { settings: { destroyed: 10, penalty: 3 } })).bonus).toBe(2);
});

test('getting up from a fall takes a standard action', () => {
  const table = fumbled(9, [], { before: (each) => (onCount(20)(each), each.next()) });
  table.next();
  table.act('hero', 'stand-up');
  expect([table.get('hero').conditions, table.state.fight.combatants[table.id('hero')].spent]).toEqual([
    [],
    { moves: 0, standard: true },
  ]);
});

test.each([
  [13, [], {}, 1],
  [13, [], { lowest: 4 }, 4],
  [14, [d6(4)], {}, 16],
  [14, [], { lapse: '10' }, 10],
])('row %i lowers the initiative from the next round', (row, dice, settings, lowered) => {
  const table = fumbled(row, dice, { settings, before: onCount(20) });
  table.next();
  expect([table.active, count(table)]).toEqual(['foe', 20]);
  table.next();
  expect(count(table)).toBe(lowered);
});

test('already on 1, it misses a round and rolls again', () => {
  const table = fumbled(13, [], { before: onCount(1) });
  table.next(2);
  expect(table.get('hero').conditions).toEqual(['dazed']);
  table.dice(d20(12));
  table.next(2);
  expect([count(table), table.get('hero').conditions]).toEqual([12, []]);
});

test('the DM can step to a higher row, and a claw passes over those for weapons', () => {
  expect(effectsOn(fumbled(9, [], { replies: ['#1'] }), 'hero')).toEqual(['Longsword dropped']);
  expect(effectsOn(fumbled(5, [], { hero: { attacks: [claw()] } }), 'hero')).toEqual(['Prone']);
});

test.each([
  [{}, 50, true],
  [{}, 51, false],
  [{ probable: 90 }, 90, true],
])('a probable fumble comes by its chance: %j, %i', (settings, roll, comes) => {
  const table = duel(settings);
  table.reply('#4');
  table.act('hero', 'probable-fumble');
  blow(table, [d20(1), d100(roll), comes ? [] : d20(20)]);
  expect(table.get('hero').conditions).toEqual(comes ? ['prone'] : []);
});

test('the table can be replaced', () => {
  const chart = { die: 20, rows: [{ from: 1, to: 20, title: 'Oops', key: 'drop' }] };
  expect(effectsOn(fumbled(20, [], { settings: { chart } }), 'hero')).toEqual(['Longsword dropped']);
});
