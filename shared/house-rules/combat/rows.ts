import type { Outcome, EffectRecipe } from '../../model/power';
import type { ConditionId } from '../../model/vocabulary';

/** Without `rounds` it lasts until removed. */
export const inflict = (condition: ConditionId, rounds?: string): Outcome[] => [
  { kind: 'condition', condition, ...(rounds && { rounds }) },
];

export const lasting = (effect: EffectRecipe, rounds?: string): Outcome[] => [
  { kind: 'effect', effect, ...(rounds && { rounds }) },
];
