import { expect, test } from 'vitest';
import { search, searchLoosely } from '#renderer/ui/search';

const find = (names, query) => search(names, query, (name) => name);

test('the exact name comes first, then a beginning, then a later word, then the middle of one', () => {
  const names = ['Werewolf', 'Dire wolf', 'Wight', 'Wolf spider', 'Wolf'];
  expect(find(names, 'wolf')).toEqual(['Wolf', 'Wolf spider', 'Dire wolf', 'Werewolf']);
});

test('a favored item goes first, but not for the middle of a word', () => {
  const names = ['Rage', 'Inspire courage', 'Barbarian rage'];
  expect(search(names, 'rage', String, (name) => name !== 'Rage')).toEqual([
    'Barbarian rage',
    'Rage',
    'Inspire courage',
  ]);
});

test('case, accents, apostrophes and the order of words do not matter', () => {
  expect(find(['Bull’s strength', 'Bless'], "STR bull's")).toEqual(['Bull’s strength']);
  expect(find(['Éowen', 'Owen'], 'eo')).toEqual(['Éowen']);
});

test.each([
  ['fire', ['Fireball', 'Fire shield']],
  ['fierball', ['Fireball']],
  ['fire sheild', ['Fire shield']],
  ['Quillon’s acid arow', ['Acid arrow']],
  ['zzz', []],
])('a loose search for “%s” finds %j', (query, found) =>
  expect(searchLoosely(['Fireball', 'Fire shield', 'Acid arrow'], query, (name) => name)).toEqual(found),
);
