import type { FeatureDefinition } from '../features/definition';
import { classFeatures } from './classes/features';
import { combatStates } from './combat-states';
import { companionFeatures } from './companions/sharing';
import { featFeatures } from './feats';
import { itemFeatures } from './items/features';

import { monsterFeatures } from './monsters/features';
import { naturalWeaponFeatures } from './monsters/natural-weapons';
import { survivalFeatures } from './monsters/survival';
import { racialFeatures } from './races/features';
import { combatSpellFeatures } from './spells/combat-features';
import { everySpeed } from './spells/every-speed';
import { weaponSpellFeatures } from './spells/weapon-spell-features';
import { spellFeatures } from './spells/schools';
import { castingStates } from './spells/casting';
import { psionicFeatures } from './psionics/chapter';

/** Every built-in feature. */
export const builtInFeatures: FeatureDefinition[] = [
  ...castingStates,
  ...classFeatures,
  ...featFeatures,

  ...combatSpellFeatures,
  ...combatStates,
  ...companionFeatures,
  everySpeed,
  ...monsterFeatures,
  ...naturalWeaponFeatures,
  ...psionicFeatures,
  ...racialFeatures,
  ...spellFeatures,
  ...survivalFeatures,
  ...itemFeatures,
  ...weaponSpellFeatures,
];
