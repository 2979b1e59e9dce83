import type { Book } from '../engine/compile';
import type { Chapter } from '../engine/house-rule';
import { featureCompiler } from '../features/compile';
import { eventTimers } from '../features/events';
import type { Counters } from '../features/values';
import { afflictions } from '../rules/afflictions/afflictions';
import { building } from '../rules/building/chapter';
import { domainPowers } from '../rules/building/domain-powers';
import { monks } from '../rules/building/monk';
import { negativeLevels } from '../rules/drain/negative-levels';
import { arrivals } from '../rules/fight/arrivals';
import { surprise } from '../rules/fight/surprise';
import { effects } from '../rules/effects/chapter';
import { escapes } from '../rules/effects/escapes';
import { recurring } from '../rules/effects/recurring';
import { ammunition } from '../rules/gear/ammunition';
import { equipment } from '../rules/gear/chapter';
import { heldCharges } from '../rules/powers/held-charge';
import { counterspells } from '../rules/powers/readied-counterspell';
import { spellSlots } from '../rules/spells/chapter';
import { abilityLoss } from '../rules/injury/abilities';
import { damageDefenses } from '../rules/injury/damage-defenses';
import { dying } from '../rules/injury/dying';
import { healing } from '../rules/injury/healing';
import { life } from '../rules/injury/life';
import { massiveDamage } from '../rules/injury/massive-damage';
import { mist } from '../rules/injury/mist';
import { recovery } from '../rules/injury/recovery';
import { deathRecord } from '../rules/return/death-record';
import { combatChapters } from '../rules/manoeuvres/chapters';
import { powers } from '../rules/powers/chapter';
import { performing } from '../rules/powers/performing';
import { Stats } from '../rules/statistics/stats';
import { builtInFeatures } from './features';

const chapters: Chapter[] = [
  surprise,
  arrivals,
  ...combatChapters,
  life,
  mist,
  dying,
  damageDefenses,
  massiveDamage,
  healing,
  abilityLoss,
  negativeLevels,
  recovery,
  afflictions,
  deathRecord,
  recurring,
  effects,
  escapes,
  powers,
  performing,
  building,
  monks,
  domainPowers,
  equipment,
  ammunition,
  heldCharges,
  counterspells,
  spellSlots,
  { timers: eventTimers },
];

/** The book's rules and its features. `counters` are those that the campaign's own rules keep. */
export const bookWith = (counters: Counters): Book => ({
  chapters,
  derive: (creature, rules) => new Stats(creature, rules),
  compileFeatures: featureCompiler(builtInFeatures, counters),
});
