import { expect, test } from 'vitest';
import { duelUnder } from '../../support/duel';

const duel = duelUnder('refocus');

test.each([
  [{}, 25, 'hero'],
  [{ bonus: 5 }, 10, 'foe'],
])('with %j the count is %i from the next round', (settings, initiative, first) => {
  const table = duel(settings);
  table.start({ hero: 5, foe: 15 });
  table.next();
  table.act('hero', 'refocus');
  const combatant = () => table.state.fight.combatants[table.id('hero')];
  expect(combatant()).toMatchObject({ initiative: 5, spent: { moves: 1, standard: true } });
  table.next();
  expect([combatant().initiative, table.active]).toEqual([initiative, first]);
});

test('the book has no such action', () => {
  expect(() => duel(null).act('hero', 'refocus')).toThrow('not on offer');
});
