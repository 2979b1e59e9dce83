import { expect, test } from 'vitest';
import { cast, spell } from '../../support/casting';
import { scene } from '../../support/scene';

test.each([
  [[], { speed: 40, ac: 11, ref: 1 }, [1, 1]],
  [['revised-haste'], { speed: 40, ac: 11, ref: 1 }, [1, 1]],
  [{ 'revised-haste': { extraAttack: false, attack: 2, dodge: 3, percent: 300 } }, { speed: 50, ac: 13, ref: 3 }, [2]],
  [{ 'revised-haste': { feet: 10 } }, { speed: 30 }, [1, 1]],
])('with %j, haste on a speed of 20 gives %j', (rules, figures, bonuses) => {
  const table = scene({ rules, dwarf: { speed: 20, attacks: [{ name: 'Axe', bonus: 0, damage: '1d8' }] } });
  cast(table, spell('haste'), 'dwarf');
  expect(table.get('dwarf').figures).toMatchObject(figures);
  expect(table.get('dwarf').fullAttacks[0].map(({ bonus }) => bonus)).toEqual(bonuses);
});
