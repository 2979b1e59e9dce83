import type { BookEntry } from '../../model/book-entry';
import { described } from '../../model/entry';
import type { Item } from '../../model/item';
import { readHeader, valueOf, type Figure } from './header';
import { paragraphsOf } from './lines';
import { summaryOf, type Reading } from './reading';
import { ITEM_LINE } from './split';

/** Where things of each name are worn. */
const SLOTS: [NonNullable<Item['slot']>, RegExp][] = [
  ['ring', /\bring\b/i],
  ['head', /\b(head|helm|helmet|hat|headband|circlet|crown|phylactery)\b/i],
  ['eyes', /\b(face|eyes|goggles|lenses|mask)\b/i],
  ['neck', /\b(throat|neck|amulet|brooch|medallion|necklace|pendant|periapt|scarab|torc)\b/i],
  ['shoulders', /\b(shoulders|cloak|cape|mantle)\b/i],
  ['body', /\b(body|robe)\b/i],
  ['torso', /\b(torso|vest|vestment|shirt|tunic)\b/i],
  ['waist', /\b(waist|belt|girdle|sash)\b/i],
  ['arms', /\b(arms|bracers|bracelets?|armbands?)\b/i],
  ['hands', /\b(hands|gloves?|gauntlets?)\b/i],
  ['feet', /\b(feet|boots|shoes|slippers|sandals)\b/i],
];

/** “Faint illusion; CL 3rd; Forge Ring, invisibility; Price 20,000 gp; Weight 1 lb.” */
function closingFigures(line: string): Figure[] {
  return line
    .replaceAll('*', '')
    .split(/; ?|, (?=[CM]L \d)|[.,]? (?=(?:Price|Weight|Cost):? \d)/)
    .filter((part) => part.trim())
    .map((part, index): Figure => {
      const [, label, value = part] = /^([CM]L|(?:Market )?Price|Cost|Weight):? (.*)/i.exec(part.trim()) ?? [];
      const labels: Record<string, string> = {
        cl: 'Caster level',
        ml: 'Manifester level',
        cost: 'Cost',
        weight: 'Weight',
      };
      const title = label ? (labels[label.toLowerCase()] ?? 'Price') : index === 0 ? 'Aura' : 'Made with';
      return [title, value.trim().replace(/(?<!lb)\.$/, '')];
    });
}

function amountIn(value = '', unit: RegExp): number | undefined {
  const [, whole = '', part = '1'] =
    new RegExp(String.raw`(\d[\d,]{0,10}(?:\.\d+)?)(?:/(\d))? ?${unit.source}`).exec(value) ?? [];
  const amount = Number(whole.replaceAll(',', '')) / Number(part);
  return whole && amount <= 1e9 ? amount : undefined;
}

export function readItem({ name, source, text }: BookEntry): Reading {
  const header = readHeader(text.split('\n').map((line) => line.trim()));
  const closing = header.rest.findLastIndex((line) => ITEM_LINE.test(line));
  const description = paragraphsOf(closing < 0 ? header.rest : header.rest.slice(0, closing));
  const figures = [...header.figures, ...(closing < 0 ? [] : closingFigures(header.rest.slice(closing).join(' ')))];

  const guesses: string[] = [];
  const prices = valueOf(figures, 'Price');
  const price = amountIn(prices, /gp/);
  if (price === undefined) guesses.push('It gives no price.');
  else if ((prices?.match(/gp/g)?.length ?? 0) > 1) guesses.push('Of its several prices, the first is used.');
  const weight = amountIn(valueOf(figures, 'Weight'), /(?:lb|pound)/);
  const worn = valueOf(figures, 'Body slot');
  const [slot] = SLOTS.find(([, words]) => words.test(worn ?? name.replace(/ of .*/, ''))) ?? [];
  if (slot && !worn) guesses.push(`By its name, it takes the ${slot} slot.`);
  return {
    ...described(description, false, ['Apply its powers. Its price, its weight and where it is worn are counted.']),
    figures,
    filters: slot ? [slot] : [],
    guesses,
    facts: () => ({ price: price ?? null, weight: weight ?? null, slot: slot ?? null }),
    content: {
      items: {
        name,
        kind: slot ? 'worn' : 'goods',
        summary: summaryOf(description),
        source: source || undefined,
        price,
        weight,
        slot,
      },
    },
  };
}
