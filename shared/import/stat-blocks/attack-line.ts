import { flat, masked, numberFrom, splitOutside } from './text';

/** One entry of an attack line, such as "2 claws +9 melee (1d6+6 plus poison)". */
export interface Entry {
  name: string;
  count: number;
  /** Empty where no attack roll is printed, as for a swarm. */
  bonuses: number[];
  ranged: boolean;
  touch: boolean;
  /** What stands in its brackets. */
  detail: string;
}

const bonusRun = /([+-] ?\d{1,3}(?: ?\/ ?[+-]? ?\d{1,3})*)(?= ?(?:$|\(|,|each\b|melee|ranged|touch|\d+'))/i;

const MISSILE = /(?:bow|sling|javelin|dart|shuriken)s?\b/i;

const countWords = ['one', 'two', 'three', 'four', 'five', 'six', 'seven', 'eight'];

function readEntry(text: string, rangedLine: boolean): Entry | null {
  const mask = masked(text);
  const bonus = bonusRun.exec(mask);
  const nameEnd = bonus?.index ?? mask.search(/\(|$/);
  const open = mask.indexOf('(', nameEnd);
  const close = mask.indexOf(')', open);
  let detail =
    open < 0
      ? ''
      : text.slice(open + 1, close < 0 ? undefined : close) + (/^\)(\/x\d)/.exec(text.slice(close))?.[1] ?? '');
  let name = text.slice(0, nameEnd).trim();
  // Adventures put the weapon last: "+2 melee (1d6, morningstar)".
  const trailing = detail.lastIndexOf(',');
  if (!name && trailing >= 0) [name, detail] = [detail.slice(trailing + 1).trim(), detail.slice(0, trailing)];
  if (!bonus && !/^\d/.test(detail)) return null;
  name = name.replace(/^[a-z]+(?= )/i, (word) => String(countWords.indexOf(word.toLowerCase()) + 1 || word));
  const [, count = '1', rest = name] = /^(\d{1,2})(?:d\d+)? (.*)$/.exec(name) ?? [];
  const words = mask.slice(nameEnd);
  return {
    name: flat(Number(count) > 1 ? singular(rest) : rest).slice(0, 100) || 'Attack',
    count: Math.max(1, Number(count)),
    bonuses: bonus?.[1]?.split('/').map((each) => numberFrom(each) ?? 0) ?? [],
    ranged:
      /\branged\b/i.test(words) ||
      /\b[1-9]\d+'/.test(words) ||
      ((rangedLine || MISSILE.test(name)) && !/\bmelee\b/i.test(words)),
    touch: /\btouch\b/i.test(words) || /\btouch(?:es)?\b|\brays?\b/i.test(name),
    detail: flat(detail),
  };
}

/** "2 daggers +3 melee (1d6+2, 1d6+1)" gives each its own damage. */
function eachHand(entry: Entry): Entry[] {
  const details = entry.detail.split(/, (?=\d+d\d)/);
  return entry.count > 1 && details.length === entry.count
    ? details.map((detail) => ({ ...entry, count: 1, detail }))
    : [entry];
}

const singular = (name: string): string => name.replace(/hooves$/i, 'hoof').replace(/(?<=ch|sh|ss)es$|(?<!s)s$/i, '');

/** The alternatives of an attack line, each a list of entries. Whatever is no attack goes to `unread`. */
export function readAttackLine(
  line: string | undefined,
  unread: (text: string) => void,
  rangedLine = false,
): Entry[][] {
  // The late layout repeats its label before each alternative.
  const alternatives = line?.replace(/(?:(?<=\))| or) (?:Melee|Ranged|MELEE|RANGED) (?!\(|touch|or |and )/g, ' or ');
  return splitOutside(alternatives ?? '', /[;,]? or\b/gi)
    .map((routine) =>
      splitOutside(routine, /[;,]? and\b| & |[;,](?! ?\()|(?<=\)) plus\b/gi).flatMap((text) => {
        const entry = readEntry(text, rangedLine);
        if (!entry && /[a-z]/i.test(text) && !/^none$/i.test(text)) unread(text);
        // A bonus that was not recognized is left in the name.
        if (entry?.bonuses.length === 0 && / [+-]\d/.test(entry.name)) unread(text);
        return entry ? eachHand(entry) : [];
      }),
    )
    .filter((routine) => routine.length > 0);
}

/** 3.0 gives damage on a line of its own: "Claw 1d6+5, bite 1d8+2". */
export function addDamageLine(routines: Entry[][], line: string): void {
  const damages = splitOutside(line, /[;,](?: or\b)?| or\b/gi).map((text) => {
    const at = text.search(/(?<![+\d])\d+d\d|(?<= )\d+(?: |$)/);
    return {
      name: singular(text.slice(0, Math.max(0, at)).trim().toLowerCase()),
      detail: at < 0 ? '' : text.slice(at),
    };
  });
  routines.flat().forEach((entry, index) => {
    const own = damages.find(({ name }) => name && entry.name.toLowerCase().includes(name)) ?? damages[index];
    entry.detail ||= own?.detail ?? '';
  });
}
