import type { FightResult } from './fight';

/** The sum of a quantity over some fights, and of its square. Both are whole, so batches add up the same in any order. */
export type Sum = [sum: number, squares: number];

const measures = {
  victory: ({ ending }) => Number(ending === 'victory'),
  cutOff: ({ ending }) => Number(ending === 'cut off'),
  anyDeath: ({ fates }) => Number(fates.some(({ died }) => died)),
  partyKill: ({ fates }) => Number(fates.every(({ died }) => died)),
  rounds: ({ rounds }) => rounds,
  /** In percent. */
  health: ({ fates }) => Math.round((100 * fates.reduce((sum, { health }) => sum + health, 0)) / fates.length),
  gold: ({ gold }) => gold,
  levels: ({ levels }) => levels,
} satisfies Record<string, (result: FightResult) => number>;
export type Measure = keyof typeof measures;
const measureKeys = Object.keys(measures) as Measure[];

export const fateKeys = ['dropped', 'died', 'drained'] as const;

/** What a batch of fights came to. Its size does not grow with their number. */
export interface Totals {
  fights: number;
  sums: Record<Measure, Sum>;
  /** For each of the party, in how many fights. */
  fates: Record<(typeof fateKeys)[number], number>[];
  /** The number of the first fight in which each measure was not 0, and of the first defeat, for reading blow by blow. */
  examples: Partial<Record<Measure | 'defeat', number>>;
}

export const noTotals = (partySize: number): Totals => ({
  fights: 0,
  sums: Object.fromEntries(measureKeys.map((key) => [key, [0, 0]])) as Totals['sums'],
  fates: Array.from({ length: partySize }, () => ({ dropped: 0, died: 0, drained: 0 })),
  examples: {},
});

export function combined(one: Totals, other: Totals): Totals {
  const all = structuredClone(one);
  all.fights += other.fights;
  for (const key of measureKeys)
    all.sums[key] = [one.sums[key][0] + other.sums[key][0], one.sums[key][1] + other.sums[key][1]];
  all.fates.forEach((counts, member) => {
    for (const key of fateKeys) counts[key] += other.fates[member]?.[key] ?? 0;
  });
  for (const [key, fight] of Object.entries(other.examples) as [Measure, number][])
    all.examples[key] = Math.min(fight, all.examples[key] ?? fight);
  return all;
}

export function count(totals: Totals, fight: number, result: FightResult): void {
  totals.fights++;
  for (const key of measureKeys) {
    const value = measures[key](result);
    totals.sums[key][0] += value;
    totals.sums[key][1] += value * value;
    if (value > 0) totals.examples[key] ??= fight;
  }
  if (result.ending === 'defeat') totals.examples.defeat ??= fight;
  totals.fates.forEach((counts, member) => {
    for (const key of fateKeys) counts[key] += Number(result.fates[member]?.[key]);
  });
}
