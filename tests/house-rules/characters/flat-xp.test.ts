import { expect, test } from 'vitest';
import { fighter, fightAwards, storyAwards } from '../../support/awards';
import { scene } from '../../support/scene';

const party = { a: fighter(4), b: fighter(5), c: fighter(5), d: fighter(6) };

test('by the book, levels 4, 5, 5 and 6 get different awards', () => {
  expect(fightAwards(scene(party), 5)).toEqual([400, 375, 375, 300]);
});

test('levels 4, 5, 5 and 6 get 375 each, and nothing where no foe was overcome', () => {
  const table = scene({ rules: ['flat-xp'], ...party });
  expect(fightAwards(table, 5)).toEqual([375, 375, 375, 375]);
  expect(fightAwards(table)).toEqual([0, 0, 0, 0]);
});

test('story awards run from 100 to 500 × each character’s level', () => {
  const table = scene({ rules: ['flat-xp'], ...party });
  expect(storyAwards(table, 'Small: 100 × level')).toEqual([400, 500, 500, 600]);
  expect(storyAwards(table, 'Great: 500 × level')).toEqual([2000, 2500, 2500, 3000]);
});

test('it cannot be on together with roleplay points', () => {
  expect(() => scene({ rules: ['flat-xp', 'roleplay-points'], ...party })).toThrow(/Flat XP awards/);
});

test('each amount is a setting', () => {
  const table = scene({ rules: { 'flat-xp': { fight: 10, least: 20, most: 30 } }, ...party });
  expect(fightAwards(table, 5)).toEqual([50, 50, 50, 50]);
  expect(storyAwards(table, 'Small: 20 × level')).toEqual([80, 100, 100, 120]);
  expect(storyAwards(table, 'Great: 30 × level')).toEqual([120, 150, 150, 180]);
});
