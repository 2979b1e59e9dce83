import type { FeatureDefinition } from '../features/definition';
import { combatFeatFeatures } from './feats/combat';

/** Every built-in feature. */
export const builtInFeatures: FeatureDefinition[] = [...combatFeatFeatures];
