import { expect, test } from 'vitest';
import { built, levels, termsIn } from '../../support/builds';
import { scene } from '../../support/scene';

test('a multiclass dwarf’s totals are explained class by class and feat by feat', () => {
  const feats = [{ name: 'Great Fortitude' }, { name: 'Improved Initiative' }];
  const career = [...levels('Fighter', 2, { feats }), ...levels('Rogue', 1, { hitPoints: 4, skills: { spot: 6 } })];
  const table = scene({ hero: built(career, { race: 'Dwarf', scores: { con: 14, dex: 12 } }) });
  expect(table.get('hero').figures).toMatchObject({ con: 16, cha: 8, bab: 2, fort: 8, ref: 3, will: 0, initiative: 5 });
  expect(table.get('hero').figures).toMatchObject({ maxHp: 10 + 1 + 4 + 9, ac: 11, flatFooted: 10, speed: 20 });
  expect(termsIn(table, 'hero', 'fort')).toEqual([
    [3, 'Fighter 2'],
    [3, 'Constitution'],
    [2, 'Great Fortitude'],
  ]);
  expect(termsIn(table, 'hero', 'con')).toEqual([
    [14, 'Starting score'],
    [2, 'Dwarf'],
  ]);
  expect(termsIn(table, 'hero', 'skill:spot')).toEqual([[6, 'Ranks']]);
});
