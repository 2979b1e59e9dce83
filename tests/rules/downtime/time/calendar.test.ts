import { expect, test } from 'vitest';
import { DAY, formatDate, HOUR } from '#shared/model/time';
import { scene } from '../../../support/scene';

const names = {
  months: [
    { name: 'Thaw', days: 30 },
    { name: 'Midyear', days: 1 },
    { name: 'Frost', days: 29 },
  ],
  weekdays: ['Ash', 'Elm', 'Oak'],
};
const today = { ...names, year: 412, month: 1, day: 30, weekday: 2, hour: 23, minute: 30 };

test('the date runs over months of any length, weeks and years, in both directions', () => {
  const table = scene();
  table.run('clock.setDate', today);
  const { now, calendar } = table.state;
  expect([0, HOUR, 2 * DAY, 31 * DAY, -30 * DAY].map((span) => formatDate(now + span, calendar))).toEqual([
    'Oak, 30 Thaw 412, 23:30',
    'Ash, 1 Midyear 412, 00:30',
    'Elm, 1 Frost 412, 23:30',
    'Ash, 1 Thaw 413, 23:30',
    'Oak, 29 Frost 411, 23:30',
  ]);
  expect(table.players().date).toBe('Oak, 30 Thaw 412, 23:30');
});

test('setting the date passes no time, and a day that the month lacks is refused', () => {
  const table = scene({ hero: { racialHitDice: 3 } });
  table.run('drain.add', { creature: 'hero', count: 1, dc: 14, source: 'a wight' });
  const { now, creatures } = table.state;
  table.run('clock.setDate', today);
  expect(table.state).toMatchObject({ now, creatures });
  expect(() => table.run('clock.setDate', { ...today, month: 2 })).toThrow('Midyear has only 1 day.');
});
