import type { FeatureDefinition } from '../features/definition';
import { classFeatures } from './classes/features';
import { combatStates } from './combat-states';
import { combatFeats } from './feats/combat';
import { combatMonsterFeatures } from './monsters/combat-features';
import { survivalFeatures } from './monsters/survival';
import { combatSpellFeatures } from './spells/combat-features';

/** Every built-in feature. */
export const builtInFeatures: FeatureDefinition[] = [
  ...classFeatures,
  ...combatFeats.map(({ feature }) => feature),
  ...combatMonsterFeatures,
  ...combatSpellFeatures,
  ...combatStates,
  ...survivalFeatures,
];
