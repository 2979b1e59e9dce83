// prettier-ignore
const VALUES = [300, 600, 900, 1200, 1600, 2000, 2600, 3400, 4500, 5800, 7500, 9800, 13_000, 17_000, 22_000, 28_000, 36_000, 47_000, 61_000, 80_000];

/** What the treasure of an encounter is worth on average, in gold pieces. The table stops at level 20. */
export const encounterTreasure = (level: number): number =>
  VALUES[Math.min(VALUES.length, Math.max(1, level)) - 1] ?? 0;
