import { expect, test } from 'vitest';
import { levels } from '../../support/builds';
import { scene } from '../../support/scene';
import { switchRule } from '../support';
import { inOrder, problems, scoresOf, setField, withHero } from './support';

const ID = 'exaggerated-abilities';

function exaggerated(picks, more = {}, settings = {}) {
  const fields = Object.entries(picks).map(([key, value]) => ({ ruleId: ID, key, value }));
  return withHero({ [ID]: settings }, levels('Fighter'), more, { fields });
}

test('+2 on one score costs −2 on two others, and the picks outlast the rule', () => {
  const table = exaggerated({ raised: 'str', lowered: 'wis', alsoLowered: 'cha' });
  expect(scoresOf(table)).toEqual([12, 10, 10, 10, 8, 8]);
  switchRule(table, ID, false);
  expect(scoresOf(table)).toEqual([10, 10, 10, 10, 10, 10]);
  switchRule(table, ID, true);
  expect(scoresOf(table)).toEqual([12, 10, 10, 10, 8, 8]);
});

test('+2 on two scores costs −2 on the other four', () => {
  expect(scoresOf(exaggerated({ raised: 'str', alsoRaised: 'con' }))).toEqual([12, 8, 12, 8, 8, 8]);
});

test.each([
  { raised: 'str', lowered: 'cha', alsoLowered: 'cha' },
  { raised: 'str', lowered: 'str', alsoLowered: 'cha' },
  { raised: 'str', alsoRaised: 'str' },
  { lowered: 'cha' },
])('%o is no bargain, gives nothing and says so', (picks) => {
  const table = exaggerated(picks);
  expect(scoresOf(table)).toEqual([10, 10, 10, 10, 10, 10]);
  expect(problems(table, 'open')).toContain('To exaggerate, raise one score and lower two others, or raise two.');
});

test('a score may pass 20 or go under 3, but never under 1, nor Intelligence under 3', () => {
  const more = { race: 'Half-orc', scores: inOrder(18, 4, 10, 6, 3, 4) };
  expect(scoresOf(exaggerated({ raised: 'str', alsoRaised: 'con' }, more))).toEqual([22, 2, 12, 3, 1, 1]);
});

test('the bonus, the penalty and the floors are settings', () => {
  const settings = { bonus: 4, penalty: 3, least: 8, leastInt: 9 };
  const table = exaggerated({ raised: 'str', alsoRaised: 'con' }, { scores: { dex: 14 } }, settings);
  expect(scoresOf(table)).toEqual([14, 11, 14, 9, 8, 8]);
});

test('printed totals stand', () => {
  const table = scene({ rules: [ID], hero: {} });
  for (const [key, value] of [
    ['raised', 'str'],
    ['alsoRaised', 'con'],
  ])
    setField(table, ID, key, value);
  expect(table.get('hero').figures).toMatchObject({ str: 10, dex: 10 });
});
