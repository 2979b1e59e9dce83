import Papa from 'papaparse';
import { expect, test } from 'vitest';
import { readStatBlocks } from '#shared/import/stat-blocks';

const rows = [
  ['', 'Fen Eel, Small', 'Fen Eel, Large'],
  ['', 'Small Animal', 'Large Animal'],
  ['Hit Dice:', '1d8+1 (5 hp)', '4d8+12 (30 hp)'],
  ['Initiative:', '+2', '+1'],
  ['Armor Class:', '13 (+1 size, +2 Dex), touch 13, flat-footed 11', '10 (-1 size, +1 Dex), touch 10, flat-footed 9'],
  ['Attack:', 'Bite +1 melee (1d4)', 'Bite +6 melee (1d8+6)'],
  ['Saves:', 'Fort +3, Ref +4, Will +0', 'Fort +7, Ref +5, Will +1'],
];

test.each([
  ['commas', { delimiter: ',' }],
  ['semicolons', { delimiter: ';' }],
  ['every cell in quotes', { delimiter: ',', quotes: true }],
  ['tabs and quotes', { delimiter: '\t', quotes: true }],
])('a table saved from a spreadsheet with %s is read', (_, dialect) => {
  const read = readStatBlocks(Papa.unparse(rows, dialect));
  expect(read.map(({ name, sheet }) => [name, sheet.hp, sheet.flatFooted, sheet.attacks[0].bonus, sheet.fort])).toEqual(
    [
      ['Fen Eel, Small', 5, 11, 1, 3],
      ['Fen Eel, Large', 30, 9, 6, 7],
    ],
  );
});
