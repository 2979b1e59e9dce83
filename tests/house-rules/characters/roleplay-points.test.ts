import { expect, test } from 'vitest';
import { fighter, fightAwards, give, storyAwards } from '../../support/awards';
import { scene } from '../../support/scene';

const rules = ['roleplay-points'];
const points = (table, key = 'hero') => table.get(key).progress.points;

test.each([
  [2, 100],
  [9, 800],
  [10, 1000],
  [19, 2800],
  [20, 3100],
  [30, 6200],
])('level %i comes at %i RP', (level, needed) => {
  const table = scene({ rules, hero: fighter(level - 1) });
  give(table, 'hero', needed - 1);
  expect(table.get('hero').progress).toMatchObject({ unit: 'RP', points: needed - 1, needs: 1 });
  give(table, 'hero', 1);
  expect(table.log).toContain(`can advance to level ${level}`);
});

test('a fight gives nothing, and an adventure 100', () => {
  const table = scene({ rules, hero: fighter(5) });
  expect([fightAwards(table, 5), storyAwards(table, 'Adventure completed')]).toEqual([[0], [100]]);
});

test('switching it on and off keeps a character as far through its level', () => {
  const table = scene({ hero: fighter(5, { xp: 11_234 }) });
  table.run('rules.set', { rules: { 'roleplay-points': { on: true } } });
  expect(points(table)).toBe(424);
  table.run('rules.set', { rules: { 'roleplay-points': { on: false } } });
  expect(points(table)).toBe(11_234);
});

test('playing in character gives up to 25', () => {
  const table = scene({ rules, hero: fighter(1) });
  table.act('hero', 'played-in-character');
  table.reply(10);
  table.act('hero', 'played-in-character');
  expect(points(table)).toBe(35);
});

test('the vote gives 15, and its winner cannot win the next', () => {
  const table = scene({ rules, hero: fighter(1), friend: fighter(1) });
  table.act('hero', 'won-the-vote');
  expect(() => table.act('hero', 'won-the-vote')).toThrow('not open to hero');
  table.act('friend', 'won-the-vote');
  table.act('hero', 'won-the-vote');
  expect([points(table), points(table, 'friend')]).toEqual([30, 15]);
});

test('an absent player’s character sits out, unless it has a stand-in', () => {
  const table = scene({ rules, hero: fighter(1), friend: fighter(1) });
  table.run('creature.edit', { creature: 'hero', absent: true });
  table.run('creature.edit', { creature: 'friend', player: 'Sam' });
  table.run('fight.addParty');
  expect(table.state.fight.combatants).not.toHaveProperty(table.id('hero'));
  table.act('hero', 'stand-in');
  table.run('fight.addParty');
  expect(table.state.fight.combatants).toHaveProperty(table.id('hero'));
  expect(table.get('hero').badges).toEqual(['Run by Sam']);
});

test('defeat takes its 10% from RP', () => {
  const table = scene({ rules: [...rules, 'defeated'], hero: fighter(5, { hp: 10 }) });
  give(table, 'hero', 450);
  table.damage('hero', 30);
  expect(points(table)).toBe(405);
  expect(table.log).toContain('loses 45 RP');
});

test('a lost level sets RP to the new level’s midpoint', () => {
  const table = scene({ rules, hero: fighter(10, { hp: 30 }) });
  give(table, 'hero', 1100);
  table.damage('hero', 45);
  table.run('life.return', { creature: 'hero', spell: 'resurrection', casterLevel: 13 });
  expect(table.get('hero')).toMatchObject({ level: 9, progress: { points: 900 } });
});

test('the cost of a level, its rise and the award for playing in character are settings', () => {
  const table = scene({ rules: { 'roleplay-points': { step: 50, band: 5, inCharacter: 7 } }, hero: fighter(4) });
  table.act('hero', 'played-in-character');
  // Three levels at 50, and the 5th at 100.
  expect(table.get('hero').progress.needs + points(table)).toBe(250);
  expect(table.get('hero').ledger.at(-1).amount).toBe(7);
});
