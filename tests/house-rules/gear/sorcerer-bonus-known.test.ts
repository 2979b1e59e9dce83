import { expect, test } from 'vitest';
import { member } from '../../support/gear';
import { scene } from '../../support/scene';

test.each([
  [[], 'Sorcerer', [6, 3, 1, 0]],
  [['sorcerer-bonus-known'], 'Sorcerer', [6, 5, 2, 0]],
  [['sorcerer-bonus-known'], 'Bard', [6, 3, 2, 0]],
])('with %j, a 4th-level %s with Charisma 20 knows %j', (rules, className, known) => {
  const table = scene({ rules, vex: member(className, 4, { cha: 20 }) });
  expect(table.get('vex').sheet.spellcasting[0].mostKnown.slice(0, 4)).toEqual(known);
});
