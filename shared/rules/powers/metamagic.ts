import type { Outcome, Power, Resolution } from '../../model/power';

/** The slot levels that each feat adds. Heighten Spell adds one each time that it is applied. */
// prettier-ignore
export const metamagicLevels = { empower: 2, enlarge: 1, extend: 1, heighten: 1, maximize: 3, quicken: 4, silent: 1, still: 1, widen: 3 };
export type Metamagic = keyof typeof metamagicLevels;

const DIE = /([\d)]\s*)?(?<![a-z_])d(\d+)/gi;

/** A spell that is both gets its maximum, and half of what the dice show. */
function strengthened(amount: string, feats: readonly Metamagic[]): string {
  const most = amount.replace(DIE, (_, count: string | undefined, sides: string) => `${count ?? 1} * ${sides}`);
  if (most === amount) return amount;
  if (!feats.includes('empower')) return feats.includes('maximize') ? most : amount;
  return feats.includes('maximize') ? `${most} + floor((${amount}) / 2)` : `floor((${amount}) * 3 / 2)`;
}

/** A copy of a spell with its amounts, durations and level changed. Range, area and components are the table's to judge. */
export function withMetamagic(power: Power, feats: readonly Metamagic[]): Power {
  const changed = (outcome: Outcome): Outcome => ({
    ...outcome,
    ...('amount' in outcome && { amount: strengthened(outcome.amount, feats) }),
    ...('rounds' in outcome && outcome.rounds && feats.includes('extend') && { rounds: `2 * (${outcome.rounds})` }),
  });
  const resolved = <Part extends Resolution>(part: Part): Part => ({
    ...part,
    outcomes: part.outcomes.map(changed),
    onSave: part.onSave?.map(changed),
  });
  const heightened = feats.filter((feat) => feat === 'heighten').length;
  return {
    ...resolved(power),
    cases: power.cases?.map(resolved),
    level: power.level === undefined ? undefined : power.level + heightened,
  };
}
