import { expect, test } from 'vitest';
import { percent, summarize } from '#shared/simulation/findings';
import { noTotals } from '#shared/simulation/totals';

function set(name, fights, deaths = 0, victories = fights) {
  const none = noTotals(1);
  const sums = { ...none.sums, anyDeath: [deaths, deaths], victory: [victories, victories] };
  return { name, totals: { ...none, fights, sums } };
}

test('the widest real difference from the first rule set is named', () => {
  expect(summarize([set('Ours', 1000, 300), set('Mild', 1000, 200), set('Soft', 1000, 50)])).toBe(
    'Compared with “Ours”, “Soft” lowers the chance of a death from 30% to 5%.',
  );
});

test('a difference within the noise is said to be so', () => {
  expect(summarize([set('Ours', 100, 30), set('Book', 100, 34)])).toContain('noise of 100 fights');
});

test('a rule set that was stopped before its first fight is not compared', () => {
  expect(summarize([set('Ours', 2000, 500, 1800), set('Book', 0)])).toBe(
    'The party wins 90% of 2,000 fights, and someone dies in 25%.',
  );
});

test('only what never or always happens reads as 0% or 100%', () => {
  expect([0, 0.0002, 0.9999, 1].map(percent)).toEqual(['0%', '<0.1%', '99.9%', '100%']);
});
