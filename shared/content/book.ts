import type { Book } from '../engine/compile';
import type { Chapter } from '../engine/house-rule';
import { featureCompiler } from '../features/compile';
import { partsChapter } from '../features/chapter';
import type { Counters } from '../features/values';
import { afflictions } from '../rules/resolution/afflictions/afflictions';
import { building } from './characters/chapter';
import { negativeLevels } from '../rules/downtime/drain/negative-levels';
import { arrivals } from '../rules/fight/arrivals';
import { surprise } from '../rules/fight/surprise';
import { areas } from '../rules/resolution/effects/areas';
import { effects } from '../rules/resolution/effects/chapter';
import { escapes } from '../rules/resolution/effects/escapes';
import { recurring } from '../rules/resolution/effects/recurring';
import { ammunition } from '../rules/character/gear/ammunition';
import { equipment } from '../rules/character/gear/chapter';
import { heldCharges } from '../rules/resolution/powers/held-charge';
import { counterspells } from '../rules/resolution/powers/readied-counterspell';
import { spellSlots } from '../rules/character/spells/chapter';
import { abilityLoss } from '../rules/creature/injury/abilities';
import { damageDefenses } from '../rules/creature/injury/damage-defenses';
import { dying } from '../rules/creature/injury/dying';
import { healing } from '../rules/creature/injury/healing';
import { life } from '../rules/creature/injury/life';
import { massiveDamage } from '../rules/creature/injury/massive-damage';
import { recovery } from '../rules/fight/recovery';
import { summons } from '../rules/fight/summons';
import { lastDay } from './spells/returning/last-day';
import { reincarnation } from './spells/returning/reincarnation';
import { combatChapters } from '../rules/resolution/manoeuvres/chapters';
import { powers } from '../rules/resolution/powers/chapter';
import { performing } from '../rules/resolution/powers/performing';
import { Stats } from '../rules/creature/statistics/stats';
import { thresholds } from '../rules/creature/injury/thresholds';
import { buildDecisions } from '../rules/character/building/decisions';
import { experience } from '../rules/character/experience/decisions';
import { resting } from '../rules/downtime/rest/decisions';
import { weariness } from '../rules/downtime/travel/hardship';
import { returning } from '../rules/downtime/return/return-to-life';
import { characterClasses } from './classes/chapter';
import { companions } from './companions/chapter';
import { items } from './items/chapter';
import { treasure } from './treasure/chapter';
import { hazardScripts } from './traps/hazards';
import { privation } from '../rules/resolution/hazards/privation';
import { traps } from '../rules/resolution/hazards/springing';
import { builtInFeatures } from './features';
import { casting } from './spells/casting';
import { spellCode } from './spells/schools';
import { spellCosts } from '../rules/character/spells/costs';
import { polymorph } from './spells/polymorph';
import { remedyRules } from './spells/remedy-rules';
import { templateRules } from './templates/chapter';
import { monsterRules } from './monsters/chapter';
import { psionics } from './psionics/chapter';

const chapters: Chapter[] = [
  surprise,
  arrivals,
  summons,
  ...combatChapters,
  thresholds,
  life,
  dying,
  damageDefenses,
  massiveDamage,
  healing,
  abilityLoss,
  negativeLevels,
  recovery,
  afflictions,
  lastDay,
  reincarnation,
  returning,
  resting,
  weariness,
  experience,
  recurring,
  effects,
  escapes,
  areas,
  remedyRules,
  powers,
  performing,
  building,
  templateRules,
  monsterRules,
  polymorph,
  characterClasses,
  companions,
  buildDecisions,
  equipment,
  ammunition,
  items,
  treasure,
  traps,
  privation,
  hazardScripts,
  casting,
  spellCode,
  spellCosts,
  ...psionics,
  heldCharges,
  counterspells,
  spellSlots,
];

/** The book's rules and its features. `counters` are those that the campaign's own rules keep. */
export const bookWith = (counters: Counters): Book => ({
  chapters: [...chapters, partsChapter(counters)],
  derive: (creature, rules) => new Stats(creature, rules),
  compileFeatures: featureCompiler(builtInFeatures, counters),
});
