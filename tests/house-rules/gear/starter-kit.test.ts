import { expect, test } from 'vitest';
import { member } from '../../support/gear';
import { scene } from '../../support/scene';

const kitOf = (rules, hild) =>
  scene({ rules, hild })
    .get('hild')
    .gear?.map(({ name, quantity }) => `${quantity} ${name}`)
    .join(', ');

test('a new character, built or not, has the kit', () => {
  const kit =
    '1 Traveler’s outfit, 2 Sack, 2 Waterskin, 2 Torch, 1 Backpack, 7 Trail rations, 1 Bedroll, 1 Flint and steel';
  expect(kitOf(['starter-kit'], member('Fighter'))).toBe(kit);
  expect(kitOf(['starter-kit'], {})).toBe(kit);
  expect(kitOf(['starter-kit'], { role: 'npc', side: 'party' })).toBeUndefined();
  expect(kitOf([], {})).toBeUndefined();
});

test('the counts are a setting', () => {
  expect(kitOf({ 'starter-kit': { counts: [0, 0, 0, 5, 0, 0, 0, 0] } }, {})).toBe('5 Torch');
});
