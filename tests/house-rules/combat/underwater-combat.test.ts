import { expect, test } from 'vitest';
import { battleaxe, crossbow, figuresOf, longbow, longsword, mace, spear } from '../../support/arms';
import { blow, duelUnder } from '../../support/duel';
import { d8, d20 } from '../../support/scene';

const duel = duelUnder('underwater-combat');

function submerged(weapon, settings = {}) {
  const table = duel(settings, { attacks: [weapon] });
  table.run('fight.switch', { id: 'underwater', on: true });
  return table;
}

test.each([
  [longsword(), {}, -3, 6],
  [battleaxe(), {}, -5, 4],
  [battleaxe({ properties: ['thrusting'] }), {}, -3, 6],
  [longsword({ properties: ['no thrust'] }), {}, -5, 4],
  [spear(), {}, -2, 8],
  [crossbow(), {}, -2, 4],
  [longsword(), { all: 1, thrust: 3, thrustDamage: 25 }, -4, 2],
  [battleaxe(), { slash: 1, slashDamage: 100 }, -3, 8],
  [crossbow(), { crossbowDamage: 75 }, -2, 6],
])('a blow of 8 under water, case %#', (weapon, settings, penalty, damage) => {
  const table = submerged(weapon, settings);
  expect(figuresOf(table).bonus).toBe(5 + penalty);
  expect(blow(table, [d20(18), d8(8)])).toBe(damage);
});

test.each([mace(), longbow()])('a $name fails', (weapon) => {
  expect(() => submerged(weapon).attack('hero', 'foe')).toThrow('useless under water');
});

test.each([
  [{}, '25%'],
  [{ crossbowRange: 50 }, '50%'],
])('the DM is told a crossbow’s range: %j', (settings, share) => {
  const table = submerged(crossbow(), settings);
  figuresOf(table);
  expect(table.log).toContain(`${share} of its range`);
});

test('it needs the rule and the fight’s switch', () => {
  expect(() => submerged(mace(), null)).toThrow('not on');
  const table = submerged(mace());
  table.run('fight.switch', { id: 'underwater', on: false });
  expect(figuresOf(table).bonus).toBe(5);
});
