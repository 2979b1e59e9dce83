import { expect, test } from 'vitest';
import { typedMovement } from '#shared/campaign/migrations/typed-movement';
import { extentOf } from '#shared/model/movement';
import { movementText } from '#shared/model/movement-text';

test.each([
  [30, 'Speed: fly 80 (average), swim 20.\nIt hunts horses.', '30 ft., fly 80 ft. (average), swim 20 ft.'],
  [60, 'Speed: swims.', 'swim 60 ft.'],
  [40, 'Speed: flies (good).', 'fly 40 ft. (good)'],
  [25, 'Speed: 20 ft. (4 squares), climb 20 ft.\n\nA paragraph.', '25 ft., climb 20 ft.'],
  [30, 'It flies into a rage at 5 hp.', '30 ft.'],
])('format 1’s speed %i and notes %j', (speed, notes, read) => {
  const sheet = typedMovement({ abilities: {}, speed, notes });
  expect([movementText(sheet), sheet.notes]).toEqual([read, notes]);
  expect(typedMovement(sheet)).toEqual(sheet);
});

test('format 1’s imported monster gets the space and reach of its original', () => {
  const { sheet } = typedMovement({
    original: 'Cave Skate\nLarge Aberration\nSpace/Reach: 10 ft./5 ft.\n',
    sheet: { size: 'Large', type: 'Aberration' },
  });
  expect(extentOf(sheet)).toEqual({ space: 10, reach: 5 });
});
