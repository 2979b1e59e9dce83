import { describe, expect, test } from 'vitest';
import { withTypedContent } from '#shared/campaign/migrations/content';
import { DAY, formatDate, HOUR, WEEK } from '#shared/model/time';
import { scene } from '../../support/scene';
import { startService } from '../../support/service';

const fighter = (level, hp) => ({ classes: [{ name: 'Fighter', level }], hp });
const ruleOn = (event, ...outcomes) => {
  const steps = outcomes.map((outcome) => ({ kind: 'outcome', outcome }));
  return { rules: { 'own-mine': { on: true, own: { title: 'Mine', parts: [{ kind: 'trigger', event, steps }] } } } };
};
function playing(hero, ...rule) {
  const table = scene({ hero });
  table.run('rules.set', ruleOn(...rule));
  return table;
}
const scratch = { kind: 'damage', amount: '1', type: 'untyped' };

describe('a negative level on coming back', () => {
  const drain = { kind: 'negative-levels', amount: '1', dc: '15' };
  function raised(hero, spell, ...outcomes) {
    const table = playing(hero, 'return', ...outcomes);
    table.run('life.kill', { creature: 'hero' });
    table.run('life.return', { creature: 'hero', spell, casterLevel: 17, fromPurse: false });
    return table.get('hero');
  }

  test.each([
    ['raise-dead', 5, 40, 4],
    ['raise-dead', 2, 16, 1],
    ['true-resurrection', 5, 40, 35],
    ['true-resurrection', 1, 10, 5],
    ['true-resurrection', 2, 4, 1],
  ])('after %s leaves a character of level %i and %i hp alive, with %i', (spell, level, most, hp) => {
    expect(raised(fighter(level, most), spell, drain)).toMatchObject({
      life: 'up',
      hp,
      negativeLevels: [{}],
      effects: [],
    });
  });

  test('does not take back the damage that the rule deals too', () => {
    expect(raised(fighter(5, 40), 'raise-dead', drain, scratch).hp).toBe(3);
  });
});

test.each([
  ['before the clock has moved', 0],
  ['with a new day already on the agenda', HOUR],
])('a new day starts at the calendar’s midnight when the date is set %s', (_, waited) => {
  const table = playing(fighter(5, 40), 'day', scratch);
  if (waited) table.wait(waited);
  table.run('clock.setDate', { months: [], weekdays: [], day: 3, hour: 20, minute: 0 });
  expect(formatDate(table.get('hero').timers[0].due.at, table.state.calendar)).toBe('Day 4, 00:00');
  table.wait(4 * HOUR - 1);
  expect(table.damageTo('hero')).toBe(0);
  table.wait(1);
  expect(table.damageTo('hero')).toBe(1);
  table.wait(DAY - 1);
  expect(table.damageTo('hero')).toBe(1);
});

test.each([
  [{ kind: 'condition', condition: 'shaken' }, 'effects'],
  [{ kind: 'temporary-hp', amount: '3' }, 'effects'],
  [{ kind: 'negative-levels', amount: '1' }, 'negativeLevels'],
])('%j for 10 weeks lasts 70 days', (outcome, list) => {
  const table = playing(fighter(5, 40), 'damaged', { ...outcome, rounds: `(10) * ${WEEK}` });
  table.damage('hero', 1);
  table.wait(70 * DAY - 1);
  expect(table.get('hero')[list]).toHaveLength(1);
  table.wait(1);
  expect(table.get('hero')[list]).toEqual([]);
});

test('ten years of a daily rule are one small step, which can be undone', async () => {
  const app = await startService();
  await app.request('createCampaign', { name: 'Long', preset: 'by-the-book' });
  await app.run('party.add', { name: 'Oda', sheet: { hp: 5000 } });
  await app.run('party.add', { name: 'Ilm', sheet: { hp: 2000, type: 'Construct', abilities: { con: null } } });
  await app.run('rules.set', withTypedContent(ruleOn('day', scratch)));
  const before = app.campaign.creatures;
  await app.run('clock.advance', { rounds: 3650 * DAY }, 'app');
  expect([app.named('Oda').hp, app.named('Ilm').life]).toEqual([5000 - 3650, 'dead']);
  const { seq, lines } = Object.values(app.campaign.log).at(-1);
  expect(lines.length).toBeLessThan(2100);
  expect(lines.filter(({ tone }) => tone === 'death')).toHaveLength(1);
  expect((await app.store.journalRecord(app.campaign.id, seq)).step.inverse.length).toBeLessThan(50);
  await app.request('undo');
  expect(app.campaign.creatures).toEqual(before);
});
