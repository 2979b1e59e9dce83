import { flat } from './text';

/** A special ability's paragraph, or without a name some other prose. */
export interface Description {
  name: string;
  text: string;
  /** The heading that it stands under, if that may name a creature. */
  section: string;
  /** Where it is marked (Ex) or (Su). */
  origin?: 'extraordinary' | 'supernatural';
}

const abilityStart =
  /^[ \t]*(?:([A-Z][\w'’ -]{2,40}?) *\((?:Ex|Su|Sp)(?: or \w\w)?\)[:.]?|(Spell-Like Abilities|Spells|Psionics|Regeneration):|(?=(Typical (?:\w+ )?Spells)))/gm;
/** A few capitalized words alone on a line, after a sentence has ended or a line was left blank. */
const heading = /(?<=[.)]\s{0,9}\n|\n\n)[ \t]*([A-Z][a-z'’-]+(?:,? (?:[A-Z][a-z'’-]+|as|of|the)){0,4})[ \t]*(?=\n)/g;
const aside = /^[ \t]*(?=(?:Skills|Feats|Possessions):)/gm;

/** Where the first special ability's paragraph after `from` starts. */
export const descriptionsStart = (text: string, from: number): number | undefined =>
  [...text.matchAll(abilityStart)].find(({ index }) => index > from)?.index;

export const originIn = (text: string): Description['origin'] =>
  /\(Ex\)/i.test(text) ? 'extraordinary' : /\(Su\)/i.test(text) ? 'supernatural' : undefined;

/** Cuts the text under a stat block at each ability's name and each heading. */
export function readDescriptions(text: string): Description[] {
  const marks = [abilityStart, heading, aside]
    .flatMap((pattern) => Array.from(text.matchAll(pattern), (match) => ({ match, pattern })))
    .sort((one, other) => one.match.index - other.match.index);
  let section = '';
  const described = marks.map(({ match, pattern }, index) => {
    const title = flat(match[1] ?? match[2] ?? match[3] ?? '');
    if (pattern === heading && !/^combat$/i.test(title)) section = title;
    const from = match.index + (pattern === abilityStart ? match[0].length : 0);
    const words = flat(text.slice(from, marks[index + 1]?.match.index));
    const origin = pattern === abilityStart && originIn(match[0]);
    return { name: pattern === abilityStart ? title : '', text: words, section, ...(origin && { origin }) };
  });
  return [{ name: '', text: flat(text.slice(0, marks[0]?.match.index)), section: '' }, ...described].filter(
    ({ name, text: words }) => name || words,
  );
}

const wordsOf = (text: string): string[] => text.toLowerCase().match(/[a-z]+/g) ?? [];

/** Of creatures side by side, each has the paragraphs under its own heading, and those under no other's. */
export function descriptionsOf(all: Description[], names: string[], column: number) {
  const owner = ({ section }: Description) =>
    section ? names.findIndex((name) => wordsOf(section).every((word) => wordsOf(name).includes(word))) : -1;
  if (names.length < 2) return { descriptions: all };
  const own = all.filter((each) => owner(each) === column);
  return {
    shared: true,
    descriptions: [...own, ...all.filter((each) => owner(each) < 0)],
    ...(column > 0 && { variant: own.map(({ name, text }) => `${name} ${text}`).join(' ') }),
  };
}
