import { expect, test } from 'vitest';
import { bite, figuresOf } from '../../support/arms';
import { duelUnder } from '../../support/duel';

const duel = duelUnder('directed-companions');

function withWolf() {
  const table = duel();
  table.add('wolf', { role: 'npc', side: 'party', attacks: [bite()] });
  table.act('wolf', 'serve', 'hero');
  table.start({ hero: 20, wolf: 15, foe: 10 });
  return table;
}
const moves = (table) => table.state.fight.combatants[table.id('hero')].spent?.moves ?? 0;
const bites = (table) => figuresOf(table, {}, { by: 'wolf' });

test('an order costs a move action, and keeping at the same foe costs nothing more', () => {
  const table = withWolf();
  table.act('hero', 'order', 'foe');
  table.next();
  bites(table);
  expect(moves(table)).toBe(1);
  table.next(2);
  expect(moves(table)).toBe(0);
});

test('an attack on a new foe takes the move action that the master had left', () => {
  const table = withWolf();
  table.next();
  bites(table);
  expect(moves(table)).toBe(1);
});

test('or else the next one', () => {
  const table = withWolf();
  table.run('fight.spend', { cost: 'full-round' });
  table.next();
  bites(table);
  table.next(2);
  expect([table.active, moves(table)]).toEqual(['hero', 1]);
});

test('the book has no such bond', () => {
  expect(() => duel(null).act('hero', 'serve', 'foe')).toThrow('not on offer');
});
