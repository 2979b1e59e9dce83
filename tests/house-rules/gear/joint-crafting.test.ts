import { expect, test } from 'vitest';
import { scene } from '../../support/scene';

const crafters = (rules) => scene({ rules, orla: { xp: 1000 }, pip: { xp: 1000 } });

test.each([
  [{}, 'both', 0, [1800, 108, 36]],
  [{}, 'one', 0, [1900, 120, 40]],
  [{}, 'both', 44, [1800, 75, 25]],
  [{ goldForOne: 50 }, 'one', 0, [1000, 120, 40]],
  [{ goldForBoth: 20, xpForBoth: 50 }, 'both', 0, [1600, 60, 20]],
])(
  '%j, the feat with %s and %i XP of materials: 2,000 gp and 160 XP at 3 : 1 cost %j',
  (settings, feat, materials, costs) => {
    const table = crafters({ 'joint-crafting': settings });
    table.reply(feat, 2000, 160, 3, 1, materials, 'debt');
    table.act('orla', 'craft-together');
    expect([-table.state.purse / 100, 1000 - table.get('orla').xp, 1000 - table.get('pip').xp]).toEqual(costs);
  },
);

test('it is not on offer without the rule', () => expect(() => crafters([]).act('orla', 'craft-together')).toThrow());
