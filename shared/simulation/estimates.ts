import type { Sum } from './totals';

/** A value with its 95% interval. */
export interface Estimate {
  value: number;
  low: number;
  high: number;
}

const Z = 1.96;

/** Wilson's interval, which stays honest near 0 and 1. */
export function chance(times: number, fights: number): Estimate {
  if (fights === 0) return { value: 0, low: 0, high: 1 };
  const value = times / fights;
  const centre = (times + Z ** 2 / 2) / (fights + Z ** 2);
  const reach = (Z * Math.sqrt(fights * value * (1 - value) + Z ** 2 / 4)) / (fights + Z ** 2);
  return { value, low: Math.max(0, centre - reach), high: Math.min(1, centre + reach) };
}

export function mean([sum, squares]: Sum, fights: number): Estimate {
  const value = sum / Math.max(1, fights);
  const variance = Math.max(0, squares - fights * value ** 2) / Math.max(1, fights - 1);
  const reach = Z * Math.sqrt(variance / Math.max(1, fights));
  return { value, low: value - reach, high: value + reach };
}

/** Whether two estimates differ by more than their noise. It takes them as independent, which shared dice make cautious. */
export function differ(one: Estimate, other: Estimate): boolean {
  const [lower, higher] = one.value < other.value ? [one, other] : [other, one];
  return higher.value - lower.value > Math.hypot(higher.value - higher.low, lower.high - lower.value);
}
