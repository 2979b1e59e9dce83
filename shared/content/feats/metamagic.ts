import { mapValues, union, without } from 'es-toolkit';
import { mapOutcomes } from '../../model/map-outcomes';
import { mapAmounts } from '../../model/passive-features';
import type { EffectRecipe, Power } from '../../model/power';
import { spellComponents } from '../../model/power-extent';
import { metamagicFeats } from '../../model/vocabulary';
import { sentenceCase } from '../../model/words';
import type { AttackSwitch } from '../../rules/points/attacks';
import type { MetamagicFeat } from '../../rules/points/powers';

export type Metamagic = MetamagicFeat['id'];
type Entry = Omit<MetamagicFeat, 'id' | 'name' | 'apply'> & { alter?: (power: Power) => Power };

const entries: Record<Metamagic, Entry> = {
  empower: { adjective: 'empowered', levels: 2, alter: (power) => withDice(power, 'empower') },
  enlarge: { adjective: 'enlarged', levels: 1, alter: farther },
  extend: { adjective: 'extended', levels: 1, alter: longer },
  heighten: { adjective: 'heightened', levels: 1, most: 9, alter: higher },
  maximize: { adjective: 'maximized', levels: 3, alter: (power) => withDice(power, 'maximize') },
  quicken: { adjective: 'quickened', levels: 4, action: 'free' },
  silent: { adjective: 'silent', levels: 1, removes: 'verbal' },
  still: { adjective: 'stilled', levels: 1, removes: 'somatic' },
  widen: { adjective: 'widened', levels: 3, alter: wider },
};

export const metamagic = mapValues(entries, ({ alter = (power: Power) => power, ...entry }, id): MetamagicFeat => ({
  ...entry,
  id,
  name: `${sentenceCase(id)} Spell`,
  apply: (power) =>
    !entry.most && power.metamagic?.includes(id)
      ? power
      : {
          ...alter(power),
          ...(entry.action && { action: entry.action }),
          ...(entry.removes && { components: without(power.components ?? spellComponents, entry.removes) }),
          metamagic: union(power.metamagic ?? [], [id]),
        },
}));

export const withMetamagic = (power: Power, feats: readonly Metamagic[]): Power =>
  feats.reduce((altered, feat) => metamagic[feat].apply(altered), power);

export const metamagicSwitches: AttackSwitch[] = Object.values(metamagic).map(({ id, levels, most }) =>
  most ? { id, label: `${sentenceCase(id)} by`, most } : { id, label: `${sentenceCase(id)} +${levels}` },
);

const WORD =
  /\b(?:(empower|enlarge|extend|heighten|maximi[sz]e|quicken|widen)e?d|(still)(?:ed)?|(silen)(?:t(?! image$)|ced))\b/gi;

export const levelsAdded = (feats: readonly Metamagic[]): number =>
  feats.reduce((sum, feat) => sum + metamagic[feat].levels, 0);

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
    : sentenceCase([...new Set(feats.map((feat) => metamagic[feat].adjective)), name.toLowerCase()].join(' '));

/** The feats among a casting's switches. That of Heighten Spell counts the levels. */
export function metamagicIn(switches: Readonly<Record<string, number>>): Metamagic[] {
  if (Object.keys(switches).length === 0) return [];
  return metamagicFeats.flatMap((feat) =>
    Array<Metamagic>(Math.min(switches[feat] ?? 0, metamagic[feat].most ?? 1)).fill(feat),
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

function withDice(power: Power, feat: 'empower' | 'maximize'): Power {
  const strong = (amount: string) => strengthened(amount, [feat]);
  const stronger = <Part extends object>(part: Part): Part =>
    'amount' in part && typeof part.amount === 'string' ? { ...part, amount: strong(part.amount) } : part;
  const recipe = (effect: EffectRecipe): EffectRecipe => {
    const { features, points, eachTurn } = effect;
    return {
      ...effect,
      ...(points && { points: strong(points) }),
      ...(features && { features: mapAmounts(features, strong) }),
      ...(eachTurn && { eachTurn: { ...eachTurn, outcomes: eachTurn.outcomes.map(stronger) } }),
    };
  };
  return mapOutcomes(power, (outcome) => ({
    ...stronger(outcome),
    ...(outcome.kind === 'summon' && {
      options: outcome.options.map((option) => (option.count ? { ...option, count: strong(option.count) } : option)),
    }),
    ...('effect' in outcome && { effect: recipe(outcome.effect) }),
    ...('rounds' in outcome && outcome.rounds && { rounds: strong(outcome.rounds) }),
  }));
}

/** A spell that is kept up by concentration gains nothing. */
export function longer(power: Power): Power {
  if (power.duration?.concentration) return power;
  const doubled = <Part extends object>(part: Part): Part =>
    'rounds' in part && part.rounds ? { ...part, rounds: `2 * (${part.rounds})` } : part;
  const { persists, duration, again, ...extended } = mapOutcomes(power, doubled);
  return {
    ...extended,
    ...(persists && { persists: doubled(persists) }),
    ...(duration && { duration: doubled(duration) }),
    ...(again && { again: doubled(again) }),
  };
}

function higher(power: Power): Power {
  return power.level === undefined ? power : { ...power, level: power.level + 1 };
}

/** Only a range of close, medium or long grows. */
function farther(power: Power): Power {
  const enlarged: Record<string, string> = { close: '50 + 5 * cl', medium: '200 + 20 * cl', long: '800 + 80 * cl' };
  const feet = typeof power.range === 'string' && enlarged[power.range];
  return feet ? { ...power, range: { feet } } : power;
}

/** Only a burst, an emanation, a line or a spread grows. */
function wider(power: Power): Power {
  const { area } = power;
  if (typeof area?.feet !== 'number' || area.count || !['radius', 'cone', 'line', 'cube'].includes(area.shape))
    return power;
  const feet = 2 * area.feet;
  // A cone or a line starts at the caster, so its length is the spell's range.
  return {
    ...power,
    area: { ...area, feet },
    ...((area.shape === 'cone' || area.shape === 'line') && { range: { feet } }),
  };
}
