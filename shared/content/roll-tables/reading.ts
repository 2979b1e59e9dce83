// What the words of a row hold. A row is cut into clauses, and each may name one thing.
import type { Holding, RowPart } from '../../model/own-table';
import { linkPattern } from '../../model/links';

export type Named = Omit<Holding, 'amount'>;

/** Looks names up in the campaign. */
export interface Names {
  /** A table, an encounter or a monster. */
  thing(name: string): Named | undefined;
  monster(name: string): Named | undefined;
  /** Whoever an NPC phrase describes. */
  person(phrase: string): Named | undefined;
  /** The table that the row is in. */
  own: Named;
}

const NUMBER_WORDS = 'one two three four five six seven eight nine ten eleven twelve'.split(' ');
const DICE = String.raw`\d*d(?:\d+|%)(?:[+\-−–]\d*d\d+)*(?:[+\-−–]\d+)?(?:×[\d,]*\d)?`;
const AMOUNT = String.raw`${DICE}|\d[\d,]*|an?|a pair of|${NUMBER_WORDS.join('|')}`;
const pattern = (source: string) => new RegExp(source, 'iu');

const LEADING = pattern(String.raw`^(a pair of|${AMOUNT})\s+(?:[x×]\s+)?(.+)$`);
const TRAILING = pattern(String.raw`^(.+?)\s*(?:\((${AMOUNT})\)|\s[x×]\s*(${AMOUNT}))$`);
const COINS = pattern(
  String.raw`(?<![\p{L}\d])(${DICE}|\d[\d,]*)\s*(?:([cgps])p|(copper|silver|gold|platinum) (?:pieces|coins))\b`,
);
const PRICE = /\b(?:worth|costs?|for|of|value|toll|pay|demands?|demanding)\s*$|\($/i;
const HOARD = pattern(
  String.raw`(?:treasure|hoard)\W+(?:of\s+)?(?:(?:level|EL|CR)\s*)?(${DICE}|\d+)(?![\d,]*\s*[cgps]p)\b|(?:level|EL|CR)\s*(${DICE}|\d+)\s+(?:treasure|hoard)`,
);
const ROLL = pattern(
  String.raw`^(?:re-?)?roll(?: again)?(?: (once|twice|thrice)| (${AMOUNT}) times)?(?: again| more)?(?: on (?:the )?(.+))?$`,
);
const BETWEEN =
  /(\s*(?:;|,(?!\d)|[.!](?!\S)|(?<!treasure|hoard|item):)\s*(?:(?:and|with|plus|led by)\s+)?|\s+(?:and|with|plus|led by|riding|guarding|carrying|&|\+)\s+)(?![^[]*\]\])/i;
const LONGEST_NAME = 8;

/** Dice as people write them, as one word: `1d4 + 1`, `3d6 x 10`, and the `2–5` of older books. */
const tidied = (text: string) =>
  text
    .replace(/(\b\d*d\d+)\s*([+\-−])\s*(\d+)\b(?!\s*(?:[cgps]p|d\d))/gi, '$1$2$3')
    .replace(/(\b\d*d\d+(?:[+\-−]\d+)?)\s*[x×*]\s*(?=\d)/gi, '$1×');

const withRangeAsDice = (clause: string) =>
  clause.replace(/^(\d+)\s*[-–]\s*(\d+)(?=\s)/, (range, low: string, high: string) =>
    +high > +low && +low > 0 ? `1d${+high - +low + 1}${+low > 1 ? `+${+low - 1}` : ''}` : range,
  );

function amountOf(words = 'one'): number {
  if (/^[\d,]+$/.test(words)) return Math.min(1e9, Number(words.replaceAll(',', '')));
  return /pair|twice/i.test(words) ? 2 : /thrice/i.test(words) ? 3 : NUMBER_WORDS.indexOf(words.toLowerCase()) + 1 || 1;
}

const numbering = (words = 'one') => ({ amount: amountOf(words), ...(/d[\d%]/i.test(words) && { dice: words }) });

