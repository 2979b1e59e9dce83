import { expect, test } from 'vitest';
import { DAY, HOUR } from '#shared/model/time';
import { scene } from '../../support/scene';
import { bringBack, fighter, switchRule } from '../support';

const id = 'lingering-death-magic';
const finger = (casterLevel) => ({
  key: 'finger',
  name: 'Finger of death',
  casterLevel,
  outcomes: [{ kind: 'death' }],
});

function struck({ rules = { [id]: {} }, casterLevel = 13, ...sheet } = {}) {
  const table = scene({ rules, hero: fighter(5, { hp: 41, ...sheet }) });
  table.use(null, finger(casterLevel), 'hero');
  return table;
}

function expectDeathIn(table, hours, hp = -9) {
  table.wait(hours * HOUR - 1);
  expect(table.get('hero')).toMatchObject({ hp, life: 'stable' });
  table.wait(1);
  expect(table.get('hero').life).toBe('dead');
}

test.each([
  [13, 11],
  [25, 4],
])('caster level %i leaves %i hours at −9, with no bleeding and no waking', (casterLevel, hours) => {
  expectDeathIn(struck({ casterLevel }), hours);
  expect(struck({ casterLevel, rules: {} }).get('hero').life).toBe('dead');
});

test('of 41 hp, healing 20 fails, even twice, and 21 gives 12 hp', () => {
  const table = struck();
  expect(table.get('hero').badges).toContain('Death magic: needs 21 healing');
  expect([20, 20, 21].map((amount) => (table.heal('hero', amount), table.get('hero').hp))).toEqual([-9, -9, 12]);
  table.wait(DAY);
  expect(table.get('hero').life).toBe('up');
});

test('one round’s healing can be added up', () => {
  const table = struck({ rules: { [id]: { counted: 'round' } } });
  table.heal('hero', 15);
  table.wait(1);
  expect([15, 6].map((amount) => (table.heal('hero', amount), table.get('hero').hp))).toEqual([-9, 12]);
});

test('rest and a second wind do nothing, and the action point is kept', () => {
  const table = struck({ rules: [id, 'action-points'] });
  expect(() => table.act('hero', 'second-wind')).toThrow(/point is kept/);
  table.run('rest.take');
  expectDeathIn(table, 3);
});

test('the death is still by a death effect, beyond raise dead', () => {
  const table = struck();
  table.wait(11 * HOUR);
  expect(() => bringBack(table, 'hero')).toThrow(/death effect/);
});

test('where −9 would be dead, the victim lies one above the threshold', () => {
  expectDeathIn(struck({ rules: [id, 'deaths-door'], bab: 0, size: 'Tiny', abilities: { con: 6 } }), 11, -5);
});

test('where −9 would be disabled, the victim is still unconscious', () => {
  expectDeathIn(struck({ rules: [id, 'death-number'], abilities: { con: 20 } }), 11);
});

test('a second death effect never buys time', () => {
  const table = struck({ casterLevel: 20 });
  table.use(null, finger(5), 'hero');
  expectDeathIn(table, 4);
});

test('a wound starts no bleeding, and one that kills leaves no doom for after the return', () => {
  const table = struck({ rules: [id, 'deaths-door'] });
  table.damage('hero', 2);
  table.wait(5);
  expect(table.get('hero')).toMatchObject({ hp: -11, life: 'stable' });
  table.damage('hero', 10);
  bringBack(table, 'hero');
  table.heal('hero', 1);
  expect(table.get('hero')).toMatchObject({ hp: 5, timers: [] });
});

test('the depth, the hours, the most levels and the healing are settings', () => {
  const rules = { [id]: { depth: 5, hours: 12, mostLevels: 10, percent: 25 } };
  expectDeathIn(struck({ rules }), 2, -5);
  const table = struck({ rules });
  expect([10, 11].map((amount) => (table.heal('hero', amount), table.get('hero').hp))).toEqual([-5, 6]);
});

test('with the rule switched off, any healing that gets the victim up saves it', () => {
  const table = struck();
  switchRule(table, id, false);
  table.heal('hero', 10);
  table.wait(DAY);
  expect(table.get('hero')).toMatchObject({ hp: 1, life: 'up' });
});
