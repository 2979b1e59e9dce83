import { expect, test } from 'vitest';
import { choose, member } from '../../support/gear';
import { scene } from '../../support/scene';

function levelled(rules, className) {
  const table = scene({ rules, vex: member('Sorcerer', 1, { cha: 14 }) });
  choose(table, 'vex', 'Sorcerer', {
    known: [
      ['Sleep', 1],
      ['Shield', 1],
    ],
  });
  table.run('build.levelUp', { creature: 'vex', level: { className, hitPoints: 1 }, allow: true });
  return table;
}

test.each([
  [{}, ['Shield']],
  [{ count: 2 }, []],
])('a sorcerer level frees a known spell’s place: %j', (settings, left) => {
  const table = levelled({ 'spell-swap': settings }, 'Sorcerer');
  for (let swap = left.length; swap < 2; swap++) table.act('vex', 'swap-spell');
  expect(table.get('vex').sheet.spellcasting[0].spells.map(({ name }) => name)).toEqual(left);
  expect(() => table.act('vex', 'swap-spell')).toThrow();
});

test('there is no swap for another class’s level, or without the rule', () => {
  expect(() => levelled(['spell-swap'], 'Fighter').act('vex', 'swap-spell')).toThrow();
  expect(() => levelled([], 'Sorcerer').act('vex', 'swap-spell')).toThrow();
});
