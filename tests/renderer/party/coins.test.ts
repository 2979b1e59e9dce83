import { expect, test } from 'vitest';
import { readCoins } from '#renderer/widgets/party/coins';

test.each([
  ['250', 25_000],
  ['1,200 gp', 120_000],
  ['2 pp, 12gp 5 SP 3c', 3253],
  ['100 gold', 10_000],
  ['1 platinum piece, 3 Silver and 2 coppers', 1032],
  ['100 goats', null],
  ['0.1', 10],
  ['', null],
  ['lots', null],
  ['-5', null],
  ['12 5', null],
  ['5 ep', null],
])('“%s” is %s copper pieces', (text, copper) => expect(readCoins(text)).toBe(copper));
