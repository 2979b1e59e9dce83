import type { Ruleset } from '../engine/ruleset';
import type { Creature } from '../model/creature';
import type { Ability } from '../model/vocabulary';
import type { Stats } from '../rules/creature/statistics/stats';
import { isLike, Likeness } from './likeness';

/** It starts afresh beyond this many, so that memory stays flat. */
const MOST_KEPT = 3000;

/** A state is kept once it has come up this often. Most of those that drained scores lead to never do. */
const COMMON = 8;
const TALLIES = 1 << 16;

/** Equal for creatures that are alike, and seldom otherwise. */
function fingerprint(creature: Creature): number {
  const { abilityDamage, abilityDrain, ruleData } = creature;
  let print = mixed(mixed(creature.negativeLevels.length, creature.id), creature.life);
  for (const { name, source = '' } of creature.effects) print = mixed(mixed(print, name), source);
  for (const ability in abilityDamage) print = mixed(mixed(print, ability), abilityDamage[ability as Ability]);
  for (const ability in abilityDrain) print = mixed(print, abilityDrain[ability as Ability]);
  for (const rule in ruleData) for (const key in ruleData[rule]) print = mixed(print, ruleData[rule][key]);
  return print;
}

function mixed(print: number, value: unknown): number {
  const ends = typeof value === 'string' && value !== '' ? value.length + 7 * value.charCodeAt(value.length - 1) : 0;
  return (Math.imul(print, 1009) + (typeof value === 'number' ? value : ends)) & 0xfffffff;
}

/**
 * Statistics that outlive a fight. Thousands of fights put the same creatures in the same few states, such as blessed
 * and flat-footed, and each state's numbers are worked out once. Statistics that read a field which is not compared
 * above, such as `wounds`, throw `Uncompared`.
 */
export class StatsPool {
  private readonly kept = new Map<number, { likeness: Likeness; stats: Stats }[]>();
  /** How often states that are not kept have come up, by the end of their fingerprint. */
  private readonly met = new Uint8Array(TALLIES);
  private size = 0;

  constructor(private readonly rules: Ruleset) {}

  statsOf(creature: Creature): Stats {
    const print = fingerprint(creature);
    for (const { likeness, stats } of this.kept.get(print) ?? []) if (isLike(likeness, creature)) return stats;
    const likeness = new Likeness(creature);
    const stats = this.rules.derive(likeness as Creature, this.rules);
    if (!this.hasBecomeCommon(print)) return stats;
    if (++this.size > MOST_KEPT) {
      this.kept.clear();
      this.size = 0;
    }
    this.kept.set(print, [...(this.kept.get(print) ?? []), { likeness, stats }]);
    return stats;
  }

  private hasBecomeCommon(print: number): boolean {
    const tally = print % TALLIES;
    return (this.met[tally] = ((this.met[tally] ?? 0) + 1) % COMMON) === 0;
  }
}
