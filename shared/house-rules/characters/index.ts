import { approvedSources } from './approved-sources';
import { classChanges } from './class-changes';
import { customRaces } from './custom-races';
import { epicAdvancement } from './epic-advancement';
import { exaggeratedAbilities } from './exaggerated-abilities';
import { extraClassSkills } from './extra-class-skills';
import { extraSkillPoints } from './extra-skill-points';
import { flatPointBuy } from './flat-point-buy';
import { flatXp } from './flat-xp';
import { freeMulticlassing } from './free-multiclassing';
import { growingSynergy } from './growing-synergy';
import { hpBestOfTwo } from './hp-best-of-two';
import { hpHeroicStart } from './hp-heroic-start';
import { hpRerollLow } from './hp-reroll-low';
import { hpTwoThirds } from './hp-two-thirds';
import { looseAlignment } from './loose-alignment';
import { observation } from './observation';
import { openFeatSlots } from './open-feat-slots';
import { openSkills } from './open-skills';
import { pointBuy } from './point-buy';
import { pooledBab } from './pooled-bab';
import { pooledSaves } from './pooled-saves';
import { requiredBackground } from './required-background';
import { roleplayPoints } from './roleplay-points';
import { situationalSkills } from './situational-skills';
import { stackingFeats } from './stacking-feats';
import { weightedSwimming } from './weighted-swimming';

export const charactersRules = [
  pointBuy,
  flatPointBuy,
  exaggeratedAbilities,
  customRaces,
  classChanges,
  hpBestOfTwo,
  hpTwoThirds,
  hpRerollLow,
  hpHeroicStart,
  pooledBab,
  pooledSaves,
  extraSkillPoints,
  extraClassSkills,
  openSkills,
  observation,
  growingSynergy,
  situationalSkills,
  weightedSwimming,
  stackingFeats,
  openFeatSlots,
  freeMulticlassing,
  epicAdvancement,
  flatXp,
  roleplayPoints,
  requiredBackground,
  approvedSources,
  looseAlignment,
];
