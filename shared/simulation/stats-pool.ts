import type { Ruleset } from '../engine/ruleset';
import type { Creature, Effect, NegativeLevel } from '../model/creature';
import type { Ability } from '../model/vocabulary';
import type { Stats } from '../rules/statistics/stats';
import { copy } from './copy';

/** It starts afresh beyond this many, so that memory stays flat. */
const MOST_KEPT = 3000;

type Fields = Record<string, unknown>;

function pairOff<Item>(ones: Item[], others: Item[], alike: (one: Item, other: Item) => boolean): boolean {
  if (ones.length !== others.length) return false;
  for (let index = 0; index < ones.length; index++)
    if (!alike(ones[index] as Item, others[index] as Item)) return false;
  return true;
}

/** Deep equality of plain data, but for the fields that are `ignored` at the top. */
function equal(one: unknown, other: unknown, ignored?: ReadonlySet<string>): boolean {
  if (one === other) return true;
  if (typeof one !== 'object' || typeof other !== 'object' || !one || !other) return false;
  if (Array.isArray(one)) return Array.isArray(other) && pairOff(one, other, equal);
  let unmatched = 0;
  for (const key in one) {
    const mine = (one as Fields)[key];
    const theirs = (other as Fields)[key];
    if (mine !== theirs && !ignored?.has(key) && !equal(mine, theirs)) return false;
    if (mine !== undefined) unmatched++;
  }
  for (const key in other) if ((other as Fields)[key] !== undefined) unmatched--;
  return unmatched === 0;
}

/** Statistics read what an effect does, and not when it ends or how much of it is left. */
const passing = new Set<keyof Effect>(['id', 'ends', 'temporaryHp', 'points', 'turnsLeft']);
const effectsAlike = (one: Effect, other: Effect) => equal(one, other, passing);

const levelsAlike = (one: NegativeLevel, other: NegativeLevel) => one.kind === other.kind;

/** Whether two states of one creature agree in all that a fight can change and statistics can read. */
const alike = (one: Creature, other: Creature) =>
  one.id === other.id &&
  one.life === other.life &&
  one.sheet === other.sheet &&
  one.name === other.name &&
  one.side === other.side &&
  one.xp === other.xp &&
  pairOff(one.effects, other.effects, effectsAlike) &&
  pairOff(one.negativeLevels, other.negativeLevels, levelsAlike) &&
  equal(one.abilityDamage, other.abilityDamage) &&
  equal(one.abilityDrain, other.abilityDrain) &&
  equal(one.abilityLost, other.abilityLost) &&
  equal(one.ruleData, other.ruleData);

/** Equal for creatures that are alike, and seldom otherwise. */
function fingerprint({ id, life, effects, negativeLevels, abilityDamage, ruleData }: Creature): number {
  let print = negativeLevels.length;
  const mix = (value: number) => (print = (print * 31 + value) & 0xffffff);
  for (let index = 0; index < id.length; index++) mix(id.charCodeAt(index));
  mix(life.length);
  for (const { name } of effects) mix(name.length * name.charCodeAt(0));
  for (const ability in abilityDamage) mix(abilityDamage[ability as Ability] ?? 0);
  for (const rule in ruleData) {
    const fields = ruleData[rule];
    for (const key in fields) if (typeof fields[key] === 'number') mix(fields[key]);
  }
  return print;
}

/**
 * Statistics that outlive a fight. Thousands of fights put the same creatures in the same few states, such as blessed
 * and flat-footed, and each state's numbers are worked out once.
 */
export class StatsPool {
  private readonly kept = new Map<number, Stats[]>();
  private size = 0;

  constructor(private readonly rules: Ruleset) {}

  statsOf(creature: Creature): Stats {
    const print = fingerprint(creature);
    const candidates = this.kept.get(print) ?? [];
    for (const stats of candidates) if (alike(stats.creature, creature)) return stats;
    if (++this.size > MOST_KEPT) {
      this.kept.clear();
      this.size = 0;
    }
    const stats = this.rules.derive(copy(creature), this.rules);
    this.kept.set(print, [...candidates, stats]);
    return stats;
  }
}
