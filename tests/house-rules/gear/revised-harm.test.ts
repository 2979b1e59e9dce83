import { expect, test } from 'vitest';
import { cast, spell } from '../../support/casting';
import { d20, scene } from '../../support/scene';

test.each([
  [[], [2], 60, -50],
  [['revised-harm'], [2, 20], 60, 1],
  [['revised-harm'], [19, 20], 60, 5],
  [{ 'revised-harm': { perLevel: 2 } }, [2], 60, 38],
  [{ 'revised-harm': { most: 30 } }, [2], 60, 30],
])('with %j and saves of %j, caster level 11 leaves %i hp at %i', (rules, saves, hp, left) => {
  const table = scene({ rules, hild: { hp } });
  table.dice(saves.map(d20));
  cast(table, spell('harm', 11), 'hild');
  expect(table.get('hild').hp).toBe(left);
});
