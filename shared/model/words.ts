/** A number with a true minus sign. */
export const figure = (value: number): string => (value < 0 ? `−${-value}` : `${value}`);

export const signed = (value: number): string => (value < 0 ? figure(value) : `+${value}`);

let numberFormat: Intl.NumberFormat | undefined;

/** With commas between thousands. A format is slow to make, so one serves, and only once it is needed. */
export const grouped = (amount: number): string =>
  Number.isInteger(amount) && Math.abs(amount) < 1000
    ? `${amount}`
    : (numberFormat ??= new Intl.NumberFormat('en')).format(amount);

export const plural = (amount: number, one: string, many = `${one}s`): string =>
  `${grouped(amount)} ${amount === 1 ? one : many}`;

const listFormats: Partial<Record<'and' | 'or', Intl.ListFormat>> = {};

export function listed(items: readonly string[], joiner: 'and' | 'or' = 'and'): string {
  listFormats[joiner] ??= new Intl.ListFormat('en-GB', { type: joiner === 'and' ? 'conjunction' : 'disjunction' });
  return listFormats[joiner].format(items);
}

/** By its first sound: an elf, a unicorn, an hour, an 8. */
export const withArticle = (noun: string): string =>
  `${/^(?!uni[^dmn]|us[eu]|eu|one\b)[aeiou]|^(hour|hono|heir|8|1[18]\b)/i.test(noun) ? 'an' : 'a'} ${noun}`;

export const sentenceCase = (text: string): string => text.charAt(0).toUpperCase() + text.slice(1);

/** Coins are kept in copper, so that nothing is lost to rounding. */
export const gold = (copper: number): string => `${copper < 0 ? '−' : ''}${grouped(Math.abs(copper) / 100)} gp`;

/** A Challenge Rating or a number of Hit Dice, which below 1 is a fraction. */
export const fraction = (value: number): string => (value > 0 && value < 1 ? `1/${Math.round(1 / value)}` : `${value}`);

/** Text as a search sees it, with no case, accents or apostrophes. */
export const fold = (text: string): string =>
  text
    .normalize('NFD')
    .replace(/[\p{Diacritic}'’]/gu, '')
    .toLowerCase();

/** Damage reduction as a stat block prints it: `10/cold iron and good`. */
export const reductionText = ({ amount, bypass }: { amount: number; bypass: string[][] }): string =>
  `${amount}/${bypass.map((needs) => needs.join(' and ')).join(' or ') || '—'}`;

/** A line of the log as plain text. */
export const lineText = ({ parts }: { parts: readonly (string | { total: number })[] }): string =>
  parts.map((part) => (typeof part === 'string' ? part : figure(part.total))).join('');
