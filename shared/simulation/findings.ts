import { maxBy } from 'es-toolkit';
import { chance, differ, mean, type Estimate } from './estimates';
import type { Measure, Totals } from './totals';

export const percent = (share: number): string => {
  const value = share * 100;
  return `${value > 0 && value < 0.1 ? '<0.1' : value < 10 || (value > 99 && value < 100) ? Number(Math.min(99.9, value).toFixed(1)) : value.toFixed(0)}%`;
};

interface Finding {
  label: string;
  /** As a sentence names it. */
  phrase: string;
  isChance: boolean;
  show(value: number): string;
}

const ofChance = (label: string, phrase: string): Finding => ({ label, phrase, isChance: true, show: percent });
const ofMean = (label: string, phrase: string, show: Finding['show']): Finding => ({
  label,
  phrase,
  isChance: false,
  show,
});

/** In the order that they matter to a DM. */
export const findings: Record<Measure, Finding> = {
  anyDeath: ofChance('Someone dies', 'the chance of a death'),
  partyKill: ofChance('Total party kill', 'the chance of a total party kill'),
  victory: ofChance('Victory', 'the chance of victory'),
  cutOff: ofChance('Cut off, undecided', 'the share of undecided fights'),
  gold: ofMean(
    'Diamonds to raise the dead',
    'the cost in diamonds',
    (value) => `${Math.round(value).toLocaleString('en')} gp`,
  ),
  levels: ofMean('Levels lost in coming back', 'the levels lost', (value) => value.toFixed(2)),
  rounds: ofMean('Rounds', 'the number of rounds', (value) => value.toFixed(1)),
  health: ofMean('Hit points left', 'the hit points left', (value) => `${value.toFixed(0)}%`),
};
export const measuresInOrder = Object.keys(findings) as Measure[];

export function estimate({ sums, fights }: Totals, measure: Measure): Estimate {
  if (findings[measure].isChance) return chance(sums[measure][0], fights);
  const { value, low, high } = mean(sums[measure], fights);
  return { value, low: Math.max(0, low), high };
}

/** One sentence on the weightiest real difference from the first rule set, or that there is none. */
export function summarize(results: readonly { name: string; totals: Totals }[]): string {
  const [base, ...others] = results;
  if (!base || others.length === 0) return '';
  for (const measure of measuresInOrder) {
    const from = estimate(base.totals, measure);
    const apart = others
      .map(({ name, totals }) => ({ name, to: estimate(totals, measure) }))
      .filter(({ to }) => differ(from, to));
    const widest = maxBy(apart, ({ to }) => Math.abs(to.value - from.value));
    if (!widest) continue;
    const { phrase, show } = findings[measure];
    return `Compared with “${base.name}”, “${widest.name}” ${widest.to.value > from.value ? 'raises' : 'lowers'} ${phrase} from ${show(from.value)} to ${show(widest.to.value)}.`;
  }
  return `No difference between these rule sets stands out from the noise of ${base.totals.fights.toLocaleString('en')} fights.`;
}
