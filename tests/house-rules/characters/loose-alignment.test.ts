import { expect, test } from 'vitest';
import { scene } from '../../support/scene';

const cast = {
  villain: { role: 'monster', alignment: 'Chaotic evil', subtypes: ['human'] },
  demon: { role: 'monster', type: 'Outsider', alignment: 'Chaotic evil', subtypes: ['chaotic', 'evil'] },
  flame: { role: 'monster', type: 'Elemental', alignment: 'Neutral' },
};
const badges = (table) => Object.keys(cast).map((key) => table.get(key).badges.join());

test('only alignment subtypes and elementals register', () => {
  expect(badges(scene(cast))).toEqual(['', '', '']);
  expect(badges(scene({ rules: ['loose-alignment'], ...cast }))).toEqual([
    '',
    'Detects as chaotic and evil',
    'Detects as neutral',
  ]);
});

test('the DM’s mark makes a creature register, which the players do not see', () => {
  const table = scene({ rules: ['loose-alignment'], ...cast });
  table.act('villain', 'mark-aligned');
  expect(badges(table)[0]).toBe('Detects as chaotic and evil');
  expect(JSON.stringify(table.players())).not.toMatch(/evil/);
  table.act('villain', 'unmark-aligned');
  expect(badges(table)[0]).toBe('');
});
