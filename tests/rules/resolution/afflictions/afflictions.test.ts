import { expect, test } from 'vitest';
import { diseases, poisons } from '#shared/content/afflictions';
import { spellNamed } from '#shared/content/spells';
import { DAY, HOUR, MINUTE } from '#shared/model/time';
import { d20, d3, d4, d6, d8, scene } from '../../../support/scene';

const known = (name) => [...poisons, ...diseases].find((each) => each.name === name);

function exposed(name, dice, cast = {}) {
  const table = scene({ victim: {}, ...cast });
  table.dice(dice);
  table.run('affliction.expose', { creatures: ['victim'], affliction: known(name) });
  return table;
}

test('a poison strikes again a minute later, even after a made save', () => {
  const table = exposed('Medium spider venom', d20(14));
  table.wait(MINUTE - 1);
  table.dice(d20(13), d4(3));
  table.wait(1);
  expect(table.get('victim')).toMatchObject({ figures: { str: 7 }, effects: [], timers: [] });
});

test('a monster’s own poison rides on its bite', () => {
  const affliction = { ...known('Black adder venom'), name: 'Viper venom', dc: 16 };
  const riders = [{ key: 'poison', name: 'Poison', outcomes: [{ kind: 'affliction', affliction }] }];
  const table = scene({
    victim: {},
    viper: { role: 'monster', attacks: [{ name: 'Bite', bonus: 4, damage: '1', riders }] },
  });
  table.dice(d20(15), d20(15), d6(4));
  table.attack('viper', 'victim');
  expect(table.get('victim').figures.con).toBe(6);
  expect(table.get('victim').timers[0].label).toBe('Fortitude DC 16 against viper venom');
});

test('oil of taggit does nothing at first, then brings 1d3 hours of sleep', () => {
  const table = exposed('Oil of taggit', []);
  table.dice(d20(2), d3(2));
  table.wait(MINUTE + 2 * HOUR - 1);
  expect(table.get('victim').conditions).toContain('unconscious');
  table.wait(1);
  expect(table.get('victim').conditions).toEqual([]);
});

test('undead ignore poison and disease', () => {
  for (const name of ['Arsenic', 'Shakes'])
    expect(exposed(name, [], { victim: { type: 'Undead' } }).get('victim').effects).toEqual([]);
});

test('a healer’s check stands in for a failed save', () => {
  const table = exposed('Medium spider venom', d20(14), { cleric: { skills: { heal: 8 } } });
  table.act('cleric', 'treat', 'victim');
  table.dice(d20(2), d20(6));
  table.wait(MINUTE);
  expect(table.get('victim').figures.str).toBe(10);
});

test('a disease strikes unsaved after its incubation, and takes two saves in a row to shake off', () => {
  const table = exposed('Red ache', [d20(14), d3(2)]);
  table.wait(2 * DAY - 1);
  table.dice(d6(2), d20(15), d20(14), d6(3), d20(15));
  table.wait(1 + 3 * DAY);
  expect(table.get('victim')).toMatchObject({ figures: { str: 5 }, effects: [{ name: 'Red ache' }] });
  table.dice(d20(15));
  table.wait(30 * DAY);
  expect(table.get('victim')).toMatchObject({ effects: [], timers: [] });
});

test('devil chills take three saves, and no number ends mummy rot', () => {
  const chills = exposed('Devil chills', [d20(2), d4(1), d4(1), d20(19), d20(19)]);
  chills.wait(3 * DAY);
  expect(chills.get('victim').effects).toHaveLength(1);
  chills.dice(d20(19));
  chills.wait(DAY);
  expect(chills.get('victim').effects).toEqual([]);
  const rot = exposed('Mummy rot', [d20(2), d6(1), d20(20), d20(20), d20(20), d20(20)]);
  rot.wait(5 * DAY);
  expect(rot.get('victim').effects).toHaveLength(1);
});

test('slimy doom turns a point into drain, and blinding sickness blinds after 2 damage', () => {
  const doom = exposed('Slimy doom', [d20(2), d4(3), d20(2)]);
  doom.wait(DAY);
  expect(doom.get('victim')).toMatchObject({ abilityDamage: { con: 2 }, abilityDrain: { con: 1 } });
  const sickness = exposed('Blinding sickness', [d20(2), d3(1), d4(1), d20(2), d4(2), d20(2)]);
  sickness.wait(2 * DAY);
  expect(sickness.get('victim').conditions).toContain('blinded');
});

test('a poison that kills leaves nothing on the clock for it', () => {
  const table = exposed('Black lotus extract', [d20(2), d6(4), d6(4), d6(4)]);
  expect(table.get('victim').life).toBe('dead');
  expect(table.get('victim').timers.map(({ kind }) => kind)).not.toContain('affliction');
});

test('the players learn of a disease only when it sets in', () => {
  const table = exposed('Shakes', d20(2));
  expect(table.players().creatures[0].effects).toEqual([]);
  table.dice(d8(1));
  table.wait(DAY);
  expect(table.players().creatures[0].effects).toEqual([{ name: 'Diseased', ends: null }]);
});

test('delay poison puts off both saves until it ends', () => {
  const table = scene({ victim: {} });
  table.use(null, { ...spellNamed('delay poison'), casterLevel: 1 }, 'victim');
  table.run('affliction.expose', { creatures: ['victim'], affliction: known('Medium spider venom') });
  table.wait(HOUR - 1);
  table.dice(d20(2), d4(1), d20(2), d4(2));
  table.wait(1 + MINUTE);
  expect(table.get('victim').figures.str).toBe(7);
});
