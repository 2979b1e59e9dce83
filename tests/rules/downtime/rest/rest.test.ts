import { describe, expect, test } from 'vitest';
import { DAY, HOUR } from '#shared/model/time';
import { startService } from '../../../support/service';
import { d20, d100, scene } from '../../../support/scene';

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

test('three nights within 24 hours heal as one, and the next day’s heals again, even if it is early', () => {
  const table = hurt();
  for (let night = 0; night < 3; night++) table.run('rest.take');
  expect(table.get('fighter')).toMatchObject({ hp: 20, figures: { str: 5 } });
  table.run('rest.take');
  expect(table.get('fighter').hp).toBe(25);
  table.wait(14 * HOUR);
  table.run('rest.take');
  expect(table.get('fighter').hp).toBe(30);
});

describe('under a healer’s care', () => {
  function fallen() {
    const table = scene({ fighter, cleric: { skills: { heal: 8 } } });
    table.setHp('fighter', -4);
    return table;
  }
  const hoursAsleep = Array(8).fill(d100(50));

  test('one who became stable alone is tended, loses nothing in the night, and heals', () => {
    const table = fallen();
    table.dice(d100(5));
    table.wait(1);
    table.dice(hoursAsleep, d20(7));
    table.run('rest.take', { healer: table.id('cleric') });
    expect(table.get('fighter')).toMatchObject({ hp: 6, life: 'up' });
  });

  test('the dying get first aid each round until it works', () => {
    const table = fallen();
    table.dice(d20(6), d100(50), d20(7), hoursAsleep.slice(1), d20(1));
    table.run('rest.take', { healer: table.id('cleric') });
    expect(table.get('fighter').hp).toBe(-4 - 1 + 5);
  });
});

describe('through the service', () => {
  async function camp() {
    const app = await startService();
    await app.request('createCampaign', { name: 'Camp', preset: 'by-the-book' });
    await app.run('party.add', { name: 'Oda', sheet: fighter });
    await app.run('party.add', { name: 'Ilm', sheet: { hp: 20, skills: { heal: 14 } } });
    return { app, oda: app.named('Oda').id, ilm: app.named('Ilm').id };
  }

  test('a rest that is cancelled at a question has ended', async () => {
    const { app, oda } = await camp();
    await app.run('hp.set', { creature: oda, hp: 10 });
    await app.run('drain.add', { creature: oda, count: 1, dc: 14, source: 'a wight' });
    await app.run('rest.take', { days: 3 });
    await app.request('cancel');
    const { wounds, timers } = app.named('Oda');
    expect([wounds, timers.map(({ kind }) => kind)]).toEqual([35 - 4, ['negative-level']]);
    await app.run('clock.advance', { rounds: 3 * DAY });
    await app.answer(20);
    expect(app.named('Oda').wounds).toBe(wounds);
  });

  test('the forecast names who may die, unless a healer is sure to save them, and changes nothing', async () => {
    const { app, oda, ilm } = await camp();
    await app.run('hp.set', { creature: oda, hp: -4 });
    const mayDie = (command) => app.request('mayDie', { command });
    const doomed = [{ id: oda, name: 'Oda', cause: 'bleeding' }];
    expect(await mayDie({ type: 'rest.take' })).toEqual(doomed);
    expect(await mayDie({ type: 'clock.advance', rounds: 6 })).toEqual(doomed);
    expect(await mayDie({ type: 'clock.advance', rounds: 5 })).toEqual([]);
    expect(await mayDie({ type: 'rest.take', healer: ilm })).toEqual([]);
    expect(app.named('Oda').hp).toBe(-4);
  });
});
