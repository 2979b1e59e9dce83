import { expect, test } from 'vitest';
import { readTable, tableFlaws } from '#shared/formula/table-text';

const injuries = {
  die: 6,
  rows: [
    { from: 1, to: 3, title: 'Bruised' },
    { from: 4, to: 4, title: 'Limp', text: 'Slow, and sore' },
    { from: 5, to: 6, title: 'Scar', text: 'It shows' },
  ],
};

test.each(
  Object.entries({
    typed: '1-3 Bruised\n4. Limp: Slow, and sore\n5–6) Scar - It shows',
    'a spreadsheet': 'Roll\tInjury\tEffect\r\n1-3\tBruised\t\r\n4\tLimp\tSlow, and sore\r\n5-6\tScar\tIt shows\r\n',
    CSV: '\uFEFFd6,Injury,Effect\n1-3,Bruised,\n4,Limp,"Slow, and sore"\n5-6,Scar,It shows',
    Markdown:
      '| d6 | Injury | Effect |\n|---|:--|---|\n| 1-3 | Bruised | |\n| 4 | Limp | Slow, and sore |\n| 5+ | Scar | It shows |',
    'a PDF with wrapped lines': 'Injuries\n\n3 or less Bruised.\n4 Limp. Slow,\nand sore\n\n5 to 6 Scar. It shows\n',
  }),
)('reads %s', (_, text) => expect(readTable(text)).toEqual(injuries));

test('00 is 100', () => {
  expect(readTable('01-95 Nothing\n96-00 Doom')).toMatchObject({
    die: 100,
    rows: [{ from: 1 }, { from: 96, to: 100 }],
  });
});

test('a plain list is numbered', () => {
  const { die, rows } = readTable('Trip\nDrop it\nHit a friend');
  expect([die, rows[2]]).toEqual([3, { from: 3, to: 3, title: 'Hit a friend' }]);
});

test('gaps and overlaps are named', () => {
  expect(tableFlaws(6, injuries.rows)).toEqual([]);
  expect(
    tableFlaws(8, [
      { from: 1, to: 4 },
      { from: 4, to: 6 },
    ]),
  ).toEqual(['Overlap at 4: the first of those rows is used.', 'Gap at 7–8: nothing happens on that roll.']);
});
