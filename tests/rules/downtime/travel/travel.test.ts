import { describe, expect, test } from 'vitest';
import { DAY, HOUR } from '#shared/model/time';
import { d4, d6, d20, d100, scene } from '../../../support/scene';

const d24 = (face) => ({ sides: 24, face });
const times = (count, ...dice) => Array.from({ length: count }, () => dice).flat();
const PLAIN = { terrain: 'plains', unit: 'days', length: 1, rollWeather: false, rations: false };

/** The party sets out at 08:00. */
function road(cast = { ana: {} }) {
  const table = scene(cast);
  table.run('clock.setDate', { months: [], weekdays: [], day: 1, hour: 8, minute: 0 });
  const began = table.state.now;
  return Object.assign(table, {
    go: (plan) => table.run('travel.begin', { ...PLAIN, ...plan }),
    hours: () => (table.state.now - began) / HOUR,
    miles: () => table.state.journey.days.map(({ miles }) => miles),
    halt: () => table.state.journey.halt,
  });
}

describe('distance', () => {
  test('the slowest sets the speed, and the last day ends on arrival', () => {
    const table = road({ ana: { speed: 40 }, dwarf: { speed: 20 } });
    // 2 miles an hour × ¾ on a road in the hills is 12 a day.
    table.go({ terrain: 'hills', unit: 'miles', length: 27.75 });
    expect(table.miles()).toEqual([12, 12, 3.75]);
    expect(table.hours()).toBe(48 + 2.5);
    expect(table.halt().kind).toBe('ended');
  });

  test('heavy horses with riders make 28 miles a day', () => {
    const table = road({ ana: { speed: 20 } });
    table.go({ riding: 'heavy-horse' });
    expect(table.miles()).toEqual([28]);
  });

  test('each night heals a hit point for each level', () => {
    const table = road({ ana: { hitDice: 3, level: 3 } });
    table.damage('ana', 20);
    table.go({ length: 4 });
    expect([table.damageTo('ana'), table.hours()]).toEqual([20 - 4 * table.get('ana').level, 96]);
  });

  test('bad plans are refused', () => {
    const table = road();
    expect(() => table.go({ length: 1.5 })).toThrow('whole number of days');
    expect(() => table.run('travel.resume')).toThrow('No journey');
    expect(() => scene().run('travel.begin', PLAIN)).toThrow('nobody');
  });
});

describe('pace', () => {
  test('a forced march is DC 12 and then 14, and fatigues until its damage heals', () => {
    const table = road();
    table.dice(d20(12), d20(13), d6(2));
    table.go({ unit: 'miles', length: 30, hours: 10 });
    expect(table.get('ana')).toMatchObject({ nonlethal: 2, conditions: ['fatigued'] });
    table.wait(2 * HOUR);
    expect(table.get('ana')).toMatchObject({ nonlethal: 0, conditions: [] });
  });

  test('four hours of hustling deal 1, 2 and 4, of which 2 heal on the way', () => {
    const table = road();
    table.go({ unit: 'miles', length: 24, pace: 'hustle', hustled: 4 });
    expect([table.hours(), table.get('ana').nonlethal]).toEqual([4, 5]);
  });
});

describe('food', () => {
  test('rations come from the stash until it is empty, and then hunger begins', () => {
    const table = road({ ana: {}, bo: {} });
    table.run('treasure.take', { copper: 0, items: '3 trail rations' });
    table.go({ length: 2, rations: true });
    expect([table.hours(), table.halt().text]).toEqual([32, 'The food has run out.']);
    expect([table.state.stash, table.state.journey.rationsEaten]).toEqual([[], 3]);
    expect(['ana', 'bo'].map((key) => table.get(key).effects.map(({ name }) => name))).toEqual([[], ['Without food']]);
  });

  test('a Survival check of 13 feeds two, at half speed', () => {
    const table = road({ ana: {}, bo: { skills: { survival: 5 } }, cy: {} });
    table.run('treasure.take', { copper: 0, items: '3 trail rations' });
    table.dice(d20(8));
    table.go({ pace: 'forage', rations: true });
    expect([table.miles(), table.state.stash[0].quantity]).toEqual([[12], 2]);
  });
});

