import { expect, test } from 'vitest';
import { gold } from '#shared/model/words';

test('coins are written in gold, and a debt with a minus sign', () => {
  expect([0, 5, 123_450, -5, -200_000].map(gold)).toEqual(['0 gp', '0.05 gp', '1,234.5 gp', '−0.05 gp', '−2,000 gp']);
});
