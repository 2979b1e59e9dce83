import fc from 'fast-check';
import { expect, test } from 'vitest';
import { diffViews, patchView } from '#shared/views/diff';

const key = fc.constantFrom('a', 'b', 'c', '0');
const { view } = fc.letrec((tie) => ({
  view: fc.dictionary(key, tie('part'), { noNullPrototype: true }),
  part: fc.oneof(
    { maxDepth: 3 },
    fc.constantFrom(null, undefined, 1, 'x'),
    tie('view'),
    fc.array(tie('part'), { maxLength: 2 }),
  ),
}));

test('the patches between any two views turn the first into the second, and leave the first as it was', () => {
  fc.assert(
    fc.property(view, view, (before, after) => {
      const copy = structuredClone(before);
      expect(patchView(before, structuredClone(diffViews(before, after)))).toStrictEqual(after);
      expect(before).toStrictEqual(copy);
    }),
    { seed: 1 },
  );
});

test('what no patch reaches keeps its identity', () => {
  const before = { ogre: { hp: 29 }, goblin: { hp: 5 } };
  expect(patchView(before, diffViews(before, { ogre: { hp: 29 }, goblin: { hp: 1 } })).ogre).toBe(before.ogre);
});
