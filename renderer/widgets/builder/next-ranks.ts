import { sumBy } from 'es-toolkit';

/**
 * Whole ranks for a later level, from those of the first, which had four times the points. What rounding down leaves
 * over goes to the skills that must be class skills, since no other can have more than 2 ranks at the first level.
 */
export function ranksAfterFirst(first: Readonly<Record<string, number>>): Record<string, number> {
  const held = Object.entries(first).sort(([, one], [, other]) => (other % 4) - (one % 4));
  let spare = Math.floor(sumBy(held, ([, ranks]) => ranks % 4) / 4);
  const next = held.map(
    ([skill, ranks]) => [skill, Math.floor(ranks / 4) + Number(ranks > 2 && ranks % 4 > 0 && spare-- > 0)] as const,
  );
  return Object.fromEntries(next.filter(([, ranks]) => ranks > 0));
}
