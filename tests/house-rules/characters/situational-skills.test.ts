import { expect, test } from 'vitest';
import { d20, scene } from '../../support/scene';
import { rollSkill, setField } from './support';

const ID = 'situational-skills';

function rolled(skill, replies, { settings = {}, modifiers = 'wilderness +2, City: −2; -1 at night, caves' } = {}) {
  const table = scene({ rules: { [ID]: settings }, hero: { skills: { listen: 5 } } });
  setField(table, ID, 'modifiers', modifiers);
  table.reply(...replies);
  table.dice(d20(10));
  rollSkill(table, skill);
  expect(table.asked).toHaveLength(replies.length);
  return table.lines.at(-1).parts[1];
}

test('a character’s named modifiers are offered on a perception roll', () => {
  expect(['none', 'entry 0', 'entry 1', 'entry 2'].map((reply) => rolled('listen', [reply]).total)).toEqual([
    15, 17, 13, 14,
  ]);
  expect(rolled('listen', ['entry 1']).terms.at(-1)).toMatchObject({ label: 'City', rule: 'Skills in their setting' });
});

test('one without a number asks for it', () => {
  expect(rolled('spot', ['entry 3', 4]).total).toBe(14);
});

test('a social skill asks for a roleplaying modifier first', () => {
  expect(rolled('bluff', [-3]).total).toBe(7);
});

test('nothing is asked for other skills, with no modifiers, or by the book', () => {
  expect(rolled('climb', []).total).toBe(10);
  expect(rolled('listen', [], { modifiers: '' }).total).toBe(15);
  const table = scene({ hero: {} });
  table.dice(d20(10));
  rollSkill(table, 'bluff');
  expect(table.asked).toEqual([]);
});

test('both lists are settings', () => {
  const settings = { perception: 'Survival', social: 'Perform' };
  expect([rolled('survival', ['entry 0'], { settings }).total, rolled('perform', [1], { settings }).total]).toEqual([
    12, 11,
  ]);
});
