import type { Ruleset } from '../engine/ruleset';
import {
  creatureSchema,
  effectSchema,
  negativeLevelSchema,
  type Creature,
  type Effect,
  type NegativeLevel,
} from '../model/creature';
import type { Ability } from '../model/vocabulary';
import type { Stats } from '../rules/statistics/stats';
import { equal, Likeness } from './likeness';

/** It starts afresh beyond this many, so that memory stays flat. */
const MOST_KEPT = 3000;

const effects = new Likeness<Effect>(effectSchema.shape, {
  key: (one, other) => one.key === other.key,
  name: (one, other) => one.name === other.name,
  source: (one, other) => one.source === other.source,
  conditions: (one, other) => equal(one.conditions, other.conditions),
  modifiers: (one, other) => equal(one.modifiers, other.modifiers),
  defenses: (one, other) => equal(one.defenses, other.defenses),
  features: (one, other) => equal(one.features, other.features),
  tags: (one, other) => equal(one.tags, other.tags),
  form: (one, other) => equal(one.form, other.form),
  item: (one, other) => equal(one.item, other.item),
});

const levels = new Likeness<NegativeLevel>(negativeLevelSchema.shape, {
  kind: (one, other) => one.kind === other.kind,
});

const creatures = new Likeness<Creature>(creatureSchema.shape, {
  id: (one, other) => one.id === other.id,
  life: (one, other) => one.life === other.life,
  sheet: (one, other) => one.sheet === other.sheet,
  build: (one, other) => one.build === other.build,
  name: (one, other) => one.name === other.name,
  role: (one, other) => one.role === other.role,
  side: (one, other) => one.side === other.side,
  xp: (one, other) => one.xp === other.xp,
  effects: (one, other) => effects.allAlike(one.effects, other.effects),
  negativeLevels: (one, other) => levels.allAlike(one.negativeLevels, other.negativeLevels),
  abilityDamage: (one, other) => equal(one.abilityDamage, other.abilityDamage),
  abilityDrain: (one, other) => equal(one.abilityDrain, other.abilityDrain),
  abilityLost: (one, other) => equal(one.abilityLost, other.abilityLost),
  adjustments: (one, other) => equal(one.adjustments, other.adjustments),
  ruleData: (one, other) => equal(one.ruleData, other.ruleData),
});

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
  private readonly kept = new Map<number, Stats[]>();
  private size = 0;

  constructor(private readonly rules: Ruleset) {}

  statsOf(creature: Creature): Stats {
    const print = fingerprint(creature);
    const candidates = this.kept.get(print) ?? [];
    for (const stats of candidates) if (creatures.alike(stats.creature, creature)) return stats;
    if (++this.size > MOST_KEPT) {
      this.kept.clear();
      this.size = 0;
    }
    const kept = creatures.keep(creature, {
      effects: creature.effects.map((effect) => effects.keep(effect)),
      negativeLevels: creature.negativeLevels.map((level) => levels.keep(level)),
    });
    const stats = this.rules.derive(kept, this.rules);
    this.kept.set(print, [...candidates, stats]);
    return stats;
  }
}
