import { expect, test } from 'vitest';
import { changedFields, withChanges } from '#renderer/ui/form-changes';

const opened = { name: 'Hild', xp: 0, sheet: { hp: 10, ac: 15, feats: ['Dodge'] } };

test('a form that changes a name does not send the experience awarded since it opened', () => {
  expect(changedFields(opened, { ...opened, name: 'Hilda' }, { ...opened, xp: 500 })).toEqual({ name: 'Hilda' });
});

test('two windows change different figures of one sheet, and both stand', () => {
  const sheetWith = (fields) => ({ ...opened, sheet: { ...opened.sheet, ...fields } });
  expect(changedFields(opened, sheetWith({ hp: 12 }), sheetWith({ ac: 17 }))).toEqual({
    sheet: { hp: 12, ac: 17, feats: ['Dodge'] },
  });
});

test.each([
  ['the form wins a field that both changed', { hp: 1 }, { hp: 2 }, { hp: 3 }, { hp: 2 }],
  ['a field that the form emptied goes', { hp: 1, sr: 5 }, { hp: 1 }, { hp: 3, sr: 5 }, { hp: 3 }],
  ['a field that went elsewhere stays away', { hp: 1, sr: 5 }, { hp: 2, sr: 5 }, { hp: 1 }, { hp: 2 }],
  ['both add to a list', ['Dodge'], ['Dodge', 'Run'], ['Dodge', 'Cleave'], ['Dodge', 'Cleave', 'Run']],
  ['both add the same', ['Dodge'], ['Dodge', 'Run'], ['Dodge', 'Run'], ['Dodge', 'Run']],
  ['the form removes one of two alike', ['Tough', 'Tough'], ['Tough'], ['Tough', 'Tough', 'Run'], ['Tough', 'Run']],
  ['the form adds after a removal elsewhere', ['Dodge', 'Run'], ['Dodge', 'Run', 'Cleave'], ['Run'], ['Run', 'Cleave']],
  [
    'an old level is edited while a new one is gained',
    [{ hp: 4 }],
    [{ hp: 5 }],
    [{ hp: 4 }, { hp: 2 }],
    [{ hp: 5 }, { hp: 2 }],
  ],
])('%s', (_, before, edited, latest, saved) => {
  expect(withChanges(before, edited, latest)).toEqual(saved);
});
