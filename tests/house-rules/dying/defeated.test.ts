import { expect, test } from 'vitest';
import { DAY } from '#shared/model/time';
import { d6, d20, scene } from '../../support/scene';
import { fighter, levelOf, livesAt, switchRule } from '../support';

const rules = ['defeated'];
const hero = fighter(5, { hp: 40, fort: 4, xp: 12_000, attacks: [{ name: 'Club', bonus: 0, damage: '1d6' }] });
const totals = [0, -5, -6, -14, -15];

test('Fortitude +4 is disabled to −5, dying to −14 and defeated at −15, for 10% of its XP', () => {
  const table = scene({ rules, hero });
  expect(livesAt(table, 'hero', totals)).toEqual(['disabled', 'disabled', 'dying', 'dying', 'defeated']);
  expect(table.get('hero').xp).toBe(10_800);
  expect(livesAt(scene({ hero }), 'hero', totals)).toEqual(['disabled', 'dying', 'dying', 'dead', 'dead']);
});

test('anyone but a player character is dead there', () => {
  const table = scene({ rules, hero: { ...hero, role: 'npc' } });
  expect(livesAt(table, 'hero', [-14, -15])).toEqual(['dying', 'dead']);
});

test('the defeated are stable when the round ends, and lose nothing more however long they lie', () => {
  const table = scene({ rules, hero, ogre: { role: 'monster' } });
  table.start({ ogre: 20, hero: 10 });
  table.setHp('hero', -30);
  table.next();
  expect(table.get('hero').life).toBe('defeated');
  table.next();
  expect(table.get('hero').life).toBe('stable');
  table.run('fight.end');
  table.wait(DAY);
  expect(table.get('hero')).toMatchObject({ life: 'stable', hp: -30 });
});

test('the XP goes once for each fall, and takes no level with it', () => {
  const table = scene({ rules, hero });
  table.setHp('hero', -15);
  table.heal('hero', 3);
  table.damage('hero', 10);
  expect(table.get('hero')).toMatchObject({ life: 'defeated', xp: 10_800 });
  table.heal('hero', 30);
  table.damage('hero', 30);
  expect([table.get('hero').xp, levelOf(table, 'hero')]).toEqual([9720, 5]);
});

test('the threshold is never above −7', () => {
  expect(scene({ rules, hero: { fort: -6 } }).get('hero').figures.deadAt).toBe(-7);
});

test('a standard action while disabled costs 1d6', () => {
  const table = scene({ rules, hero, foe: {} });
  table.setHp('hero', -2);
  table.dice(d20(2), d6(4));
  table.attack('hero', 'foe');
  expect(table.get('hero')).toMatchObject({ hp: -6, life: 'dying' });
});

test('an undead player character is still destroyed at 0', () => {
  const table = scene({ rules, hero: { type: 'Undead', abilities: { con: null } } });
  expect(livesAt(table, 'hero', [0])).toEqual(['dead']);
});

test('both thresholds, the cost of acting and the XP are settings', () => {
  const table = scene({ rules: { defeated: { dying: 3, base: 5, exertion: '2', percent: 25 } }, hero, foe: {} });
  table.setHp('hero', -1);
  table.dice(d20(2));
  table.attack('hero', 'foe');
  expect(table.get('hero')).toMatchObject({ hp: -3, life: 'dying' });
  expect(livesAt(table, 'hero', [-8, -9])).toEqual(['dying', 'defeated']);
  expect(table.get('hero').xp).toBe(9000);
});

test('switching it off leaves the defeated to the book, which kills them', () => {
  const table = scene({ rules, hero });
  table.setHp('hero', -15);
  switchRule(table, 'defeated', false);
  expect(table.get('hero').life).toBe('dead');
});

test('the threshold is named for what happens there', () => {
  const table = scene({
    rules: ['defeated'],
    hero: {},
    ogre: { role: 'monster' },
    zombie: { role: 'monster', abilities: { con: null } },
  });
  expect(['hero', 'ogre', 'zombie'].map((key) => table.get(key).fate)).toEqual(['defeated', 'dead', 'destroyed']);
  table.damage('hero', 49);
  table.damage('hero', 49);
  table.damage('hero', 9);
  expect(table.log).toContain('defeated at -11');
});
