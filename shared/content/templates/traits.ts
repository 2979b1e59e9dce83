// What templates' traits are written with.
import type { Trait } from '../../model/content';
import { featuresFrom } from '../../model/feature-text';
import type { Defenses } from '../../model/modifier';
import { defending, modifying } from '../../model/passive-features';
import type { AbilityEntry } from '../monsters/abilities/ability';
import type { Params } from '../../model/feature';

export const qualities = (...names: string[]): Trait[] =>
  names.map((name) => ({ name, features: featuresFrom(name.toLowerCase()) }));

/** `amount` is a formula for their strength, in which `level` is the Hit Dice. */
export const defenses = (name: string, given: Defenses, amount?: string, from = 1): Trait => ({
  name,
  from,
  features: [defending(given, amount)],
});

export const racialSkills = (amount: number, skills: string): Trait => ({
  name: 'Racial skills',
  features: [modifying(skills.split(', ').map((skill) => ({ stat: 'skills', type: 'racial', amount, when: [skill] })))],
});

const DC = '10 + floor(level / 2) + cha';

/** A monster's ability as a trait. Its DC rests on Charisma, and on all of the creature's Hit Dice. */
export function traitOf(ability: AbilityEntry, figures?: Params): Trait {
  const { feature, powers = [] } = ability.grant(figures);
  const scaled = feature?.params?.dc === undefined ? feature : { ...feature, scaling: { dc: `{${DC}}` } };
  const parts = powers.map((power) => ({
    kind: 'power' as const,
    power: typeof power.save?.dc === 'number' ? { ...power, save: { ...power.save, dc: DC } } : power,
  }));
  return {
    name: ability.about.name,
    features: [...(scaled ? [scaled] : []), ...(parts.length > 0 ? [{ parts }] : [])],
  };
}
