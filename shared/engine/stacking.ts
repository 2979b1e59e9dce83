import type { Breakdown, Term } from '../model/breakdown';
import type { BonusType } from '../model/vocabulary';

export const term = (amount: number, label: string, type?: BonusType): Term =>
  type ? { amount, label, type } : { amount, label };

/**
 * A copy of a term that names its house rule, or says why it does not count. Adding a field after a spread gives the
 * copies layouts of their own, which slows every sum that reads them.
 */
export const noted = (plain: Term, note: Pick<Term, 'rule' | 'lost'>): Term => Object.assign({}, plain, note);

/** A new list of both. Spreading and `concat` take several times as long over so few. */
export function joined(first: readonly Term[], second: readonly Term[]): Term[] {
  const terms: Term[] = [];
  for (const each of first) terms.push(each);
  for (const each of second) terms.push(each);
  return terms;
}

const stacksWithItself = (type?: BonusType) =>
  type === undefined ||
  type === 'untyped' ||
  type === 'dodge' ||
  type === 'circumstance' ||
  type === 'racial' ||
  type === 'natural armor increase';

/** Terms of one type overlap, as do terms from one source. A bonus never overlaps a penalty. */
function overlap(one: Term, other: Term): boolean {
  if (one.amount < 0 !== other.amount < 0 || one.type !== other.type) return false;
  return !stacksWithItself(one.type) || (one.type !== undefined && one.label === other.label);
}

/**
 * Adds terms up by the book's stacking rules, keeping the losers with the reason.
 * A term with no type at all is a plain part of the sum; an `untyped` one overlaps others of the same label.
 */
export function stack(terms: Term[]): Breakdown {
  // Most sums have no loser, and so need no list of their own.
  let stacked = terms;
  let total = 0;
  for (let index = 0; index < terms.length; index++) {
    const candidate = terms[index] as Term;
    if (candidate.lost) continue;
    const winner = candidate.type && strongerThan(terms, index);
    if (winner) stacked = stacked.with(index, noted(candidate, { lost: `overlapped by ${winner.label}` }));
    else total += candidate.amount;
  }
  return { total, terms: stacked };
}

function strongerThan(terms: readonly Term[], index: number): Term | undefined {
  const candidate = terms[index] as Term;
  for (let rivalIndex = 0; rivalIndex < terms.length; rivalIndex++) {
    const rival = terms[rivalIndex] as Term;
    if (rivalIndex === index || !overlap(candidate, rival) || rival.lost) continue;
    const lead = Math.abs(rival.amount) - Math.abs(candidate.amount);
    if (lead > 0 || (lead === 0 && rivalIndex < index)) return rival;
  }
}

/** Moves a breakdown to a new total with one more term that says why. */
export function adjusted(breakdown: Breakdown, total: number, label: string, rule?: string): Breakdown {
  if (total === breakdown.total) return breakdown;
  const amount = total - breakdown.total;
  return { total, terms: [...breakdown.terms, rule ? { amount, label, rule } : { amount, label }] };
}
