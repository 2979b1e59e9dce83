import { empoweredPreparation } from './empowered-preparation';
import { gradedShields } from './graded-shields';
import { groupWealth } from './group-wealth';
import { helmets } from './helmets';
import { jointCrafting } from './joint-crafting';
import { masterworkArmorDex } from './masterwork-armor-dex';
import { revisedHarm } from './revised-harm';
import { revisedHaste } from './revised-haste';
import { sorcererBonusKnown } from './sorcerer-bonus-known';
import { specialComponents } from './special-components';
import { spellSwap } from './spell-swap';
import { starterKit } from './starter-kit';
import { stepwiseIdentify } from './stepwise-identify';
import { stridingBoots } from './striding-boots';
import { wizardFreeCasting } from './wizard-free-casting';

export const gearRules = [
  gradedShields,
  helmets,
  masterworkArmorDex,
  starterKit,
  groupWealth,
  stridingBoots,
  revisedHaste,
  revisedHarm,
  stepwiseIdentify,
  specialComponents,
  jointCrafting,
  spellSwap,
  empoweredPreparation,
  wizardFreeCasting,
  sorcererBonusKnown,
];
