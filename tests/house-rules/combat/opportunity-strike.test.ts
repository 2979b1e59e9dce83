import { expect, test } from 'vitest';
import { dummy, longsword } from '../../support/arms';
import { duelUnder } from '../../support/duel';
import { d8, d20 } from '../../support/scene';

const duel = duelUnder('opportunity-strike');

const fighter = { classes: [{ name: 'Fighter', level: 5 }] };

function guarded(hero = {}, foe = {}) {
  const table = duel({}, { ...fighter, ...hero }, { attacks: [longsword()], ...foe });
  table.add('friend', {});
  table.add('second', dummy({ attacks: [longsword()] }));
  table.start({ hero: 20, foe: 10, second: 8, friend: 5 });
  table.act('hero', 'threaten', 'foe', 'second');
  table.next();
  return table;
}
function swingAt(table, by, target, ...dice) {
  table.dice(dice);
  table.attack(by, target);
}

test('a threatened foe that attacks another draws a blow, from the usual allowance', () => {
  const table = guarded();
  swingAt(table, 'foe', 'hero', d20(2));
  swingAt(table, 'foe', 'friend', d20(15), d8(4), d20(2));
  swingAt(table, 'second', 'friend', d20(2));
  expect([table.damageTo('foe'), table.damageTo('second')]).toEqual([4, 0]);
});

test('with Combat Reflexes it is still once a round for each foe', () => {
  const table = guarded({ feats: ['Combat Reflexes'], abilities: { dex: 18 } });
  swingAt(table, 'foe', 'friend', d20(15), d8(4), d20(2));
  swingAt(table, 'foe', 'friend', d20(2));
  swingAt(table, 'second', 'friend', d20(15), d8(3), d20(2));
  table.next(4);
  swingAt(table, 'foe', 'friend', d20(15), d8(4), d20(2));
  expect([table.damageTo('foe'), table.damageTo('second')]).toEqual([8, 3]);
});

test('a foe that it drops never attacks, and one let go is safe', () => {
  const dropped = guarded({}, { hp: 2 });
  swingAt(dropped, 'foe', 'friend', d20(15), d8(4));
  expect(dropped.log).not.toContain('foe’s longsword');
  const table = guarded();
  table.act('hero', 'threaten-nobody');
  swingAt(table, 'foe', 'friend', d20(2));
  expect(table.asked).toEqual([]);
});

test('it is for fighters, and not in the book', () => {
  expect(() => duel().act('hero', 'threaten', 'foe')).toThrow('not open');
  expect(() => duel(null, fighter).act('hero', 'threaten', 'foe')).toThrow('not on offer');
});
