import { mapAmounts } from '../../model/passive-features';
import type { EffectRecipe, Outcome, Power, Resolution } from '../../model/power';
import { metamagicFeats } from '../../model/vocabulary';
import { sentenceCase } from '../../model/words';

/** The slot levels that each feat adds. Heighten Spell adds one each time that it is applied. */
// prettier-ignore
export const metamagicLevels = { empower: 2, enlarge: 1, extend: 1, heighten: 1, maximize: 3, quicken: 4, silent: 1, still: 1, widen: 3 };
export type Metamagic = keyof typeof metamagicLevels;

// prettier-ignore
const participles: Record<Metamagic, string> = {
  empower: 'empowered', enlarge: 'enlarged', extend: 'extended', heighten: 'heightened', maximize: 'maximized',
  quicken: 'quickened', silent: 'silent', still: 'stilled', widen: 'widened',
};
const WORD =
  /\b(?:(empower|enlarge|extend|heighten|maximi[sz]e|quicken|widen)e?d|(still)(?:ed)?|(silen)(?:t(?! image$)|ced))\b/gi;

export const levelsAdded = (feats: readonly Metamagic[]): number =>
  feats.reduce((sum, feat) => sum + metamagicLevels[feat], 0);

/** Takes "Empowered fireball" or "fireball (empowered)" apart. */
export function readMetamagic(typed: string): { name: string; feats: Metamagic[] } {
  const stems = Array.from(typed.matchAll(WORD), ([word]) => word.slice(0, 5).toLowerCase());
  const name = typed.replace(WORD, '').replace(/\([\s,]*\)|^[\s,]+|[\s,]+$/g, '');
  const feats = metamagicFeats.filter((feat) => stems.includes(feat.slice(0, 5)));
  return { name: feats.length > 0 ? name.trim() : typed, feats };
}

export const metamagicName = (name: string, feats: readonly Metamagic[]): string =>
  feats.length === 0
    ? name
    : sentenceCase([...new Set(feats.map((feat) => participles[feat])), name.toLowerCase()].join(' '));

/** The feats among a casting's switches. That of Heighten Spell counts the levels. */
export function metamagicIn(switches: Readonly<Record<string, number>>): Metamagic[] {
  if (Object.keys(switches).length === 0) return [];
  return metamagicFeats.flatMap((feat) =>
    Array<Metamagic>(Math.min(switches[feat] ?? 0, feat === 'heighten' ? 9 : 1)).fill(feat),
  );
}

const DIE = /([\d)]\s*)?(?<![a-z_])d(\d+)/gi;
/** What each feat makes of dice, written so that the dice can be read back. */
const MAXIMIZED = / \* max\(1, (\d+)\)/g;
const EMPOWERED = /floor\(\((.*)\) \* 3 \/ 2\)/;

/** A spell that is both gets its maximum, and half of what the dice show, even if it was prepared with only one. */
function strengthened(amount: string, feats: readonly Metamagic[]): string {
  const rolled = amount.replace(MAXIMIZED, 'd$1');
  if (rolled !== amount) return feats.includes('empower') ? strengthened(rolled, ['empower', 'maximize']) : amount;
  if (feats.includes('maximize') && EMPOWERED.test(amount))
    return amount.replace(EMPOWERED, (_, plain: string) => `(${strengthened(plain, ['empower', 'maximize'])})`);
  // A penalty grows away from zero.
  if (/^-(\(|\d*d\d+$)/.test(amount)) return `-(${strengthened(amount.slice(1), feats)})`;
  // The most that a spell can make, such as eight mirror images, stays the most.
  const [, capped, cap] = /^min\((.*), (\d+)\)$/.exec(amount) ?? [];
  if (capped) return `min(${strengthened(capped, feats)}, ${cap})`;
  const most = amount.replace(DIE, (_, count: string | undefined, sides: string) => `${count ?? 1} * max(1, ${sides})`);
  if (most === amount) return amount;
  if (!feats.includes('empower')) return feats.includes('maximize') ? most : amount;
  return feats.includes('maximize') ? `${most} + floor((${amount}) / 2)` : `floor((${amount}) * 3 / 2)`;
}

/** A copy of a spell with its amounts, durations, level and action changed. Range and area are the table's to judge. */
export function withMetamagic(power: Power, feats: readonly Metamagic[]): Power {
  const stronger = <Part extends object>(part: Part): Part =>
    'amount' in part && typeof part.amount === 'string' ? { ...part, amount: strengthened(part.amount, feats) } : part;
  const recipe = ({ features, points, eachTurn, ...effect }: EffectRecipe): EffectRecipe => ({
    ...effect,
    ...(points && { points: strengthened(points, feats) }),
    ...(features && { features: mapAmounts(features, (amount) => strengthened(amount, feats)) }),
    ...(eachTurn && { eachTurn: { ...eachTurn, outcomes: eachTurn.outcomes.map(stronger) } }),
  });
  const longer = (rounds: string) => (feats.includes('extend') ? `2 * (${rounds})` : rounds);
  const changed = (outcome: Outcome): Outcome => ({
    ...stronger(outcome),
    ...('effect' in outcome && { effect: recipe(outcome.effect) }),
    ...('rounds' in outcome && outcome.rounds && { rounds: longer(strengthened(outcome.rounds, feats)) }),
  });
  const resolved = <Part extends Resolution>(part: Part): Part => ({
    ...part,
    outcomes: part.outcomes.map(changed),
    onSave: part.onSave?.map(changed),
  });
  const { persists } = power;
  const heightened = feats.filter((feat) => feat === 'heighten').length;
  return {
    ...resolved(power),
    cases: power.cases?.map(resolved),
    persists: persists && { ...persists, rounds: longer(persists.rounds), cases: persists.cases?.map(resolved) },
    versions: power.versions?.map((each) => ({ ...each, outcomes: each.outcomes.map(changed) })),
    level: power.level === undefined ? undefined : power.level + heightened,
    tags: [...(power.tags ?? []), ...feats.filter((feat) => feat === 'still' || feat === 'silent')],
    ...(feats.includes('quicken') && { action: 'free' }),
  };
}
