import { expect, test } from 'vitest';
import { d20, d100, scene } from '../../support/scene';
import { switchRule } from '../support';

const id = 'delayed-bleeding';

/** The hero falls to −3 on the ogre's turn in round 2, before its own. */
function fallen(rules) {
  const table = scene({ rules, hero: { hp: 10 }, ogre: { role: 'monster' } });
  table.start({ ogre: 20, hero: 10 });
  table.next(2);
  table.damage('hero', 13);
  return table;
}
const afterRounds = (table, dice) => dice.map((die) => (table.dice(die), table.next(2), table.get('hero').hp));
const failures = [d100(50), d100(50), d100(50)];

test('a fall to −3 in round 2 is −3 after it and −4 after round 3, a round behind the book', () => {
  expect(afterRounds(fallen([id]), failures)).toEqual([-3, -4, -5]);
  expect(afterRounds(fallen([]), failures)).toEqual([-4, -5, -6]);
});

test('the roll comes at the round’s end, and can stabilize in the round of the fall', () => {
  const table = fallen([id]);
  table.next();
  table.dice(d100(10));
  table.next();
  expect(table.get('hero')).toMatchObject({ hp: -3, life: 'stable' });
});

test('a Fortitude save failed in the round of the fall costs nothing', () => {
  expect(afterRounds(fallen({ [id]: {}, 'fortitude-stabilize': { loss: 2 } }), [d20(2), d20(2)])).toEqual([-3, -5]);
});

test('outside a fight there is one roll in each round', () => {
  const table = scene({ rules: [id], hero: {} });
  table.setHp('hero', -3);
  table.dice(failures);
  table.wait(3);
  expect(table.get('hero').hp).toBe(-5);
});

test('the rounds without bleeding are a setting', () => {
  expect(afterRounds(fallen({ [id]: { rounds: 2 } }), failures)).toEqual([-3, -3, -4]);
});

test('switched on in mid-bleed, it gives no second reprieve', () => {
  const table = fallen([]);
  expect(afterRounds(table, [d100(50)])).toEqual([-4]);
  switchRule(table, id, true);
  expect(afterRounds(table, failures)).toEqual([-5, -6, -7]);
});
