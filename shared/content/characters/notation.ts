import type { Trait } from '../../model/content';
import { featuresFrom } from '../../model/feature-text';
import type { BonusType, Modifiable } from '../../model/vocabulary';

type Modifiers = NonNullable<Trait['modifiers']>;

export const words = (list: string): string[] => list.split(', ');

export const plus = (amount: number | string, stat: Modifiable, type?: BonusType, ...when: string[]): Modifiers => [
  { stat, amount, ...(type && { type }), ...(when.length > 0 && { when }) },
];

/** The same bonus on each of some skills. */
export const skilled = (amount: number | string, skills: string, type?: BonusType, ...when: string[]): Modifiers =>
  words(skills).flatMap((skill) => plus(amount, 'skills', type, skill, ...when));

/** A trait that is only a quality by its own name. */
export const quality = (name: string, from = 1, more: Partial<Trait> = {}): Trait => ({
  name,
  from,
  features: featuresFrom(name.toLowerCase()),
  ...more,
});

export const giving = (name: string, from: number, ...modifiers: Modifiers[]): Trait => ({
  name,
  from,
  modifiers: modifiers.flat(),
});

export const immune = (name: string, from: number, ...immunities: string[]): Trait => ({
  name,
  from,
  defenses: { immunities },
});
