import type { FeatureDefinition } from '../../features/definition';
import { flagged } from '../../model/flags';
import { monsterAbilities } from './abilities';
import { abilityStates } from './abilities/states';
import { subtypeFeatures } from './abilities/subtypes';
import { mistFeature } from './mist';

export const monsterFeatures: FeatureDefinition[] = [
  ...monsterAbilities.flatMap(({ feature }) => feature ?? []),
  ...abilityStates,
  ...subtypeFeatures,
  mistFeature,
  { id: 'stability', name: 'Stability', aliases: ['subtype:dwarf'], bodily: 'quality', parts: flagged('stable') },
  { id: 'two-legs', name: 'Two legs', parts: flagged('two-legged') },
];
