import type { Trait } from '../../model/content';
import { featureFrom } from '../../model/feature-text';
import type { Part } from '../../model/part';
import { defending, mapModifiers, modifying, type ModifierRecipe } from '../../model/passive-features';
import type { BonusType, Modifiable } from '../../model/vocabulary';

type Modifiers = ModifierRecipe[];

export const words = (list: string): string[] => list.split(', ');

export const plus = (amount: number | string, stat: Modifiable, type?: BonusType, ...when: string[]): Modifiers => [
  { stat, amount, ...(type && { type }), ...(when.length > 0 && { when }) },
];

/** The same bonus on each of some skills. */
export const skilled = (amount: number | string, skills: string, type?: BonusType, ...when: string[]): Modifiers =>
  words(skills).flatMap((skill) => plus(amount, 'skills', type, skill, ...when));

/** A trait that is the built-in feature of its name, if there is one, with any parts of its own. */
export const quality = (
  name: string,
  from = 1,
  { parts, ...more }: Partial<Trait> & { parts?: Part[] } = {},
): Trait => ({
  name,
  from,
  // A stored sheet declares each bonus under the trait's name, by which it is counted once.
  features: mapModifiers([{ ...featureFrom(name.toLowerCase()), ...(parts && { parts }) }], (modifier) => ({
    label: name,
    ...modifier,
  })),
  ...more,
});

export const giving = (name: string, from: number, ...modifiers: Modifiers[]): Trait => ({
  name,
  from,
  features: [modifying(modifiers.flat())],
});

export const immune = (name: string, from: number, ...immunities: string[]): Trait => ({
  name,
  from,
  features: [defending({ immunities })],
});

export const madeOf = (name: string, from: number, ...parts: Part[]): Trait => ({ name, from, features: [{ parts }] });

export const reduction = (amount: string, ...bypass: string[][]): Part => ({
  kind: 'defense',
  defenses: { reduction: [{ amount: 0, bypass }] },
  amount,
});

export const spellResistance = (amount: string): Part => ({
  kind: 'defense',
  defenses: { spellResistance: 0 },
  amount,
});
