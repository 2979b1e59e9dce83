import { sumBy } from 'es-toolkit';

export interface Foes {
  name: string;
  cr: number | null;
  count: number;
}

/** "Wight, 2 × Ghoul" */
export const foesText = (groups: readonly Omit<Foes, 'cr'>[]): string =>
  groups.map(({ name, count }) => (count === 1 ? name : `${count} × ${name}`)).join(', ');

const weight = (cr: number) => (cr < 1 ? cr * Math.SQRT2 : 2 ** (cr / 2));
const levelOf = (total: number) => Math.round(2 * Math.log2(total));

/** Doubling the creatures adds 2, which approximates the book's table. 0 is anything under 1, and null is no CR at all. */
export function encounterLevel(groups: readonly Omit<Foes, 'name'>[]): number | null {
  const total = sumBy(groups, ({ cr, count }) => weight(cr ?? 0) * count);
  return total > 0 ? Math.max(0, levelOf(total)) : null;
}

export const encounterLevelText = (level: number): string => (level === 0 ? '<1' : `${level}`);

/** The level of four equal characters who are as strong as these. */
export const partyLevel = (levels: readonly number[]): number => Math.max(1, levelOf(sumBy(levels, weight) / 4));

export function difficulty(encounter: number, party: number): string {
  if (encounter < party) return 'Easy';
  if (encounter === party) return 'Challenging';
  return encounter - party < 5 ? 'Very difficult' : 'Overpowering';
}
