// The Treasure and Advancement lines, as stat blocks print them and people type them.
import type { Growth, Hoard } from '../model/ecology';
import { hoardLimits, sizes } from '../model/vocabulary';
import { isNone, misread } from './notation';

const multiples = new Map(
  Object.entries({ no: 0, none: 0, half: 0.5, standard: 1, double: 2, triple: 3, quadruple: 4 }),
);
const KIND = /\b(coins|goods|items)\b/;

function shareIn(words: string): number {
  const [, above, below, percent] = /(\d+(?:\.\d+)?)(?:\/([1-9]\d*))? ?(%)?/.exec(words) ?? [];
  const share = above
    ? Number(above) / Number(below ?? (percent ? 100 : 1))
    : multiples.get(/[a-z]+/.exec(words)?.[0] ?? '');
  return share !== undefined && share <= 100
    ? share
    : misread('Type it as standard, double, none, or 1/10 coins; 50% goods; no items.');
}

/** `Standard`, or `No coins; 50% goods (gems only); double items, plus a +1 rope`. */
export function readHoard(text: string): Hoard {
  const [, usual = '', plus] = /^(.*?)(?:,? \(?(?:plus|and|including) (.*))?$/is.exec(text.trim()) ?? [];
  const words = isNone(usual) ? 'none' : usual.toLowerCase();
  const hoard: Hoard = { coins: 0, goods: 0, items: 0 };
  if (!KIND.test(words) && !multiples.has(/^[a-z]+/.exec(words)?.[0] ?? '') && !/^[\d/]+ ?(?:[x×%]|$)/.test(words))
    return { ...hoard, plus: text.slice(0, 2000) };
  for (const part of words.split(/[;,](?![^(]*\))/)) {
    const kind = KIND.exec(part)?.[1] as 'coins' | 'goods' | 'items' | undefined;
    const limit = hoardLimits.find((each) => part.includes(`(${each}`));
    for (const each of kind ? [kind] : (['coins', 'goods', 'items'] as const)) {
      hoard[each] = shareIn(part.replace(/\(.*/, ''));
      if (limit && each !== 'coins') hoard[`${each}Only`] = limit;
    }
  }
  return { ...hoard, ...(plus && { plus: (plus.includes('(') ? plus : plus.replace(/\)$/, '')).slice(0, 2000) }) };
}

const RANGE = new RegExp(
  String.raw`(\d{1,4}) ?(?:HD)?(?:[-–—] ?(\d{1,4})|(\+))? ?(?:HD)? ?\(?(${sizes.join('|')})`,
  'gi',
);

/** `5–8 HD (Large); 9+ HD (Huge); by character class`. */
export function readGrowth(text: string): Growth {
  const hitDice = Array.from(text.matchAll(RANGE), ([, from, to = from, open, word = '']) => ({
    from: Number(from),
    ...(!open && { to: Number(to) }),
    size: sizes.find((size) => size.toLowerCase() === word.toLowerCase()) ?? 'Medium',
  }));
  const byClass = /class/i.test(text);
  if (/\d/.test(text.replace(RANGE, '')) || hitDice.length > 20 || !(hitDice.length > 0 || byClass || isNone(text)))
    misread('Type it as 5-8 HD (Large); 9-12 HD (Huge), or by character class.');
  return { hitDice, byClass };
}
