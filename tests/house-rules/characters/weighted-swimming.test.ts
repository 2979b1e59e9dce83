import { expect, test } from 'vitest';
import { levels } from '../../support/builds';
import { d20, scene } from '../../support/scene';
import { withHero } from './support';

const ID = 'weighted-swimming';

/** The modifier of a swimmer with Strength 10, whose loads end at 33, 66 and 100 lb. */
function modifier({ body = 100, sinking = 0, neutral = 0, float = 'none' }, settings = {}) {
  const table = scene({ rules: { [ID]: settings }, hero: {} });
  table.reply(10, body, sinking, neutral, float, 0);
  table.dice(d20(20));
  table.act('hero', 'swim');
  return table.lines.at(-1).parts[1].total - 20;
}

test('the penalty runs evenly through each band', () => {
  expect([0, 20, 33, 34, 50, 66, 67, 83, 100].map((sinking) => modifier({ sinking }))).toEqual([
    0, -3, -5, -6, -8, -10, -11, -13, -15,
  ]);
});

test('floats give +1, +3 and +5, and neutral items count a quarter', () => {
  expect(['Small', 'Medium', 'Large'].map((float) => modifier({ float }))).toEqual([1, 3, 5]);
  expect(modifier({ neutral: 132 })).toBe(-5);
});

test('capacity uses Strength +1 for each 30 lb. over 100, and −1 for each 20 under', () => {
  expect([129, 130, 160].map((body) => modifier({ body, sinking: 38 }))).toEqual([-6, -5, -4]);
  expect([81, 80].map((body) => modifier({ body, sinking: 31 }))).toEqual([-4, -6]);
});

test('a built swimmer adds its own ranks and Strength, and sinks past a heavy load', () => {
  const table = withHero([ID], levels('Fighter', 1, { skills: { swim: 4 } }), { scores: { str: 16 } });
  table.reply(15, 100, 0, 0, 'none');
  table.dice(d20(8));
  table.act('hero', 'swim');
  expect(table.log).toContain('hero makes the Swim check: 15 against DC 15.');
  table.reply(15, 100, 231, 0, 'none');
  table.act('hero', 'swim');
  expect(table.log).toContain('sinks');
});

test('every number is a setting', () => {
  expect(modifier({ float: 'Small', neutral: 66 }, { floats: [2, 4, 6], neutral: 50 })).toBe(2 - 5);
  expect(modifier({ body: 160, sinking: 38 }, { body: 150, over: 10 })).toBe(-5);
  expect(modifier({ body: 90, sinking: 30 }, { under: 10 })).toBe(-5);
  expect(modifier({ sinking: 50 }, { least: [0, 2, 4], most: [1, 4, 6] })).toBe(-3);
});

test('the book has no such action', () => {
  expect(() => scene({ hero: {} }).act('hero', 'swim')).toThrow('not on offer');
});
