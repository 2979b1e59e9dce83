import { expect, test } from 'vitest';
import { DAY, HOUR } from '#shared/model/time';
import { d20, scene } from '../../support/scene';

const fighter = { classes: [{ name: 'Fighter', level: 5 }], hp: 45 };
const weaken = { key: 'w', name: 'Touch', outcomes: [{ kind: 'ability', ability: 'str', amount: '6' }] };

function hurt(cast = {}) {
  const table = scene({ fighter, ...cast });
  table.damage('fighter', 30);
  table.use(null, weaken, 'fighter');
  return table;
}

test.each([
  ['night', false, 20, 5, 8 * HOUR],
  ['bed', false, 25, 6, DAY],
  ['night', true, 25, 6, 8 * HOUR],
  ['bed', true, 35, 8, DAY],
])('%s rest, cared for: %s, brings 15 hp to %i and Strength 4 to %i', (kind, cared, hp, str, span) => {
  const table = hurt({ cleric: { skills: { heal: 8 } } });
  const start = table.state.now;
  if (cared) table.dice(d20(7));
  table.run('rest.take', { kind, healer: cared ? table.id('cleric') : null });
  expect(table.get('fighter')).toMatchObject({ hp, figures: { str } });
  expect(table.state.now - start).toBe(span);
});

test('a failed Heal check leaves the usual rate, and nobody cares for themselves', () => {
  const table = hurt({ cleric: { skills: { heal: 8 } } });
  table.damage('cleric', 10);
  table.dice(d20(6));
  table.run('rest.take', { healer: table.id('cleric') });
  expect([table.get('fighter').hp, table.get('cleric').hp]).toEqual([20, 91]);
});

test('three nights heal three times, a day apart, and time alone heals nothing', () => {
  const table = hurt();
  table.wait(2 * DAY);
  expect(table.get('fighter').hp).toBe(15);
  const start = table.state.now;
  table.run('rest.take', { days: 3 });
  expect(table.get('fighter').hp).toBe(30);
  expect(table.state.now - start).toBe(2 * DAY + 8 * HOUR);
});

test('a night ends exhaustion, by way of fatigue', () => {
  const table = scene({ fighter });
  table.run('effect.condition', { creatures: ['fighter'], condition: 'exhausted', rounds: null });
  table.run('rest.take');
  expect(table.log).toMatch(/Exhausted ends.*Fatigued\..*Fatigued ends/s);
  expect(table.get('fighter').conditions).toEqual([]);
});

test('a construct does not heal by resting', () => {
  const table = scene({ golem: { type: 'Construct', abilities: { con: null } } });
  table.damage('golem', 10);
  table.run('rest.take');
  expect(table.get('golem').hp).toBe(90);
});
