// Features that only give modifiers or defences, as most effects' do: how they are written, and read back.
import { mapValues } from 'es-toolkit';
import type { Feature } from './feature';
import type { Defenses } from './modifier';
import type { Part, PartOf } from './part';

/** Its amount may be a formula. */
export type ModifierRecipe = PartOf<'modifier'>['modifier'];

export const modifierParts = (modifiers: readonly ModifierRecipe[] = []): Part[] =>
  modifiers.map((modifier) => ({ kind: 'modifier', modifier }));

export const modifying = (modifiers: readonly ModifierRecipe[]): Feature => ({ parts: modifierParts(modifiers) });

/** `amount` is a formula for the strength of the defences. */
export const defending = (defenses: Defenses, amount?: string): Feature => ({
  parts: [{ kind: 'defense', defenses, ...(amount && { amount }) }],
});

/** Whether it is as `modifying` makes it, so that writing its modifiers afresh loses nothing. */
export const isBareModifiers = ({ parts, ...rest }: Feature): boolean =>
  Object.keys(rest).length === 0 && !!parts?.every((part) => part.kind === 'modifier' && !part.condition);

export const modifiersIn = (features: readonly Feature[] = []): ModifierRecipe[] =>
  features.flatMap(({ parts = [] }) => parts.flatMap((part) => (part.kind === 'modifier' ? part.modifier : [])));

export const defensesIn = (features: readonly Feature[] = []): Defenses[] =>
  features.flatMap(({ parts = [] }) => parts.flatMap((part) => (part.kind === 'defense' ? part.defenses : [])));

/** A copy with each modifier changed, or left out where `change` gives an empty list. */
export const mapModifiers = (
  features: readonly Feature[] = [],
  change: (modifier: ModifierRecipe) => ModifierRecipe | [],
): Feature[] =>
  features.map((feature) => {
    const parts = feature.parts?.flatMap((part): Part[] =>
      part.kind === 'modifier' ? [change(part.modifier)].flat().map((modifier) => ({ ...part, modifier })) : [part],
    );
    return parts ? { ...feature, parts } : feature;
  });

/** The features with every modifier taken out. */
export const withoutModifiers = (features: readonly Feature[] = []): Feature[] =>
  features.flatMap((feature) => {
    if (!feature.parts) return feature;
    const parts = feature.parts.filter(({ kind }) => kind !== 'modifier');
    return parts.length > 0 || feature.id ? { ...feature, parts } : [];
  });

export const withModifiers = (features: readonly Feature[] | undefined, modifiers: ModifierRecipe[]): Feature[] => [
  ...withoutModifiers(features),
  ...(modifiers.length > 0 ? [modifying(modifiers)] : []),
];

/** The defences with each resistance, damage reduction and spell resistance at this amount. */
export const atStrength = ({ resistances, reduction, ...rest }: Defenses, amount: number): Defenses => ({
  ...rest,
  ...(resistances && { resistances: mapValues(resistances, () => amount) }),
  ...(reduction && { reduction: reduction.map((each) => ({ ...each, amount })) }),
  ...(rest.spellResistance !== undefined && { spellResistance: amount }),
});

/** The features with the formula behind each modifier and defence passed through `change`. */
export const mapAmounts = (features: readonly Feature[], change: (formula: string) => string | number): Feature[] =>
  features.map((feature) => {
    const parts = feature.parts?.map((part) => {
      if (part.kind === 'modifier' && typeof part.modifier.amount === 'string')
        return { ...part, modifier: { ...part.modifier, amount: change(part.modifier.amount) } };
      if (part.kind !== 'defense' || part.amount === undefined) return part;
      const { amount: formula, ...plain } = part;
      const amount = change(formula);
      if (typeof amount === 'string') return { ...plain, amount };
      return { ...plain, defenses: atStrength(part.defenses, Math.max(0, amount)) };
    });
    return parts ? { ...feature, parts } : feature;
  });