describe('weather', () => {
  test('the cold is DC 15 and 1 more each hour, and its damage does not heal on the way', () => {
    const table = road();
    table.dice(d20(14), d6(4), d20(16), d20(16), d6(1));
    table.go({ season: 'winter', unit: 'miles', length: 9 });
    expect(table.get('ana')).toMatchObject({ nonlethal: 5, conditions: ['fatigued'] });
    table.wait(5 * HOUR);
    expect(table.get('ana')).toMatchObject({ nonlethal: 0, conditions: [] });
  });

  test('winter clothing is enough above 0 °F, and below it gives +5 on one save an hour', () => {
    const table = road();
    table.go({ season: 'winter', clothed: true });
    table.dice(d20(10));
    table.go({ temperature: -5, clothed: true, unit: 'miles', length: 3 });
    table.dice(times(6, d20(20)));
    table.go({ temperature: -5, unit: 'miles', length: 3 });
    expect(table.get('ana').nonlethal).toBe(0);
  });

  test('the heat deals 1d4, and endure elements keeps it off', () => {
    const table = road({ ana: {}, bo: {} });
    table.run('power.use', { creature: null, reference: { from: 'book', name: 'Endure elements' }, targets: ['bo'] });
    table.dice(d20(14), d4(3));
    table.go({ climate: 'desert', unit: 'miles', length: 3 });
    expect([table.get('ana').nonlethal, table.get('bo').nonlethal]).toEqual([3, 0]);
  });

  test('the journey stops when the cold fells someone', () => {
    const table = road({ ana: { hp: 4 }, bo: {} });
    table.dice(d20(2), d6(6), d20(20));
    table.go({ season: 'winter' });
    expect([table.hours(), table.halt().text]).toEqual([1, 'ana cannot go on.']);
  });

  test('fog halves the speed while it lasts, and snow for the day', () => {
    const table = road();
    table.dice(d100(81), d100(30), d4(1), d4(1), d100(90), d100(31), d4(1), d4(1));
    table.go({ length: 2, season: 'winter', clothed: true, rollWeather: true });
    expect(table.miles()).toEqual([21, 12]);
  });

  test('a storm is waited out, or costs each hour in which someone fails a DC 15 save', () => {
    const table = road();
    table.dice(d100(91), d4(1), d4(2));
    table.go({ rollWeather: true });
    expect(table.miles()).toEqual([18]);
    table.dice(d100(99), d4(1), d4(2), d20(15), d20(14));
    table.go({ rollWeather: true, pressOn: true });
    expect(table.miles()).toEqual([19.5]);
  });
});

describe('secrets', () => {
  test('hours of wandering gain nothing, and the players’ view is that of a party on course', () => {
    const [lost, found] = [road(), road()];
    const plan = { terrain: 'forest', way: 'trackless', hours: 4 };
    // Lost on a 14. Nobody notices at DC 19, she does at DC 18, and a new course is DC 15 + 4.
    lost.dice(d20(15), d20(14), d20(18), d20(18), d20(19), d20(15));
    found.dice(times(4, d20(15)));
    for (const table of [lost, found]) table.go(plan);
    expect([lost.miles(), found.miles()]).toEqual([[3], [6]]);
    expect(lost.players()).toEqual(found.players());
  });

  test('a guide with +5 who takes 10 keeps the course in a forest', () => {
    const table = road({ ana: { skills: { survival: 5 } } });
    table.go({ terrain: 'forest', way: 'trackless', takeTen: true });
    expect(table.miles()).toEqual([12]);
  });

  test('a party that is still lost in the morning waits for the DM', () => {
    const table = road();
    table.dice(d20(1), d20(1), d20(12));
    table.go({ terrain: 'forest', way: 'trackless', hours: 1, unit: 'miles', length: 1.5 });
    expect(table.halt().kind).toBe('trouble');
    table.dice(d20(15));
    table.run('travel.resume', { found: true });
    expect([table.halt().kind, table.hours()]).toEqual(['ended', 25]);
  });

  test('an encounter stops the journey on somebody’s watch, unseen, and it goes on afterwards', () => {
    const cast = { ana: {}, bo: {}, cy: {} };
    const [table, idle] = [road(cast), road(cast)];
    // Three watches of 4 hours begin at 20:00, so 02:00 is in the second.
    table.dice(d100(10), d24(18));
    table.go({ length: 2, encounters: { chance: 10, every: 'day' } });
    expect(table.halt()).toMatchObject({ kind: 'encounter', awake: [table.id('bo')] });
    idle.wait(18 * HOUR);
    expect(table.players()).toEqual(idle.players());
    table.wait(3);
    table.dice(d100(11));
    table.run('travel.resume');
    expect([table.miles(), table.hours()]).toEqual([[24, 24], (2 * DAY) / HOUR]);
  });

  test('a night’s rest during a stop ends that day’s march', () => {
    const table = road();
    table.dice(d100(1), d24(6));
    table.go({ length: 2, encounters: { chance: 10, every: 'day' } });
    table.run('rest.take');
    table.dice(d100(11));
    table.run('travel.resume');
    expect(table.miles()).toEqual([18, 24]);
  });

  test('an hourly chance is rolled each hour', () => {
    const table = road();
    table.dice(d100(6), d100(5));
    table.go({ encounters: { chance: 5, every: 'hour' } });
    table.run('travel.end');
    expect(table.halt().text).toBe('The journey is broken off: 6 miles in 2 hours.');
  });
});
