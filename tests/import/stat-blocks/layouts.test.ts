import { expect, test } from 'vitest';
import { readStatBlocks } from '#shared/import/stat-blocks';
import { featureNames } from '#shared/model/feature-text';
import { adventure, late, pathfinder, thirdEdition } from '../../support/stat-blocks';
import { summary } from './summary';

test('the late 3.5 layout', () => {
  const [{ name, sheet, remarks }] = readStatBlocks(late);
  expect({ name, remarks }).toMatchObject({ name: 'Mire Priestess', remarks: [{ kind: 'derived', quote: 'Stench' }] });
  expect(sheet).toMatchObject({ cr: 7, hp: 52, racialHitDice: 2, abilities: { cha: 11 }, skills: { swim: 8 } });
  expect(sheet.included.map(({ amount }) => amount)).toEqual([3, 1, 5]);
  expect(featureNames(sheet.features)).toEqual([
    'hold breath',
    'woodland stride',
    'darkvision 60 ft.',
    'rebuke undead',
    'Stench',
  ]);
  expect(summary(sheet)).toEqual({
    full: '8:1d6+3 2:1d4+1 | 7:1d4+2',
    crit: '18x2',
    plus: '14 1d4 dex 1d6 dex',
    dr: '5/cold iron',
    sr: 16,
    resist: 'acid 10 fire 5',
    immune: 'poison sleep',
    weak: 'cold',
    heals: 2,
    breath: 'ref 16 3d6 acid',
    innate: 'CL6 3 1:14',
    casts: 'Druid 4 3/3/2',
  });
});

test('an adventure’s paragraph', () => {
  const [{ name, sheet }] = readStatBlocks(adventure);
  expect(name).toBe('Toll Keepers');
  expect(sheet).toMatchObject({
    hp: 24,
    will: 0,
    classes: [
      { name: 'Fighter', level: 2 },
      { name: 'Rogue', level: 1 },
    ],
  });
  expect(featureNames(sheet.features)).toContain('sneak attack +1d6');
  expect(summary(sheet)).toEqual({ full: '6:1d10+3 | 4:1d8', crit: '19x2 20x3' });
});

test('3.0, whose missing numbers are derived', () => {
  const [{ sheet, remarks }] = readStatBlocks(thirdEdition);
  expect(sheet).toMatchObject({ touch: 11, flatFooted: 14, bab: 5 });
  expect(remarks.map(({ kind }) => kind)).toEqual(['derived', 'derived', 'derived']);
  expect(summary(sheet)).toEqual({
    full: '9:1d6+5 9:1d6+5 4:1d8+2',
    plus: '1d4 fire; 15 1d4 str 1d6 str',
    dr: '10/magic',
    sr: 14,
    resist: 'acid 10 cold 10',
  });
});

test('Pathfinder, with its tactics among the fields', () => {
  const [{ sheet }] = readStatBlocks(pathfinder);
  expect(sheet.spellcasting[0].spells.at(-1).name).toBe('Light');
  expect(sheet.notes).toContain('It fights until destroyed');
  expect(summary(sheet)).toMatchObject({
    full: '8:1d8+2 8:1d8+2 8:2d6+2',
    crit: '19x2',
    plus: '1d6 cold; 2 levels 18',
    dr: '10/magic+silver',
    sr: 17,
    resist: 'electricity 10 fire 10',
    weak: 'sonic',
    heals: '5/good',
    breath: 'ref 18 6d6 cold',
    innate: 'CL8 * * 3:18 3:17',
  });
});

test('layouts can be mixed in one paste', () => {
  const texts = [late, adventure, thirdEdition, pathfinder];
  const sheets = (text) => readStatBlocks(text).map(({ name, sheet }) => ({ name, sheet }));
  expect(sheets(texts.join('\n\n'))).toEqual(texts.flatMap(sheets));
});
