function quantile(samples, share) {
  const sorted = samples.toSorted((one, other) => one - other);
  return sorted[Math.min(sorted.length - 1, Math.floor(share * sorted.length))];
}
export const median = (samples) => quantile(samples, 0.5);

export const rounded = (value) => (value >= 100 ? value.toFixed(0) : value.toFixed(1));

/** A median with its 95th percentile. */
export const spread = (samples) => ({
  value: median(samples),
  text: `${rounded(median(samples))} (${rounded(quantile(samples, 0.95))})`,
});

/**
 * One line of the report. `results` holds a number or a `spread` for each size, and `budgets` the most that each may
 * be. A budget that is missed is marked, and never fails the run.
 */
export function row(what, unit, results, budgets = []) {
  const measured = [results]
    .flat()
    .map((result) => (typeof result === 'number' ? { value: result, text: rounded(result) } : result));
  const limits = [budgets].flat();
  const missed = measured.some(({ value }, index) => value > (limits[index] ?? limits.at(-1) ?? Infinity));
  const budget =
    limits.length > 0
      ? `≤ ${limits.map((limit) => (limit === Infinity ? '–' : Number(rounded(limit)))).join(' / ')}`
      : '';
  const verdict = limits.length > 0 ? (missed ? 'MISSED' : 'met') : '';
  console.log(
    `| ${what.padEnd(58)} | ${`${measured.map(({ text }) => text).join(' / ')} ${unit}`.padEnd(46)} | ${budget.padEnd(18)} | ${verdict.padEnd(6)} |`,
  );
}

export function heading(title) {
  console.log(
    `\n## ${title}\n\n| ${'What'.padEnd(58)} | ${'Median (p95)'.padEnd(46)} | ${'Budget'.padEnd(18)} |        |`,
  );
  console.log(`| ${'-'.repeat(58)} | ${'-'.repeat(46)} | ${'-'.repeat(18)} | ------ |`);
}

/** Milliseconds that some work takes. */
export async function timed(work) {
  const start = performance.now();
  await work();
  return performance.now() - start;
}
