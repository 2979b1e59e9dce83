import { expect, test } from 'vitest';
import { HOUR, MINUTE } from '#shared/model/time';
import { scene } from '../../support/scene';
import { startService } from '../../support/service';
import { fighter } from '../support';

const id = 'healing-prayer';
const cast = { cleric: { classes: [{ name: 'Cleric', level: 3 }] }, ally: fighter(3), scout: fighter(3) };

function prayed(settings = {}) {
  const table = scene({ rules: { [id]: settings }, ...cast });
  for (const key in cast) table.setHp(key, 10);
  table.reply('yes', 'no');
  table.act('cleric', id);
  return table;
}
const afterRest = (table) => (table.run('rest.take'), Object.keys(cast).map((key) => table.get(key).hp));

test('the cleric and the chosen ally wake at full hit points, once', () => {
  const table = prayed();
  expect(table.get('ally').hp).toBe(10);
  expect(afterRest(table)).toEqual([100, 100, 13]);
  table.setHp('ally', 10);
  table.wait(16 * HOUR);
  expect(afterRest(table)).toEqual([100, 13, 16]);
});

test('only a cleric has it, and only with the rule on', () => {
  expect(() => scene({ rules: [id], ...cast }).act('ally', id, 'ally')).toThrow(/not open/);
  expect(() => scene(cast).act('cleric', id, 'ally')).toThrow(/not on offer/);
});

test('a fight before the rest spoils it', () => {
  const table = prayed();
  table.start({ cleric: 3, ally: 2, scout: 1 });
  table.run('fight.end');
  expect(afterRest(table)).toEqual([13, 13, 13]);
});

test('it takes ten minutes, or as many as are set', () => {
  const { now } = scene().state;
  expect([prayed(), prayed({ minutes: 30 })].map(({ state }) => (state.now - now) / MINUTE)).toEqual([10, 30]);
});

test('it lapses after the hours that are set', () => {
  const table = prayed({ hours: 9 });
  table.wait(2 * HOUR);
  expect(afterRest(table)).toEqual([13, 13, 13]);
});

test('it is offered with the reach that is set', async () => {
  const app = await startService();
  await app.request('createSample');
  await app.run('rules.set', { rules: { 'healing-prayer': { on: true, settings: { feet: 15 } } } });
  const { actions } = await app.request('offers', { creature: app.named('Sister Ysolde').id });
  expect(actions.find(({ id }) => id === 'healing-prayer').summary).toContain('within 15 ft');
});
