import { expect, test } from 'vitest';
import { Table } from '#shared/engine/table';
import { criticalResult } from '#shared/rules/points/rolls';
import { rulesetFor } from '#shared/house-rules/registry';
import { equip, member } from '../../support/gear';
import { scene } from '../../support/scene';

function wearing(settings, ...items) {
  const table = scene({ rules: settings ? { helmets: settings } : [], hild: member('Wizard', 1, { str: 14 }) });
  equip(table, 'hild', ...items);
  return table;
}

test('a +1 chain shirt and a +1 small helmet give +6', () => {
  const items = ['Chain shirt', 'Small helmet'].map((name) => [name, { enhancement: 1 }]);
  expect(wearing({}, ...items).get('hild').figures).toMatchObject({
    ac: 16,
    touch: 10,
    'skill:listen': -4,
    'skill:spot': 0,
  });
  expect(wearing(null, ...items).get('hild').figures.ac).toBe(15);
});

test.each([
  [{}, { ac: 12, 'skill:spot': -8, speed: 30 }, 60, -4],
  [
    { bonus: [1, 3], senses: [1, 2], spellFailure: [0, 5], checkPenalty: [0, 4], weight: [0, 70] },
    { ac: 13, 'skill:spot': -2, speed: 20 },
    5,
    -8,
  ],
])('a full helm protects and hinders: %j', (settings, figures, failure, swim) => {
  const hild = wearing(settings, 'Full helm').get('hild');
  expect(hild).toMatchObject({ figures, sheet: { spellcasting: [{ failure }] } });
  expect(hild.sheet.included).toContainEqual(expect.objectContaining({ amount: swim, when: ['swim'] }));
});

test.each([
  [{}, 'Small helmet', 'head', 15, true],
  [{}, 'Small helmet', 'face', 14, false],
  [{}, 'Full helm', 'face', 11, true],
  [{}, 'Full helm', 'head', 10, false],
  [{}, 'Full helm', null, 20, false],
  [{}, 'Chain shirt', 'head', 20, false],
  [{ dc: 10, reflex: [2, 4] }, 'Small helmet', 'head', 8, true],
])('%j, %s, a result to the %s and a Reflex roll of %i: rolled again is %s', (settings, item, part, face, reroll) => {
  const played = wearing(settings, item);
  const state = structuredClone(played.state);
  const table = new Table(state, rulesetFor(state), { dice: { die: () => face } });
  const result = { table, creature: table.creature(played.id('hild')), part, rerolls: 0, reroll: false };
  expect(table.rules.pipe(criticalResult, result).reroll).toBe(reroll);
});
