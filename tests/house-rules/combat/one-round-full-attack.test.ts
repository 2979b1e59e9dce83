import { expect, test } from 'vitest';
import { effectsOn } from '../../support/arms';
import { duelUnder } from '../../support/duel';
import { d20 } from '../../support/scene';

const duel = duelUnder('one-round-full-attack');

function spentOnFullAttack(table) {
  table.dice(d20(2), d20(2));
  table.fullAttack('hero', 'foe');
  return table.state.fight.combatants[table.id('hero')].spent;
}

test('for one round a full attack leaves the move action', () => {
  const table = duel({}, { bab: 6 });
  table.start({ hero: 20, foe: 10 });
  table.act('hero', 'one-round-full-attack');
  expect(spentOnFullAttack(table)).toEqual({ moves: 0, standard: true });
  table.next(2);
  expect(spentOnFullAttack(table)).toEqual({ moves: 1, standard: true });
});

test('the DM names it and sets how long it lasts', () => {
  const table = duel({ name: 'Frenzy', rounds: 3 });
  table.act('hero', 'one-round-full-attack');
  table.wait(2);
  expect(effectsOn(table, 'hero')).toEqual(['Frenzy']);
  expect(() => duel(null).act('hero', 'one-round-full-attack')).toThrow('not on offer');
});
