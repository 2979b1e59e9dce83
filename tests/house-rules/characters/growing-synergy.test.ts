import { expect, test } from 'vitest';
import { levels } from '../../support/builds';
import { skillOf, withHero } from './support';

const synergy = (rules) => (jump) =>
  skillOf(withHero(rules, levels('Rogue', 1, { skills: { jump, tumble: 1 } })), 'tumble') - 1;

test('4, 5, 14, 15, 25 and 35 ranks give +0, +2, +2, +3, +4 and +5', () => {
  expect([4, 5, 14, 15, 25, 35].map(synergy(['growing-synergy']))).toEqual([0, 2, 2, 3, 4, 5]);
  expect([4, 5, 35].map(synergy([]))).toEqual([0, 2, 2]);
});

test('the ranks and the bonuses are settings', () => {
  expect([2, 3, 7, 8].map(synergy({ 'growing-synergy': { ranks: 3, bonus: 1, every: 5, more: 2 } }))).toEqual([
    0, 1, 1, 3,
  ]);
});
