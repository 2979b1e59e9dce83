import { mapValues } from 'es-toolkit';
import type { Feature, Params } from '../../model/feature';
import { modifying, type ModifierRecipe } from '../../model/passive-features';
import type { Area, EffectRecipe, Outcome, Power, SummonOption } from '../../model/power';
import type { BonusType, ConditionId, DamageType, Modifiable } from '../../model/vocabulary';

/** The few words that the spell tables are written in. */

type Of<Kind extends Outcome['kind']> = Extract<Outcome, { kind: Kind }>;
type Modifiers = ModifierRecipe[];
export type Details = Omit<Power, 'key' | 'name' | 'outcomes'>;

export const keyOf = (name: string): string =>
  name
    .toLowerCase()
    .replace(/['’]/g, '')
    .match(/[\p{L}\d]+/gu)
    ?.join('-') ?? '';

/** In a spell's entry, its own duration. */
export const DURATION = 'duration';
export const ROUNDS = 'cl';
export const MINUTES = '10 * cl';
export const TEN_MINUTES = '100 * cl';
export const HOURS = '600 * cl';
export const DAYS = '14400 * cl';

/** `note` is such as `burst`, `spread` or `emanation`. */
export const radius = (feet: number | string, note?: string): Area => ({
  shape: 'radius',
  feet,
  ...(note && { note }),
});
export const cone = (feet: number): Area => ({ shape: 'cone', feet });
export const line = (feet: number): Area => ({ shape: 'line', feet });

export const negates = (kind: 'fort' | 'ref' | 'will') => ({ kind });
export const half = (kind: 'fort' | 'ref' | 'will') => ({ kind, half: true });

export const damage = (
  amount: string,
  type: DamageType = 'untyped',
  more: Partial<Of<'damage'>> = {},
): Of<'damage'> => ({
  kind: 'damage',
  amount,
  type,
  ...more,
});
export const heal = (amount: string): Of<'heal'> => ({ kind: 'heal', amount });
export const temporaryHp = (amount: string, rounds: string): Outcome => ({ kind: 'temporary-hp', amount, rounds });
/** Without `rounds` it lasts until removed. */
export const condition = (id: ConditionId, rounds?: string): Of<'condition'> => ({
  kind: 'condition',
  condition: id,
  ...(rounds && { rounds }),
});
export const remove = (...what: string[]): Outcome => ({ kind: 'remove', what });
export const cue = (text: string): Of<'cue'> => ({ kind: 'cue', text });
export const death: Outcome = { kind: 'death' };

/** Runs the code that an entry gives under this id. */
export const script = (id: string, params?: Params): Of<'script'> => ({
  kind: 'script',
  script: id,
  ...(params && { params }),
});
export const summon = (options: SummonOption[], rounds?: string, more?: { stays: true }): Outcome => ({
  kind: 'summon',
  options,
  ...(rounds && { rounds }),
  ...more,
});

/** A built-in feature for an effect. The `formulas` become its parameters as the effect is made. */
export const feature = (id: string, formulas?: Record<string, string>, params?: Params): Feature => ({
  id,
  ...(formulas && { scaling: mapValues(formulas, (formula) => `{${formula}}`) }),
  ...(params && { params }),
});

/** One modifier to each of the statistics. */
export const bonus = (amount: number | string, type: BonusType, ...stats: Modifiable[]): Modifiers =>
  stats.map((stat) => ({ stat, amount, type }));
export const penalty = (amount: number | string, ...stats: Modifiable[]): Modifiers =>
  bonus(amount, 'untyped', ...stats);
export const only = (when: string | string[], modifiers: Modifiers): Modifiers =>
  modifiers.map((modifier) => ({ ...modifier, when: [when].flat() }));

/** An effect that takes the name of its power, unless it is given one. With no `rounds` it lasts until removed. */
export const lasting = (rounds: string | null, traits: Modifiers | Partial<EffectRecipe>): Outcome => ({
  kind: 'effect',
  effect: { key: '', name: '', ...(Array.isArray(traits) ? { features: [modifying(traits)] } : traits) },
  ...(rounds && { rounds }),
});

/** Gives each effect that has no name the power's, and its summary. */
export const titled = (name: string, summary: string, outcomes: Outcome[]): Outcome[] =>
  outcomes.map((outcome): Outcome => {
    if (outcome.kind === 'save') {
      const { outcomes: failed, onSave } = outcome;
      const branches = {
        outcomes: titled(name, summary, failed),
        ...(onSave && { onSave: titled(name, summary, onSave) }),
      };
      return { ...outcome, ...branches } as Outcome;
    }
    if (outcome.kind !== 'effect') return outcome;
    const own = outcome.effect.name || name;
    return { ...outcome, effect: { summary, ...outcome.effect, name: own, key: outcome.effect.key || keyOf(own) } };
  });

export function power(name: string, summary: string, details: Details, ...outcomes: Outcome[]): Power {
  const title = (list: Outcome[]) => titled(name, summary, list);
  const { onSave, cases } = details;
  return {
    key: keyOf(name),
    name,
    summary,
    ...details,
    outcomes: title(outcomes),
    ...(onSave && { onSave: title(onSave) }),
    ...(cases && { cases: cases.map((each) => ({ ...each, outcomes: title(each.outcomes) })) }),
  };
}
