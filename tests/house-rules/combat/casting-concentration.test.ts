import { expect, test } from 'vitest';
import { effectsOn, longsword } from '../../support/arms';
import { duelUnder } from '../../support/duel';
import { d8, d20 } from '../../support/scene';

const duel = duelUnder('casting-concentration');

const caster = (settings = {}, skills = { concentration: 2, spellcraft: 8 }) =>
  duel(settings, { skills }, { attacks: [longsword()] });

test.each([
  [{}, undefined, 10, 'can cast'],
  [{}, undefined, 9, 'loses'],
  [{}, { concentration: 9, spellcraft: 1 }, 9, 'can cast'],
  [{ defensiveDc: 10 }, undefined, 5, 'can cast'],
])('casting defensively is DC 15 + level, with the better skill, case %#', (settings, skills, roll, verdict) => {
  const table = caster(settings, skills);
  table.reply(3);
  table.dice(d20(roll));
  table.act('hero', 'cast-defensively');
  expect(table.log).toContain(`hero ${verdict} the spell`);
});

test.each([
  [{}, 9],
  [{ damageDc: 15 }, 14],
])('damage calls for a check only while a spell is kept up: %j', (settings, needed) => {
  const table = caster(settings);
  table.damage('hero', 5);
  table.reply(2);
  table.act('hero', 'concentrate');
  table.dice(d20(needed), d20(needed - 1));
  table.damage('hero', 5);
  expect(effectsOn(table, 'hero')).toEqual(['Concentrating']);
  table.damage('hero', 5);
  expect(effectsOn(table, 'hero')).toEqual([]);
});

test('an attack of opportunity during a casting can spoil it', () => {
  const table = caster();
  table.dice(d20(15), d8(4), d20(6));
  table.act('hero', 'cast-in-reach', 'foe');
  expect(table.log).toContain('against DC 15.\nhero loses the spell');
});

test('the book has no such actions', () => {
  expect(() => caster(null).act('hero', 'cast-defensively')).toThrow('not on offer');
});
