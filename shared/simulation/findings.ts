import { maxBy } from 'es-toolkit';
import { plural } from '../model/words';
import { chance, differ, mean, type Estimate } from './estimates';
import type { Measure, Totals } from './totals';

/** A share as a number of percent, with a decimal near the ends, so that only the certain reads as 0 or 100. */
function percentage(share: number): string {
  const value = share * 100;
  if (value > 0 && value < 0.1) return '<0.1';
  const nearAnEnd = value < 10 || (value > 99 && value < 100);
  return nearAnEnd ? `${Number(Math.min(99.9, value).toFixed(1))}` : value.toFixed(0);
}

export const percent = (share: number): string => `${percentage(share)}%`;

/** How a measure is written. */
export interface Notation {
  digits(value: number): string;
  unit: string;
}

export const asChance: Notation = { digits: percentage, unit: '%' };
export const written = (value: number, { digits, unit }: Notation): string => digits(value) + unit;

interface Finding extends Notation {
  label: string;
  /** As a sentence names it. */
  phrase: string;
  isChance: boolean;
}

const ofChance = (label: string, phrase: string): Finding => ({ label, phrase, isChance: true, ...asChance });

function ofMean(label: string, phrase: string, decimals: number, unit = ''): Finding {
  const { format } = new Intl.NumberFormat('en', { minimumFractionDigits: decimals, maximumFractionDigits: decimals });
  return { label, phrase, isChance: false, digits: format, unit };
}

/** In the order that they matter to a DM. */
export const findings: Record<Measure, Finding> = {
  anyDeath: ofChance('Someone dies', 'the chance of a death'),
  partyKill: ofChance('Total party kill', 'the chance of a total party kill'),
  victory: ofChance('Victory', 'the chance of victory'),
  cutOff: ofChance('Cut off, undecided', 'the share of undecided fights'),
  gold: ofMean('Diamonds, in gp', 'the gold spent on diamonds', 0),
  levels: ofMean('Levels lost to death', 'the levels lost', 2),
  rounds: ofMean('Rounds', 'the number of rounds', 1),
  health: ofMean('Hit points left', 'the hit points left', 0, '%'),
};
export const measuresInOrder = Object.keys(findings) as Measure[];

export function estimate({ sums, fights }: Totals, measure: Measure): Estimate {
  if (findings[measure].isChance) return chance(sums[measure][0], fights);
  const { value, low, high } = mean(sums[measure], fights);
  return { value, low: Math.max(0, low), high };
}

const riskInWords = (totals: Totals): string =>
  `The party wins ${percent(estimate(totals, 'victory').value)} of ${plural(totals.fights, 'fight')}, and someone dies in ${percent(estimate(totals, 'anyDeath').value)}.`;

/** One sentence on the weightiest real difference from the first rule set, or that there is none. */
export function summarize(results: readonly { name: string; totals: Totals }[]): string {
  const [base, ...others] = results.filter(({ totals }) => totals.fights > 0);
  if (!base) return '';
  if (others.length === 0) return riskInWords(base.totals);
  for (const measure of measuresInOrder) {
    const from = estimate(base.totals, measure);
    const apart = others
      .map(({ name, totals }) => ({ name, to: estimate(totals, measure) }))
      .filter(({ to }) => differ(from, to));
    const widest = maxBy(apart, ({ to }) => Math.abs(to.value - from.value));
    if (!widest) continue;
    const finding = findings[measure];
    const change = `${widest.to.value > from.value ? 'raises' : 'lowers'} ${finding.phrase}`;
    return `Compared with “${base.name}”, “${widest.name}” ${change} from ${written(from.value, finding)} to ${written(widest.to.value, finding)}.`;
  }
  return `No difference between these rule sets stands out from the noise of ${plural(base.totals.fights, 'fight')}.`;
}
