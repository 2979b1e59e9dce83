import { expect, test } from 'vitest';
import { stack, term } from '#shared/engine/stacking';

test.each([
  [
    'circumstance bonuses from different causes add',
    [term(2, 'Tools', 'circumstance'), term(1, 'Light', 'circumstance')],
    3,
  ],
  ['dodge bonuses add', [term(1, 'Dodge', 'dodge'), term(1, 'Haste', 'dodge')], 2],
  ['one source does not add to itself', [term(-2, 'Fear', 'untyped'), term(-2, 'Fear', 'untyped')], -2],
  ['equal bonuses of a type count once', [term(2, 'Ring', 'deflection'), term(2, 'Shield of faith', 'deflection')], 2],
  ['a bonus and a penalty of a type both count', [term(2, 'Heroism', 'morale'), term(-1, 'Bane', 'morale')], 1],
  ['the worst penalty of a type counts', [term(-2, 'Despair', 'morale'), term(-1, 'Bane', 'morale')], -2],
])('%s', (_, terms, total) => expect(stack(terms).total).toBe(total));

test('the lesser bonus of a type is kept, with the reason that it lost', () => {
  expect(stack([term(1, 'Bless', 'morale'), term(2, 'Heroism', 'morale')])).toMatchObject({
    total: 2,
    terms: [{ lost: 'overlapped by Heroism' }, { amount: 2 }],
  });
});