const PLURALS: [RegExp, string][] = [
  [/s$/i, ''],
  [/es$/i, ''],
  [/ves$/i, 'f'],
  [/ies$/i, 'y'],
  [/men$/i, 'man'],
  [/i$/i, 'us'],
];

function lookUp(words: string, names: Names): Named | undefined {
  const name = words.replace(linkPattern, '$1').trim();
  const forms = [name, ...PLURALS.flatMap(([ending, one]) => (ending.test(name) ? name.replace(ending, one) : []))];
  const monster = forms.map((form) => names.monster(form)).find(Boolean);
  // “2d4 goblins” are goblins even where an encounter or a table is called that, unless they are a link.
  return name !== words.trim() ? (names.thing(name) ?? monster) : (monster ?? names.thing(name) ?? names.person(name));
}

/** The longest run of words from the start that names something, so that “wolves on the hunt” are wolves. */
function leadingName(text: string, names: Names): Named | undefined {
  const words = text.split(/\s+/).slice(0, LONGEST_NAME);
  for (let length = words.length; length > 0; length--) {
    const found = lookUp(words.slice(0, length).join(' '), names);
    if (found) return found;
  }
}

function treasureIn(clause: string): Holding | undefined {
  const [, level, before = level] = HOARD.exec(clause) ?? [];
  if (before) return { kind: 'hoard', subject: 'hoard', name: 'Treasure', ...numbering(before) };
  const [, item] = /^item:\s*(.{1,200})$/i.exec(clause) ?? [];
  if (item) return { kind: 'item', subject: item, name: item, ...numbering(pattern(`^${DICE}`).exec(item)?.[0]) };
  const coins = COINS.exec(clause);
  if (
    !coins ||
    (PRICE.test(clause.slice(0, coins.index)) && !/(?:purse|pouch|bag|chest|hoard|treasure) of/i.test(clause))
  )
    return;
  const coin = `${(coins[2] ?? coins[3] ?? '').charAt(0).toLowerCase()}p`;
  return { kind: 'coins', subject: coin, name: coin, ...numbering(coins[1]) };
}

function holdingIn(clause: string, names: Names): Holding | undefined {
  const counted = (found: Named | undefined, amount?: string) => found && { ...found, ...numbering(amount) };
  const [rolls, often, times = often, on] = ROLL.exec(clause) ?? [];
  if (rolls && (!on || /^this table$/i.test(on))) return counted(names.own, times);
  if (on) return counted(names.thing(on) ?? names.thing(on.replace(/ table$/i, '')) ?? leadingName(on, names), times);
  const [, first, rest] = LEADING.exec(clause) ?? [];
  const [, name, bracketed, last = bracketed] = TRAILING.exec(clause) ?? [];
  const [, linked] = new RegExp(linkPattern.source).exec(clause) ?? [];
  return (
    (rest ? counted(leadingName(rest, names), first) : undefined) ??
    (name ? counted(lookUp(name, names), last) : undefined) ??
    treasureIn(clause) ??
    counted(lookUp(linked ?? clause, names), linked && first)
  );
}

/** The row's words in order, each clause with what it holds. */
export function readRow(text: string, names: Names): RowPart[] {
  const whole = names.thing(text);
  if (whole && whole.subject !== names.own.subject) return [{ text, holds: { ...whole, amount: 1 } }];
  const parts = tidied(text)
    .split(BETWEEN)
    .map((clause, index): RowPart => {
      if (index % 2 === 1 || !clause) return { text: clause };
      const rolled = withRangeAsDice(clause);
      const holds = holdingIn(rolled, names);
      return { text: (holds ? rolled : clause).replace(linkPattern, '$1'), ...(holds && { holds }) };
    });
  // In “Wolves: 2d4 wolves on the hunt” the first word is a heading, and no wolf of its own.
  const [heading, colon, ...others] = parts;
  const isHeading = colon?.text.includes(':') && !LEADING.test(heading?.text ?? '');
  if (isHeading && others.some(({ holds }) => holds && holds.subject === heading?.holds?.subject))
    delete heading?.holds;
  return parts;
}
