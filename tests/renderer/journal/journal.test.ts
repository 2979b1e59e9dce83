import { expect, test } from 'vitest';
import { readMarkdown } from '#renderer/journal/markdown';
import { nightOf, spanOf } from '#renderer/journal/nights';

const flat = (pieces) =>
  pieces
    .map((piece) =>
      piece.tag ? `${piece.tag}(${flat(piece.children)})` : typeof piece === 'string' ? piece : `→${piece.link}`,
    )
    .join('');

test.each([
  ['# Loot\n- **one**\n- [[Old Tom]]’s', 'h3(Loot)ul(li(strong(one))li(→Old Tom’s))'],
  ['one\r\ntwo', 'p(onebr()two)'],
  ['`[[as typed]]`', 'p(code([[as typed]]))'],
  ['<b>Bob</b> <img src=x>', 'p(<b>Bob</b> <img src=x>)'],
  ['![map](map.png) [site](page.html)', 'p(![map](map.png) [site](page.html))'],
  ['[Owed]: 50gp', 'p([Owed]: 50gp)'],
])('%j reads as %s', (text, shape) => expect(flat(readMarkdown(text))).toBe(shape));

test('a game night runs past midnight, until six', () => {
  const at = (day, hour) => new Date(2027, 0, day, hour).getTime();
  expect([at(31, 20), at(32, 1), at(32, 6)].map(nightOf)).toEqual(['2027-01-31', '2027-01-31', '2027-02-01']);
  expect(spanOf('2027-01-31')).toEqual({ from: at(31, 6), until: at(32, 6) });
});
