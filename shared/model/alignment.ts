import { alignments } from './vocabulary';

export type Alignment = keyof typeof alignments;

/** `LG` for “Lawful good” or “lg”. Undefined for words that name no one alignment, such as “Usually evil”. */
export function initialsOf(text: string): Alignment | undefined {
  const words = text
    .trim()
    .toLowerCase()
    .replace(/^(always|true) /, '')
    .replace(/[\s-]+/g, ' ');
  return (Object.keys(alignments) as Alignment[]).find(
    (initials) => initials.toLowerCase() === words || alignments[initials].toLowerCase() === words,
  );
}

/** The alignments that hold, or with `not` lack, one of the letters L, C, G and E. */
export const alignmentsWith = (letter: string, not = false): Alignment[] =>
  (Object.keys(alignments) as Alignment[]).filter((initials) => initials.includes(letter) !== not);
