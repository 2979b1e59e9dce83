import { expect, test } from 'vitest';
import { built, levels } from '../../support/builds';
import { cast, effectsOn, spell } from '../../support/casting';
import { castListed, choose, equip } from '../../support/gear';
import { d20, d6, d8, scene } from '../../support/scene';

const cleric = (domain, others = {}) =>
  scene({ priest: built(levels('Cleric', 2, { domains: [domain] }), { scores: { wis: 12 } }), ...others });
const foe = (more = {}) => ({ role: 'monster', hp: 9, ...more });

test('the Healing domain casts cure light wounds at +1 caster level', () => {
  const table = cleric('Healing', { friend: { hp: 20 } });
  choose(table, 'priest', 'Cleric', { prepared: [['Cure light wounds', 1]] });
  table.damage('friend', 15);
  table.dice(d8(4));
  castListed(table, 'priest', 'Cleric', ['Cure light wounds', 1], 'friend');
  expect(table.get('friend').hp).toBe(5 + 4 + 3);
});

test.each([
  [4, 'up'],
  [5, 'dead'],
])('a death touch of 4 and %i leaves a foe of 9 hp %s', (second, life) => {
  const table = cleric('Death', { orc: foe() });
  table.dice(d20(15), d6(4), d6(second));
  table.act('priest', 'death-touch', 'orc');
  expect(table.get('orc').life).toBe(life);
});

test('a feat of strength adds the cleric’s level for a round, once a day', () => {
  const table = cleric('Strength');
  table.act('priest', 'feat-of-strength');
  expect(table.get('priest').figures.str).toBe(12);
  table.wait(1);
  expect(table.get('priest').figures.str).toBe(10);
  table.act('priest', 'feat-of-strength');
  expect(table.asked).toEqual(['priest has no use of feat of strength left today.']);
});

test('a protective ward is gone after one save', () => {
  const table = cleric('Protection', { friend: { hp: 200 } });
  table.act('priest', 'protective-ward', 'friend');
  expect(table.get('friend').figures.fort).toBe(2);
  table.dice(d20(13));
  table.damage('friend', 50);
  expect(table.get('friend')).toMatchObject({ life: 'up', figures: { fort: 0 } });
});

test('the Destruction domain smites any foe at +4, for the cleric’s level more damage', () => {
  const table = cleric('Destruction', { orc: foe({ ac: 15 }) });
  equip(table, 'priest', 'Heavy mace');
  table.dice(d20(10), d8(3));
  table.attack('priest', 'orc', { switches: { smite: 1 } });
  expect(table.get('orc').hp).toBe(9 - 5);
});

test('a greater turning destroys what a turning would only drive off', () => {
  const table = cleric('Sun', { zombie: foe({ type: 'Undead', racialHitDice: 2 }) });
  table.dice(d20(10), d6(3), d6(3));
  table.act('priest', 'greater-turning', 'zombie');
  expect(table.get('zombie').life).toBe('dead');
});

test('the Fire domain turns water creatures and rebukes fire ones, apart from its turnings of undead', () => {
  const elemental = (subtype) => foe({ type: 'Elemental', subtypes: [subtype], racialHitDice: 2 });
  const table = cleric('Fire', { wave: elemental('water'), flame: elemental('fire') });
  expect(() => table.act('priest', 'turn-water', 'flame')).toThrow('Select the water creatures');
  table.dice(d20(10), d6(3), d6(3), d20(10), d6(3), d6(3));
  table.act('priest', 'turn-water', 'wave');
  table.act('priest', 'rebuke-fire', 'flame');
  expect(['wave', 'flame'].map((key) => table.get(key).effects[0].name)).toEqual(['Turned', 'Rebuked']);
  expect(table.get('priest').spent).toEqual({ 'feature:fire domain turning': 2 });
});

test('good fortune rerolls one failed save a day, and the new roll stands', () => {
  const table = cleric('Luck');
  table.reply('yes');
  table.dice(d20(2), d20(15), d20(2));
  cast(table, spell('doom'), 'priest');
  expect(effectsOn(table, 'priest')).toEqual([]);
  cast(table, spell('doom'), 'priest');
  expect([effectsOn(table, 'priest'), table.asked.length]).toEqual([['Shaken'], 1]);
});

test('the Travel domain holds slow off for a round a level, and then it takes hold', () => {
  const table = cleric('Travel', { orc: foe() });
  table.start({ orc: 20, priest: 10 });
  table.dice(d20(2));
  cast(table, spell('slow'), 'priest');
  table.next(3);
  expect(table.get('priest')).toMatchObject({ conditions: [], figures: { speed: 30 } });
  table.next(2);
  expect(table.get('priest')).toMatchObject({ conditions: ['staggered'], figures: { speed: 15 } });
  expect(effectsOn(table, 'priest')).toEqual(['Slow']);
});

test('the Animal domain speaks with animals for a minute a level, once a day', () => {
  const table = cleric('Animal');
  table.act('priest', 'speak-with-animals');
  expect(table.get('priest').effects[0].ends.at - table.state.now).toBe(20);
  table.act('priest', 'speak-with-animals');
  expect(table.asked).toEqual([expect.stringContaining('no use of speak with animals left')]);
});

test('an amended command can spend the day’s good fortune, and a failed save then asks nothing', () => {
  const table = cleric('Luck');
  table.dice(d20(2));
  table.run('power.use', { creature: null, power: spell('doom'), targets: ['priest'], fortune: table.id('priest') });
  expect([table.get('priest').spent, table.asked]).toEqual([{ 'feature:good fortune': 1 }, []]);
});
