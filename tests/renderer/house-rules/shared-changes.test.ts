import { expect, test } from 'vitest';
import { withSharedChanges } from '#renderer/screens/house-rules/shared-changes';

const raised = { label: 'Raising fails', before: '0%', after: '10%' };
const deadAt = { label: 'Dead at', before: '−10', after: '−14' };
const row = (id, ...changes) => ({ id, name: id, changes });
const rows = [row('a', raised, deadAt), row('b', raised), row('ogre', raised)];

test('what happens to every member is said once', () => {
  expect(withSharedChanges(rows, ['a', 'b'])).toEqual([
    { id: 'party', name: 'The whole party', changes: [raised] },
    row('a', deadAt),
    row('ogre', raised),
  ]);
});

test('nothing is said of the whole party while one member is untouched', () => {
  expect(withSharedChanges(rows, ['a', 'b', 'c'])).toEqual(rows);
});
