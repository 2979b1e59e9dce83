import { expect, test } from 'vitest';
import { figuresOf, longbow, longsword } from '../../support/arms';
import { blow, duelUnder } from '../../support/duel';
import { d8, d20 } from '../../support/scene';

const duel = duelUnder('fight-offensively');

test('it is −4 on attacks for +2 in melee, until the next turn', () => {
  const table = duel({}, { attacks: [longsword(), longbow()] });
  table.start({ hero: 20, foe: 10 });
  figuresOf(table, { offensively: 1 });
  expect(table.get('hero').attacks).toMatchObject([
    { bonus: 1, damage: '1d8+2' },
    { bonus: 1, damage: '1d8' },
  ]);
  table.next(2);
  expect(table.get('hero').attacks[0]).toMatchObject({ bonus: 5, damage: '1d8' });
});

test('the book has no such stance', () => {
  expect(figuresOf(duel(null), { offensively: 1 }).bonus).toBe(5);
});

test('both numbers can be set', () => {
  expect(blow(duel({ penalty: 2, damage: 5 }), [d20(12), d8(1)], { offensively: 1 })).toBe(6);
});
