import { expect, test } from 'vitest';
import { builtInFeatures } from '#shared/content/features';
import { afflict, dummy, figuresOf, longbow, longsword } from '../../support/arms';
import { d8, d20, scene } from '../../support/scene';

const bow = { name: 'Longbow', bonus: 11, damage: '1d8', range: 'ranged', multiplier: 3 };
const archer = { bab: 11, attacks: [bow], feats: ['Manyshot'] };

test('Manyshot’s three arrows share a roll at −6, and damage reduction meets each', () => {
  const table = scene({ archer, golem: { ac: 20, defenses: { reduction: [{ amount: 5, bypass: [] }] } } });
  table.dice(d20(14), d20(15), d8(8), d8(7), d8(2));
  table.attack('archer', 'golem', { switches: { manyshot: 3 } });
  table.attack('archer', 'golem', { switches: { manyshot: 3 } });
  expect(table.damageTo('golem')).toBe(5);
  expect(() => table.attack('archer', 'golem', { switches: { manyshot: 4 } })).toThrow('at most 3 arrows');
});

test('Deflect Arrows stops one hit a round', () => {
  const table = scene({ archer, monk: { feats: ['Deflect Arrows'] } });
  table.start({ monk: 20, archer: 10 });
  table.next();
  table.dice(d20(10), d20(10), d8(4), d20(2));
  table.fullAttack('archer', 'monk');
  expect(table.damageTo('monk')).toBe(4);
});

test('Whirlwind Attack makes one blow at the full bonus against each foe', () => {
  const attacks = [{ name: 'Longsword', bonus: 6, damage: '1d8' }];
  const table = scene({ hero: { bab: 6, attacks, feats: ['Whirlwind Attack'] }, one: {}, two: {} });
  table.dice(d20(4), d8(3), d20(4), d8(5));
  table.act('hero', 'whirlwind-attack', 'one', 'two');
  expect([table.damageTo('one'), table.damageTo('two')]).toEqual([3, 5]);
});

test('Cleave is made at the bonus of the blow that dropped the foe', () => {
  const attacks = [{ name: 'Longsword', bonus: 6, damage: '1d8' }];
  const table = scene({ hero: { bab: 6, attacks, feats: ['Cleave'] }, foe: {} });
  table.reply('#1');
  table.dice(d20(8));
  table.act('hero', 'cleave', 'foe');
  expect(table.log).toContain('misses foe: 9 against AC 10');
});

test('Cleave is once a round, and Great Cleave has no limit', () => {
  for (const [feats, objections] of [
    [['Cleave'], 1],
    [['Cleave', 'Great Cleave'], 0],
  ]) {
    const table = scene({ hero: { attacks: [longsword()], feats }, foe: dummy() });
    table.start({ hero: 20, foe: 10 });
    table.dice(d20(2), d20(2), d20(2));
    table.act('hero', 'cleave', 'foe');
    table.act('hero', 'cleave', 'foe');
    table.next(2);
    table.act('hero', 'cleave', 'foe');
    expect(table.asked).toHaveLength(objections);
  }
});

test('Deflect Arrows cannot turn a giant’s rock', () => {
  const giant = { attacks: [{ name: 'Rock', bonus: 8, damage: '1d8', range: 'ranged' }] };
  const table = scene({ giant, monk: { feats: ['Deflect Arrows'] } });
  table.dice(d20(10), d8(4));
  table.attack('giant', 'monk');
  expect(table.damageTo('monk')).toBe(4);
});

test.each([
  [[], 'blinded', 20],
  [['Blind-Fight'], 'blinded', 30],
  [['Blind-Fight'], 'exhausted', 20],
])('with %j, a speed of 40 when %s is %i', (feats, condition, speed) => {
  const table = scene({ hero: { speed: 40, feats } });
  afflict(table, 'hero', condition);
  expect(table.get('hero').figures.speed).toBe(speed);
});

test.each([
  [[], { 'mount hustling': 1 }, 1],
  [['Mounted Archery'], { 'mount hustling': 1 }, 3],
  [['Mounted Archery'], { 'mount running': 1 }, 1],
  [['Precise Shot'], { 'into melee': 1 }, 5],
])('a bow at +5 from the saddle with %j and %j is at +%i', (feats, switches, bonus) => {
  const table = scene({ hero: { attacks: [longbow()], feats }, horse: { size: 'Large' }, foe: dummy() });
  table.act('hero', 'mount', 'horse');
  expect(figuresOf(table, switches).bonus).toBe(bonus);
});

test('a feat works under any name', () => {
  const features = [{ id: 'power-attack', name: 'Wild Swing' }];
  const table = scene({ hero: { bab: 5, attacks: [longsword()], features }, foe: dummy() });
  expect(figuresOf(table, { 'power attack': 2 }).bonus).toBe(3);
});

test('no two built-in features go by one id', () => {
  const ids = builtInFeatures.flatMap(({ id, aliases = [] }) => [id, ...aliases]);
  expect(ids.filter((id, index) => ids.indexOf(id) !== index)).toEqual([]);
});
