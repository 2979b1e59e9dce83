// A Possessions line: `+1 flaming longsword, 10 cold iron arrows, potion of haste (2)`.
import { possessionsText } from '../model/ecology-text';
import type { Item, Owned } from '../model/item';
import { sentenceCase } from '../model/words';
import { itemFinder, ownedOf } from './characters/possessions';
import type { Thing } from './characters/record';
import { isNone } from './notation';
import { splitOutside } from './stat-blocks/text';

const COUNT =
  /^([1-9]\d{0,4}) ?(?:[x×] | (?:doses? of |vials? of |flasks? of )?)|(?: [x×] ?([1-9]\d{0,3})| \(([1-9]\d{0,3})\))$/g;
const RATING = / ?[([]\+(\d{1,2}) Str(?:ength)?(?: bonus)?[)\]]/i;
const CHARGES = / ?\((\d{1,2}) charges?\)/i;
const SUFFIX = / \+(\d)$/;

/** What other editions and hurried writers call things. */
const usualName = (name: string) =>
  name
    .replace(/\bsmall(?= (?:\w+ )?shield)/i, 'light')
    .replace(/\blarge(?= (?:\w+ )?shield)/i, 'heavy')
    .replace(/\b(heavy|light) shield/i, '$1 steel shield')
    .replace(/\bmwk?\b/i, 'masterwork')
    .replace(/\bsilvered\b/i, 'silver')
    .replace(/(?:elemental|energy) resistance \((\w+)\)/, '$1 resistance');

function thingIn(text: string, find: (name: string) => Item | undefined): Thing {
  let quantity = 1;
  const counted = text.replace(
    COUNT,
    (_, before, times, bundle) => ((quantity *= Number(before ?? times ?? bundle)), ''),
  );
  const name = usualName(
    counted
      .replace(RATING, '')
      .replace(CHARGES, '')
      .replace(/^(?:an?|the) /i, ''),
  ).trim();
  const [, enhancement, rest = name] = /^\+(\d) (.*)/.exec(name) ?? [];
  const plain = find(name) ? rest : rest.replace(SUFFIX, '');
  // The words before a weapon or armour say how it was made.
  const words = plain.split(' ');
  const from = find(name) ? 0 : words.findIndex((_, at) => isArms(find(words.slice(at).join(' '))));
  const making = words
    .slice(0, Math.max(0, from))
    .join(' ')
    .replace(/masterwork ?/i, '');
  return {
    name: sentenceCase(name).slice(0, 150),
    base: from < 0 ? undefined : words.slice(from).join(' '),
    quantity: Math.min(quantity, 100_000),
    equipped: true,
    enhancement: Number(enhancement ?? (plain === rest ? 0 : SUFFIX.exec(rest)?.[1])) || undefined,
    masterwork: /masterwork/i.test(name) || undefined,
    rating: Math.min(20, Number(RATING.exec(text)?.[1])) || undefined,
    extras:
      making.match(
        /(?:cold|ghost|ki|mighty|spell|light|moderate|heavy|improved|greater) \w+|\w+ (?:burst|bane|resistance)|\S+/gi,
      ) ?? [],
  };
}

const isArms = (item?: Item) => !!(item?.weapon ?? item?.armor ?? item?.ammunition);

/** What is not in `stock` is kept as plain goods, and named in `unknown`. Whatever of `held` the text still names stays as it is. */
export function readPossessions(text: string, stock: readonly Item[], held: readonly Owned[] = []) {
  const findAny = itemFinder(stock);
  const findPlain = itemFinder(stock.filter(({ base }) => !base));
  const unknown: string[] = [];
  let rest = text;
  // A name may have a comma in it, so those already held are taken out before the line is split.
  const kept = held.filter((item) => {
    const [line, title] = [`, ${rest},`, `, ${possessionsText([item])},`];
    if (line.includes(title)) rest = line.replace(title, ',').slice(1, -1).trim();
    return line.includes(title);
  });
  let number = 0;
  const added = splitOutside(rest, /[,;](?: and\b)?| with (?=\d)| and (?=\d)/g)
    .map((piece) => piece.replace(/\.$/, ''))
    .filter((piece) => /\p{L}/u.test(piece) && !isNone(piece))
    .slice(0, 200)
    .map((piece) => {
      while (held.some(({ id }) => id === `item${number}`)) number++;
      const [, coins, metal = ''] = /^(\d{1,7}) ?([pgsc])p$/i.exec(piece) ?? [];
      const price = Number(coins) * 10 ** ('csgp'.indexOf(metal.toLowerCase()) - 2);
      if (coins)
        return {
          id: `item${number++}`,
          name: `Purse of ${piece}`,
          kind: 'goods' as const,
          price,
          quantity: 1,
          equipped: false,
        };
      // A named weapon has its own bonus, so one that is given a bonus is made from the plain kind.
      const find = /(?:^| )\+\d \w/.test(piece.replace(RATING, '')) ? findPlain : findAny;
      const { owned, isKnown, left } = ownedOf(thingIn(piece, find), `item${number++}`, find);
      if (!isKnown || left.length > 0) unknown.push(piece);
      const charges = CHARGES.exec(piece)?.[1];
      return charges ? { ...owned, charges: Number(charges) } : owned;
    });
  return { gear: [...kept, ...added], unknown };
}
