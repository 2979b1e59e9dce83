import { expect, test } from 'vitest';
import { DAY } from '#shared/model/time';
import { d20, scene } from '../../support/scene';
import { bringBack, drain, fighter, levelOf, negativeLevels, restoration, switchRule } from '../support';

const rules = ['permanent-negative-levels'];

function drainedForGood(options, count) {
  const table = scene(options);
  drain(table, 'hero', count);
  table.dice(Array(count).fill(d20(2)));
  table.wait(DAY);
  return table;
}

test('a failed save makes the negative level permanent, where the book takes a level', () => {
  const table = drainedForGood({ rules, hero: fighter(5) }, 1);
  table.wait(30 * DAY);
  expect([levelOf(table, 'hero'), negativeLevels(table, 'hero')]).toEqual([5, ['permanent']]);
  expect(table.get('hero').figures).toMatchObject({ maxHp: 95, fort: -1 });

  const book = drainedForGood({ hero: fighter(5) }, 1);
  expect([levelOf(book, 'hero'), negativeLevels(book, 'hero')]).toEqual([4, []]);
});

test('a made save removes it', () => {
  const table = scene({ rules, hero: fighter(5) });
  drain(table, 'hero');
  table.dice(d20(15));
  table.wait(DAY);
  expect(negativeLevels(table, 'hero')).toEqual([]);
});

test('restoration on 2 temporary and 2 permanent leaves 1 permanent', () => {
  const table = drainedForGood({ rules, hero: fighter(5) }, 2);
  drain(table, 'hero', 2);
  restoration(table, 'hero');
  expect(negativeLevels(table, 'hero')).toEqual(['permanent']);
});

test('temporary and permanent together kill at the character’s level, with a cue about what rises', () => {
  const table = drainedForGood({ rules, hero: fighter(3) }, 2);
  drain(table, 'hero');
  expect(table.get('hero').life).toBe('dead');
  expect(table.log).toMatch(/rise.*wight/);
});

test('the level lost to raise dead does not let the permanent ones kill again', () => {
  const table = drainedForGood({ rules, hero: fighter(3) }, 2);
  table.run('life.kill', { creature: 'hero' });
  bringBack(table, 'hero');
  expect([table.get('hero').life, levelOf(table, 'hero')]).toEqual(['up', 2]);
  expect(negativeLevels(table, 'hero')).toEqual(['permanent']);
});

test('a permanent negative level outlasts the rule, and restoration still lifts it', () => {
  const table = drainedForGood({ rules, hero: fighter(5) }, 1);
  switchRule(table, rules[0], false);
  table.wait(2 * DAY);
  expect(negativeLevels(table, 'hero')).toEqual(['permanent']);
  restoration(table, 'hero');
  expect(negativeLevels(table, 'hero')).toEqual([]);
});

test('how many permanent ones restoration removes is a setting', () => {
  const table = drainedForGood({ rules: { [rules[0]]: { restored: 2 } }, hero: fighter(5) }, 3);
  restoration(table, 'hero');
  expect(negativeLevels(table, 'hero')).toEqual(['permanent']);
});
