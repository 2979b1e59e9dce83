import { describe, expect, test } from 'vitest';
import { HOUR } from '#shared/model/time';
import { orderRows } from '#renderer/players/order-rows';
import { d6, d20, scene } from '../support/scene';

const monster = (fields = {}) => ({ role: 'monster', ...fields });
const club = { attacks: [{ name: 'Soul-drinker', bonus: 5, damage: '1d6+2' }] };
const jolt = (kind) => ({
  key: 'jolt',
  name: 'Secret curse',
  save: { kind, dc: 15 },
  outcomes: [{ kind: 'damage', amount: '1', type: 'untyped' }],
});

function fight(more = {}) {
  const table = scene({
    Mirel: { hp: 20, ...club },
    Ogre: monster({ ...club, ...more }),
    Imp: monster({ ...club, hidden: true }),
  });
  table.start({ Mirel: 20, Ogre: 15, Imp: 10 });
  return table;
}

describe('the last roll', () => {
  test('gives a character’s total and the hit, but not what the foe took', () => {
    const table = fight({ defenses: { reduction: [{ amount: 5, bypass: [['silver']] }] } });
    table.dice(d20(12), d6(6));
    table.attack('Mirel', 'Ogre');
    expect(table.players().lastRoll).toEqual({ what: 'Mirel attacks Ogre', total: 17, outcome: 'Hit' });
  });

  test('gives what a foe dealt, and its total only if the DM says so', () => {
    const table = fight();
    table.next();
    table.dice(d20(12), d6(4));
    table.attack('Ogre', 'Mirel');
    expect(table.players().lastRoll).toEqual({ what: 'Ogre attacks Mirel', total: null, outcome: 'Hit, for 6' });
    table.run('campaign.options', { playersSee: { foeTotals: true } });
    expect(table.players().lastRoll.total).toBe(17);
    table.run('campaign.options', { playersSee: { rolls: false } });
    expect(table.players().lastRoll).toBeNull();
  });

  test.each([
    ['Mirel', 'ref', { what: 'Mirel: Reflex save', total: 3, outcome: 'Failure' }],
    ['Mirel', 'will', { what: 'Mirel: Will save', total: 3, outcome: '' }],
    ['Ogre', 'will', { what: 'Ogre: Will save', total: null, outcome: 'Failure' }],
  ])('names no cause of %s’s %s save', (who, kind, shown) => {
    const table = fight();
    table.dice(d20(3));
    table.use(null, jolt(kind), who);
    expect(table.players().lastRoll).toEqual(shown);
  });

  test('stays as it was for a hidden creature’s rolls, on its turn or another’s', () => {
    const table = fight();
    table.dice(d20(2));
    table.attack('Mirel', 'Ogre');
    const before = table.players().lastRoll;
    table.dice(d20(2), d20(2), d20(20));
    table.attack('Imp', 'Mirel');
    table.attack('Mirel', 'Imp');
    table.next(2);
    table.use('Imp', { ...jolt('fort'), action: 'free' }, 'Mirel');
    expect(table.players().lastRoll).toEqual(before);
  });
});

test.each([
  [[], 4],
  [['death-number'], 15],
])('a friend at −6 with Constitution 16 is, under %j, %i from death', (rules, distance) => {
  const table = scene({ rules, Mirel: { hp: 20, abilities: { con: 16 } } });
  table.setHp('Mirel', -6);
  expect(table.players().creatures[0].fromDeath).toBe(distance);
});

test('the active creature’s conditions are explained, but not a foe’s secret ones', () => {
  const table = fight();
  table.run('effect.condition', { creatures: ['Mirel', 'Ogre'], condition: 'dazzled', rounds: 5 });
  expect(table.players().meanings).toEqual([{ name: 'Dazzled', summary: '−1 on attacks, Search and Spot.' }]);
  table.next();
  expect(table.players().meanings).toEqual([]);
});

test('experience and loot show for an hour, without the name of the encounter', () => {
  const table = scene({ Mirel: {} });
  table.run('experience.award', {
    awards: [{ creature: table.id('Mirel'), amount: 1200 }],
    reason: 'The false priest',
  });
  table.run('treasure.take', { copper: 5000, items: '2 dagger', from: 'The false priest' });
  expect(table.players()).toMatchObject({ creatures: [{ award: '+1,200 XP' }], loot: ['50 gp', 'Dagger ×2'] });
  expect(JSON.stringify(table.players())).not.toContain('priest');
  table.wait(HOUR);
  expect(table.players()).toMatchObject({ creatures: [{ award: '' }], loot: [] });
});

test('the DM can keep back counts and every kind of health', () => {
  const table = fight();
  expect(table.players().creatures.map(({ count }) => count)).toEqual([20, 15]);
  table.damage('Mirel', 12);
  table.damage('Ogre', 40);
  table.run('campaign.options', { playersSee: { counts: false, hitPoints: false, foeHealth: false } });
  expect(table.players().creatures).toMatchObject([
    { count: null, hp: null, health: 'Badly wounded' },
    { count: null, health: '' },
  ]);
});

describe('the rows of the order', () => {
  test('like foes share one, at the place of whichever acts soonest, and the fallen have no turn', () => {
    const goblin = monster({ name: 'Goblin', hp: 5 });
    const table = scene({ Mirel: {}, Tam: {}, a: goblin, b: goblin, c: goblin });
    table.start({ a: 20, Mirel: 18, b: 15, c: 12, Tam: 10 });
    table.next();
    table.damage('b', 9);
    const rows = orderRows(table.players()).rows.map(({ name, wait, first }) => [name, first.count, wait]);
    expect(rows).toEqual([
      ['Mirel', 18, 0],
      ['Goblin', 12, 1],
      ['Tam', 10, 2],
    ]);
  });

  test('six characters keep theirs among thirty kinds of foe', () => {
    const names = (count, stem) => Array.from({ length: count }, (_, index) => `${stem}${'x'.repeat(index)}`);
    const cast = [...names(30, 'Foe').map((name) => [name, monster()]), ...names(6, 'Hero').map((name) => [name, {}])];
    const table = scene(Object.fromEntries(cast));
    table.start(Object.fromEntries(cast.map(([name], index) => [name, 40 - index])));
    const { rows, unlisted } = orderRows(table.players());
    expect([rows.map(({ wait }) => wait), unlisted]).toEqual([[0, 1, 2, 3, 30, 31, 32, 33, 34, 35], 26]);
  });
});
