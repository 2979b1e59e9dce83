import { expect, test } from 'vitest';
import { effectsOn, longsword } from '../../support/arms';
import { blow, duelUnder, times } from '../../support/duel';
import { d4, d8, d20 } from '../../support/scene';

const duel = duelUnder('critical-effects');

const critical = [d20(19), d20(15), d8(1), d8(1)];
const opposed = [d20(15), d20(2)];

/** The hero is at +12 against AC 14, so the table's row is the die less 2. */
function struck(die, dice = opposed, { settings = {}, foe = {}, replies = [], before } = {}) {
  const table = duel(
    settings,
    { attacks: [longsword({ bonus: 12 })] },
    { ac: 14, touch: 14, flatFooted: 14, role: 'npc', ...foe },
  );
  before?.(table);
  table.reply(...replies);
  blow(table, [critical, d20(10), d20(die), dice]);
  return table;
}
const inFight = (table) => table.start({ hero: 20, foe: 10 });

test('by the book, or if the third roll misses, a critical does no more', () => {
  expect(blow(duel(null), critical)).toBe(2);
  const table = duel();
  blow(table, [critical, d20(9)]);
  expect(effectsOn(table, 'foe')).toEqual([]);
});

test('19 at +12 against AC 14 is a gut wound, which ends once 20 hp have been healed in all', () => {
  const table = struck(19, opposed, { before: inFight });
  table.dice(d4(3));
  table.next(2);
  expect(table.damageTo('foe')).toBe(5);
  table.heal('foe', 12);
  table.heal('foe', 7);
  expect(table.get('foe').badges).toEqual(['Gut wound: heal 1']);
  table.heal('foe', 1);
  expect(effectsOn(table, 'foe')).toEqual([]);
  table.next(2);
});

test('a gut wound bleeds for 20 rounds, and goes on after the fight', () => {
  const table = struck(19, opposed, { before: inFight, foe: { side: 'party' } });
  table.dice(times(20, d4(1)));
  table.next(2);
  table.run('fight.end');
  table.wait(30);
  expect(table.get('foe')).toMatchObject({ wounds: 22, effects: [] });
});

test('a throat wound kills after 4 rounds, unless 40 hp are healed', () => {
  const throat = (healing) => {
    const table = duel({}, { attacks: [longsword({ bonus: 15 })] }, { role: 'npc', flatFooted: 15 });
    inFight(table);
    blow(table, [critical, d20(10), d20(19), opposed]);
    table.next(7);
    table.heal('foe', healing);
    const before = table.get('foe').life;
    table.next();
    return [before, table.get('foe').life];
  };
  expect(throat(39)).toEqual(['up', 'dead']);
  expect(throat(40)).toEqual(['up', 'up']);
});

test.each([
  [1, [d4(2)], 'Dazed', ['dazed']],
  [10, [d4(2)], 'Stunned', ['stunned']],
  [12, [], 'Hamstrung', ['prone']],
  [13, [], 'Leg lost', ['prone']],
  [15, [], 'Arm lost', []],
  [17, [], 'Eye lost', []],
  [18, [], 'Blinded', ['blinded']],
  [20, [d4(2)], 'Unconscious', ['unconscious', 'helpless']],
])('a die of %i leaves a live effect', (die, duration, name, conditions) => {
  const table = struck(die, [...opposed, ...duration]);
  const fallen = name === 'Unconscious' ? ['Prone'] : [];
  expect([effectsOn(table, 'foe'), table.get('foe').conditions]).toEqual([[name, ...fallen], conditions]);
  table.wait(2);
  expect(effectsOn(table, 'foe')).toEqual(duration.length > 0 ? fallen : [name]);
});

test('the hamstrung cannot stand until healed, by as much as is set', () => {
  const table = struck(12, opposed, { settings: { hamstring: 5 } });
  expect(() => table.act('foe', 'stand-up')).toThrow('not open');
  table.heal('foe', 5);
  expect(effectsOn(table, 'foe')).toEqual([]);
});

test('the healing for a gut or throat wound can be set', () => {
  expect(struck(19, opposed, { settings: { gut: 9 } }).get('foe').badges).toEqual(['Gut wound: heal 9']);
  expect(
    struck(19, opposed, { settings: { throat: 7 }, foe: { ac: 12, touch: 12, flatFooted: 12 } }).get('foe').badges,
  ).toEqual(['Throat wound: heal 7']);
});

test('above 20 counts as 20, which kills', () => {
  expect(struck(20, opposed, { foe: { ac: 5, touch: 5, flatFooted: 5 } }).get('foe').life).toBe('dead');
});

test('a lost opposed roll spares the target, and a lower row can be taken', () => {
  expect(effectsOn(struck(19, [d20(2), d20(20)]), 'foe')).toEqual([]);
  expect(effectsOn(struck(19, opposed, { replies: ['#1'] }), 'foe')).toEqual(['Blinded']);
});

test('trip, disarm and sunder follow their own rules', () => {
  const foe = { attacks: [longsword()] };
  expect(struck(3).get('foe').conditions).toEqual(['prone']);
  expect(effectsOn(struck(5, opposed, { foe }), 'foe')).toEqual(['Longsword on the ground']);
  expect(struck(8, [...opposed, d8(8)], { foe }).log).toContain('(hardness 10) takes 0 damage');
});

test('the table can be replaced', () => {
  const chart = {
    die: 20,
    rows: [{ from: 1, to: 20, title: 'Winded', outcomes: [{ kind: 'condition', condition: 'sickened' }] }],
  };
  expect(struck(9, opposed, { settings: { chart } }).get('foe').conditions).toEqual(['sickened']);
});
