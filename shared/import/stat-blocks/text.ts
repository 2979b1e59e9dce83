/** Words after which a number alone on a line is the rest of a wrapped value, and no page number. */
const wantsNumber =
  /(?:[:,/(+-]|\b(?:footed|flatfooted|touch|str|dex|con|int|wis|cha|resistance|healing|regeneration|acid|cold|electricity|fire|sonic|sr|dc|cr|cl|hp|ac|hd|xp|cmd|rating))\s*$/i;

/** Marks a line that is no part of the text, and keeps the count of lines. */
const DROPPED = '\v';

/** One spelling for what books, PDFs and web pages spell in many. */
export const cleanLine = (raw: string): string =>
  raw
    .normalize('NFKC')
    .replace(/\p{Cc}\[[\d;]*m/gu, '')
    .replace(/[\uFEFF\u200B*†]|\u00AD(?!\s*$)/g, '')
    .replace(/[‐-―−]/g, '-')
    .replaceAll('⁄', '/')
    .replaceAll('×', 'x')
    .replaceAll('_', ' ')
    .replace(/\bsize ?(?:\/|and|&) ?type\b:?/gi, '')
    // Patterns that skip spaces start again at each one, so a long run of them takes quadratic time.
    .replace(/\s{41,}/g, (run) => (run.includes('\t') ? '\t' : ' '))
    .replace(/(?<=\d),(?=\d{3}\b)/g, '');

/**
 * Between “Spells Prepared” and the footnote “*Domain spell”, writes each mark as “(domain)”, since
 * cleaning drops asterisks. Where they make italics, only an escaped one is a mark.
 */
function withDomainMarks(lines: readonly string[]): string[] {
  const marked = [...lines];
  let from: number | undefined;
  lines.forEach((line, index) => {
    if (/spells prepared/i.test(line)) from = index;
    if (from === undefined || !/[*†][\s*_]{0,5}domain spell/i.test(line)) return;
    const hasItalics = lines.slice(from, index + 1).some((each) => /(?<![\w\\])\*(?!domain)\p{L}/iu.test(each));
    const mark = hasItalics ? /(?<=[\p{L})])[_*]?(?:\\\*|†)/gu : /(?<=[\p{L})])_?\\?[*†]/gu;
    for (let at = from; at <= index; at++) marked[at] = (lines[at] as string).replace(mark, ' (domain)');
    from = undefined;
  });
  return marked;
}

/** Page numbers are dropped, and the lines stay where they were. */
export function cleanLines(lines: readonly string[]): string[] {
  let before = '';
  return withDomainMarks(lines).map((raw) => {
    const line = cleanLine(raw);
    const pageNumber =
      /^\s*(?:page \d+(?: of \d+)?|- \d+ -)\s*$/i.test(line) ||
      (/^\s*\d{1,4}\s*$/.test(line) && !wantsNumber.test(before));
    if (pageNumber) return DROPPED;
    if (line.trim()) before = line;
    return line;
  });
}

const isBlank = (line = '') => line.trim() === '';

/** Joins cleaned lines, mending words and ranges that a line's end broke. Of many blank lines, two are kept. */
export const joinLines = (lines: readonly string[]): string =>
  lines
    .filter((line, index) => index < 2 || !isBlank(line) || !isBlank(lines[index - 1]) || !isBlank(lines[index - 2]))
    .join('\n')
    .replace(/\n*\v\n*/g, '\n')
    .replace(/\u00AD\s*/g, '')
    .replace(/(?<=\w-)\n(?=[a-z\d])/g, '');

export const flat = (text: string): string => text.replace(/\s+/g, ' ').trim();

/** The text with whatever stands in brackets blanked out, and every position unchanged. */
export function masked(text: string): string {
  let depth = 0;
  return text.replace(/[()[\]]|[^()[\]]+/g, (piece) => {
    if (piece === '(' || piece === '[') return depth++ === 0 ? '(' : '_';
    if (piece === ')' || piece === ']') return depth === 0 ? ' ' : --depth === 0 ? ')' : '_';
    return depth > 0 ? '_'.repeat(piece.length) : piece;
  });
}

/** Splits at a global pattern, but not inside brackets. Blank pieces are left out. */
export function splitOutside(text: string, separator: RegExp): string[] {
  const pieces: string[] = [];
  let from = 0;
  for (const match of masked(text).matchAll(separator)) {
    pieces.push(text.slice(from, match.index));
    from = match.index + match[0].length;
  }
  return [...pieces, text.slice(from)].map((piece) => piece.trim()).filter(Boolean);
}

/** The items of a list, without the dashes and "none"s that stand for an empty one. */
export const items = (text = ''): string[] =>
  splitOutside(text, /[,;]/g)
    .map((item) =>
      item
        .replace(/^and |\.$/g, '')
        .slice(0, 100)
        .trim(),
    )
    .filter((item) => /\w/.test(item) && !/^none$/i.test(item));

export const withoutBrackets = (text: string): string => flat(masked(text).replace(/\(_*\)?/g, ' '));

/** Reads `+3`, `- 2` and `1/4`. */
export function numberFrom(text: string | undefined): number | undefined {
  if (text === undefined) return undefined;
  const [above = '', below = '1'] = text.replaceAll(' ', '').split('/');
  const value = Number(above) / Number(below);
  return Number.isFinite(value) ? value || 0 : undefined;
}

/** The number in a pattern's first group that matched. */
export const find = (text: string | undefined, pattern: RegExp): number | undefined =>
  numberFrom(
    pattern
      .exec(text ?? '')
      ?.slice(1)
      .find((group) => group !== undefined),
  );
