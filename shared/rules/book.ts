import type { Book } from '../engine/compile';
import { afflictions } from './afflictions/afflictions';
import { building } from './building/chapter';
import { domainPowers } from './building/domain-powers';
import { monks } from './building/monk';
import { negativeLevels } from './drain/negative-levels';
import { arrivals } from './fight/arrivals';
import { surprise } from './fight/surprise';
import { effects } from './effects/chapter';
import { escapes } from './effects/escapes';
import { recurring } from './effects/recurring';
import { ammunition } from './gear/ammunition';
import { equipment } from './gear/chapter';
import { heldCharges } from './powers/held-charge';
import { counterspells } from './powers/readied-counterspell';
import { spellSlots } from './spells/chapter';
import { abilityLoss } from './injury/abilities';
import { damageDefenses } from './injury/damage-defenses';
import { dying } from './injury/dying';
import { healing } from './injury/healing';
import { life } from './injury/life';
import { massiveDamage } from './injury/massive-damage';
import { mist } from './injury/mist';
import { recovery } from './injury/recovery';
import { deathRecord } from './return/death-record';
import { combatChapters } from './manoeuvres/chapters';
import { powers } from './powers/chapter';
import { performing } from './powers/performing';
import { Stats } from './statistics/stats';

export const book: Book = {
  chapters: [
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
    // One chapter to a line.
  ],
  derive: (creature, rules) => new Stats(creature, rules),
};
