import { expect, test } from 'vitest';
import { built, levels } from '../../support/builds';
import { times } from '../../support/casting';
import { castListed, choose, member } from '../../support/gear';
import { d4, d6, d20, scene } from '../../support/scene';

const [LIGHT, MISSILE, BOLT] = [
  ['Light', 0],
  ['Magic missile', 1],
  ['Lightning bolt', 3],
];

function boredflak(level, className = 'Wizard') {
  const table = scene({
    rules: ['spell-points'],
    mage: member(className, level, { int: 16, cha: 16 }),
    orc: { role: 'monster' },
  });
  const spells = [LIGHT, MISSILE, ...(level > 4 ? [BOLT] : [])];
  choose(table, 'mage', className, { known: spells, prepared: className === 'Wizard' ? spells : [] });
  return table;
}
const points = (table) => table.get('mage').badges[0];

test.each([
  [4, 'Wizard points 15/15'],
  [5, 'Wizard points 25/25'],
])('Boredflak at level %i has %s', (level, badge) => {
  expect(boredflak(level).get('mage').badges).toEqual([badge, 'Wizard level 0 spells 5/5']);
});

test.each([
  [0, 5, 37],
  [1, 6, 36],
  [2, 7, 35],
])('at 7th level, %i extra points give a lightning bolt %id6', (extra, dice, left) => {
  const table = boredflak(7);
  table.reply(extra);
  table.dice(d20(2), times(dice, d6(1)));
  castListed(table, 'mage', 'Wizard', BOLT, 'orc');
  expect([table.damageTo('orc'), points(table)]).toEqual([dice, `Wizard points ${left}/42`]);
});

test('no more can be spent than the caster level can use', () => {
  const table = boredflak(7);
  table.reply(3);
  expect(() => castListed(table, 'mage', 'Wizard', BOLT, 'orc')).toThrow(/0.*2/);
});

test.each([
  [0, 1],
  [2, 2],
  [6, 4],
])('%i extra points shoot %i magic missiles', (extra, missiles) => {
  const table = boredflak(7);
  table.reply(extra);
  table.dice(times(missiles, d4(1)));
  castListed(table, 'mage', 'Wizard', MISSILE, 'orc');
  expect(table.damageTo('orc')).toBe(2 * missiles);
});

test('a sorcerer’s lightning bolt starts at 6d6', () => {
  const table = boredflak(7, 'Sorcerer');
  table.dice(d20(2), times(6, d6(1)));
  castListed(table, 'mage', 'Sorcerer', BOLT, 'orc');
  expect(points(table)).toBe('Sorcerer points 41/46');
});

test('a spell that was prepared once is cast until the points are gone, and a rest brings them back', () => {
  const table = boredflak(1);
  table.dice(times(4, d4(1)));
  for (let time = 0; time < 3; time++) castListed(table, 'mage', 'Wizard', MISSILE, 'orc');
  castListed(table, 'mage', 'Wizard', LIGHT, 'mage');
  expect([table.asked, table.get('mage').badges]).toEqual([[], ['Wizard points 0/3', 'Wizard level 0 spells 4/5']]);
  castListed(table, 'mage', 'Wizard', MISSILE, 'orc');
  expect(table.asked).toEqual(['mage: too few spell points are left.']);
  table.run('rest.take');
  expect(points(table)).toBe('Wizard points 3/3');
});

test('Boredflak empowers a magic missile as he casts it, for 5 points and one missile', () => {
  const table = scene({
    rules: ['spell-points'],
    mage: {
      ...built([...levels('Wizard', 1, { feats: [{ name: 'Empower Spell' }] }), ...levels('Wizard', 6)], {
        scores: { int: 16 },
      }),
      allow: true,
    },
    orc: { role: 'monster' },
  });
  choose(table, 'mage', 'Wizard', { known: [MISSILE], prepared: [MISSILE] });
  table.dice(d4(3));
  table.run('power.use', {
    creature: 'mage',
    targets: ['orc'],
    listing: { className: 'Wizard', name: 'Magic missile', level: 1 },
    switches: { empower: 1 },
  });
  expect([table.asked, table.damageTo('orc'), points(table)]).toEqual([
    ['Extra points for damage'],
    6,
    'Wizard points 37/42',
  ]);
});

test('a negative level takes the cost of the highest spell', () => {
  const table = boredflak(5);
  table.use('orc', { key: 'drain', name: 'Drain', outcomes: [{ kind: 'negative-levels', amount: '1' }] }, 'mage');
  expect(points(table)).toBe('Wizard points 20/20');
});
