import { expect, test } from 'vitest';
import { longsword } from '../../support/arms';
import { blow, duelUnder } from '../../support/duel';
import { d8, d20, d100 } from '../../support/scene';

const duel = duelUnder('simultaneous-ties');

function exchange(settings, foeCount = 12) {
  const table = duel(settings, { hp: 5, initiative: 1 }, { hp: 5, attacks: [longsword()] });
  table.start({ hero: 12, foe: foeCount });
  blow(table, [d20(15), d8(8)]);
  return table;
}

test('two tied creatures can drop each other', () => {
  const table = exchange({});
  table.next();
  expect(table.active).toBe('foe');
  table.dice(d20(15), d8(8));
  table.attack('foe', 'hero');
  table.dice(d100(99));
  table.next();
  expect([table.asked, table.get('hero').life, table.get('foe').life]).toEqual([[], 'dying', 'out']);
});

test('by the book, or on another count, the first blow settles it', () => {
  expect(exchange(null).get('foe').life).toBe('out');
  expect(exchange({}, 11).get('foe').life).toBe('out');
});

test('a fight that ends in that moment still lets the later one fall', () => {
  const table = duel({}, { hp: 5 }, { initiative: 1 });
  table.start({ hero: 12, foe: 12 });
  table.damage('hero', 20);
  table.run('fight.end');
  expect(table.get('hero').life).toBe('dead');
});
