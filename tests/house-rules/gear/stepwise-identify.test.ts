import { expect, test } from 'vitest';
import { d20, scene } from '../../support/scene';

function identify(settings, casterLevel, items, rolls) {
  const table = scene({ rules: settings ? { 'stepwise-identify': settings } : [], orla: { casterLevel } });
  if (settings) table.reply(items.length, ...items);
  table.dice(rolls.map(d20));
  table.act('orla', 'identify');
  return table.log;
}

test('the second function is DC 16 and the third DC 19, and finding the end uses one up', () => {
  const log = identify({}, 4, [3, 1], [16, 19]);
  expect(log).toMatch(/DC 16[^]*DC 19[^]*3 functions learned, and there are no more/);
  expect(log).toContain('Item 2: 0 functions learned, and the spell is spent');
});

test('a miss ends the item, and a miss by 10 may mislead', () => {
  expect(identify({}, 5, [3], [7])).toMatch(/1 function learned, and more remain\.$/);
  expect(identify({}, 5, [3], [6])).toContain('may be false');
});

test('its numbers are settings', () => {
  expect(identify({ base: 5, step: 1, misleads: 2 }, 5, [3], [5])).toMatch(/DC 7[^]*may be false/);
  expect(identify({ perLevel: 3, most: 2 }, 1, [3], [20])).toContain('2 functions learned, and the spell is spent');
});

test('it is not on offer without the rule', () => expect(() => identify(null, 5, [], [])).toThrow());
