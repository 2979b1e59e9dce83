import type { FeatureDefinition } from '../../features/definition';
import { featureId } from '../../model/feature-text';
import { followUpAttackFeatures } from './follow-up-attacks';
import { mistFeature } from './mist';

/** They change no roll by themselves, but come and go with a body. */
const ofTheBody = (bodily: FeatureDefinition['bodily'], ...names: string[]) =>
  names.map((name): FeatureDefinition => ({ id: featureId(name), name, bodily }));

export const monsterFeatures: FeatureDefinition[] = [
  ...followUpAttackFeatures,
  mistFeature,
  ...ofTheBody('attack', 'Rake'),
  ...ofTheBody('quality', 'Blindsense', 'Darkvision', 'Low-light vision', 'Scent', 'Tremorsense'),
];
