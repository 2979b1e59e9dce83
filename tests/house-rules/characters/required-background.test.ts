import { expect, test } from 'vitest';
import { scene } from '../../support/scene';
import { setField } from './support';

const ID = 'required-background';

test('a player character is flagged until it has a background', () => {
  const table = scene({ rules: [ID], hero: {}, ogre: { role: 'monster' } });
  expect([table.get('hero').badges, table.get('ogre').badges]).toEqual([['No background'], []]);
  setField(table, ID, 'background', '  ');
  expect(table.get('hero').badges).toEqual(['No background']);
  setField(table, ID, 'background', 'A miller’s son.');
  expect(table.get('hero').badges).toEqual([]);
});

test('the book flags nobody', () => {
  expect(scene({ hero: {} }).get('hero').badges).toEqual([]);
});
