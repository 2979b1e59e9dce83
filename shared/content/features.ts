import type { FeatureDefinition } from '../features/definition';
import { combatFeatFeatures } from './feats/combat';
import { survivalFeatures } from './monsters/survival';

/** Every built-in feature. */
export const builtInFeatures: FeatureDefinition[] = [...combatFeatFeatures, ...survivalFeatures];
