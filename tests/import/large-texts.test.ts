import { expect, test } from 'vitest';
import { firstPages, readMarkdown } from '#renderer/widgets/journal/markdown';
import { readTable } from '#shared/formula/table-text';
import { isPcgen } from '#shared/import/characters/pcgen';
import { readStatBlocks } from '#shared/import/stat-blocks';
import { hillBrute } from '../support/large-texts';

test.each(['\n', ' \n', '\t\r\n', ' ', ';'])(
  'a stat block followed by 200,000 of %j reads as it does alone',
  (filler) => {
    const [{ name, sheet }] = readStatBlocks(`${hillBrute}\n\n${filler.repeat(200_000)}`);
    expect({ name, ...sheet }).toMatchObject({ name: 'Hill Brute', hp: 29, ac: 16, cr: 3 });
  },
);

test('blank lines are no character file', () => expect(isPcgen('\n'.repeat(500_000))).toBe(false));

test('200,000 unnumbered lines are that many rows, or continue a numbered one', () => {
  const lines = 'rain\n'.repeat(200_000);
  expect(readTable(lines).die).toBe(200_000);
  expect(readTable(`1 Weather: wind\n${lines}`).rows.map(({ text }) => text.length)).toEqual([4 + 5 * 200_000]);
});

test('a note of 70,000 short lines is read whole, and shown 500 lines at a time', () => {
  const note = 'a line\n'.repeat(70_000);
  expect(readMarkdown(note)[0].children.filter((piece) => piece === 'a line')).toHaveLength(70_000);
  expect([firstPages(note, 2), firstPages(note, 141)]).toEqual(['a line\n'.repeat(1000), note]);
});
