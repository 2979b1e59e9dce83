import type { Size } from '../../../model/vocabulary';
import { monster, type Monster } from '../monster';
import { hitDiceLine, type StatBlock } from '../stat-block';
import { slam } from '../weapons';
import { objectForm } from './abilities/objects';

type Row = [
  size: Size,
  example: string,
  cr: number,
  hd: StatBlock['hd'],
  speed: number,
  ac: StatBlock['ac'],
  bab: StatBlock['bab'],
  slam: [bonus: number, damage: string],
  saves: StatBlock['saves'],
  str: number,
  dex: number,
];

// prettier-ignore
const rows: Row[] = [
  ['Tiny', 'A candlestick or a book', 1 / 2, ['1/2d10', 2], 40, [14, 14, 12], [0, -9], [1, '1d3-1'], [0, 2, -5], 8, 14],
  ['Small', 'A stool or a cloak', 1, hitDiceLine(1, 10, 10), 30, [14, 12, 13, 2], [0, -4], [1, '1d4'], [0, 1, -5], 10, 12],
  ['Medium', 'A coat stand or a suit of armor', 2, hitDiceLine(2, 10, 20), 30, [14, 10, 14, 4], [1, 2], [2, '1d6+1'], [0, 0, -5], 12, 10],
  ['Large', 'A table or a carpet', 3, hitDiceLine(4, 10, 30), 20, [14, 9, 14, 5], [3, 10], [5, '1d8+4'], [1, 1, -4], 16, 10],
  ['Huge', 'A wagon or a great statue', 5, hitDiceLine(8, 10, 40), 20, [13, 7, 13, 6], [6, 19], [9, '2d6+7'], [2, 1, -3], 20, 8],
  ['Gargantuan', 'A catapult or a drawbridge', 7, hitDiceLine(16, 10, 60), 10, [12, 4, 12, 8], [12, 31], [15, '2d8+10'], [5, 3, 0], 24, 6],
  ['Colossal', 'A ship or a tower', 10, hitDiceLine(32, 10, 80), 10, [11, -1, 11, 12], [24, 49], [25, '4d6+13'], [10, 7, 5], 28, 4],
];

const reaches: Partial<Record<Size, number>> = { Large: 5, Huge: 10, Gargantuan: 15, Colossal: 20 };
const groups: Partial<Record<Size, string>> = { Tiny: 'A group of 4', Small: 'A pair' };

// prettier-ignore
export const animatedObjects: Monster[] = rows.map(([size, example, cr, hd, speed, ac, bab, blow, saves, str, dex]) =>
  monster(`${size} Animated Object`, 'Any', `${example} that magic has set moving.`, () => ({
    description: 'An ordinary thing that a spell has woken. It does what its animator says and nothing else, and never tires. A tall one of Large size or more reaches as far as it is wide.',
    cr, is: ['N', size, 'Construct'], aligned: 'always', hd, init: (dex - 10) / 2, speed, reach: reaches[size], ac, bab, attacks: [slam(...blow)], specials: [objectForm()],
    saves, scores: [str, dex, null, null, 1, 1], organization: groups[size] ?? 'Alone', treasure: 'none' })));
