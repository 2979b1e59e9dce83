import { creatureTypes, sizes } from '../../model/vocabulary';
import { cleanLines, joinLines } from './text';

const typeWords = creatureTypes.toSorted((one, other) => other.length - one.length);

/** Such as `Medium-Size Undead (Incorporeal)`, or PCGen's `Size: M Type HUMANOID`. */
export const kindPattern = new RegExp(
  `\\b(?:(${sizes.join('|')})(?:-sized?)?|size:\\s*([FDTSMLHGC])\\s+type:?)\\s+(${typeWords.join('|').replaceAll(' ', '\\s+')})\\b(?:\\s*\\(([^()]{0,200})\\))?`,
  'gi',
);

/** Every layout gives the initiative once, near the top, so that is what tells one block from the next. */
const initiative = /(?:^[ \t]*|;\s*)init(?:iative)?\b\s*:?\s*[+-]?\s?\d|\binitiative\s*:/gim;

export interface Block {
  /** As it was pasted. */
  original: string;
  text: string;
}

const lastMatch = (text: string, pattern: RegExp) => [...text.matchAll(pattern)].at(-1);
const lineAt = (text: string, index: number) => text.slice(0, index).split('\n').length - 1;

export const SENTENCE = /^\s*\p{Lu}[^:\t]* [^:\t]*\p{L}[.!?]\s*$/u;

/** How many lines above the initiative a block's name stands. `above` ends with the initiative's line. */
function headerHeight(above: string[]): number {
  const text = above.join('\n');
  const wordsAbove = (line: number) => above.findLastIndex((each, index) => index < line && /\w/.test(each));
  // A sentence or two may stand between a name and its block.
  function nameAbove(line: number, sentences = 2): number {
    const at = wordsAbove(line);
    const higher = sentences > 0 && at > 0 && SENTENCE.test(above[at] ?? '') ? nameAbove(at, sentences - 1) : at;
    return Math.max(0, /:|[.!?]\s*$/.test(above[higher] ?? '') ? at : higher);
  }
  const hitDice = lastMatch(text, /^[ \t]*hit\s+dice\b/gim);
  const rating = lastMatch(text, /\bCR\s*:?\s*\d/g);
  const kinds = [...text.slice(0, hitDice?.index).matchAll(kindPattern)];
  let first: number;
  if (rating && !hitDice) {
    first = lineAt(text, rating.index);
    if (/^\s*CR\b/.test(above[first] ?? '')) first = nameAbove(first);
  } else {
    const columns = Math.max(1, text.slice(hitDice?.index ?? text.length).match(/\(\d+\s+hp\)/gi)?.length ?? 1);
    const kind = kinds.at(-columns) ?? kinds[0];
    first = nameAbove(lineAt(text, kind?.index ?? hitDice?.index ?? text.length));
    // A row of several names may be wrapped.
    const wrapped = (line = '', next = '') => !/:|\.$/.test(line) && line.length + next.trim().search(/\s|$/) >= 50;
    while (columns > 1 && first > 0 && wrapped(above[first - 1], above[first])) first--;
  }
  return above.length - 1 - first;
}

/** How far above its initiative a block can start. */
const HEADER_LINES = 24;

/** Cuts text into stat blocks. `lead` is whatever stands before the first. */
export function findBlocks(pasted: string): { blocks: Block[]; lead: string } {
  const originals = pasted.replace(/^\uFEFF/, '').split(/\r\n|[\n\r\f\v\u2028]/);
  const lines = cleanLines(originals);
  const text = lines.join('\n');
  const starts: number[] = [];
  let line = 0;
  let read = 0;
  let floor = 0;
  for (const match of text.matchAll(initiative)) {
    const end = match.index + match[0].search(/init/i);
    line += lineAt(text.slice(read, end), end - read);
    read = end;
    if (line < floor) continue;
    starts.push(line - headerHeight(lines.slice(Math.max(floor, line - HEADER_LINES), line + 1)));
    floor = line + 1;
  }
  const blocks = starts.map((start, index) => ({
    original: originals
      .slice(start, starts[index + 1])
      .join('\n')
      .trimEnd(),
    text: joinLines(lines.slice(start, starts[index + 1])),
  }));
  return { blocks, lead: originals.slice(0, starts[0]).join('\n').trim() };
}
