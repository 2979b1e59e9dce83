import {
  creatureSchema,
  effectSchema,
  negativeLevelSchema,
  type Creature,
  type Effect,
  type NegativeLevel,
} from '../model/creature';
import type { Feature } from '../model/feature';
import type { Owned } from '../model/item';
import type { Part } from '../model/part';
import type { ModifierRecipe } from '../model/passive-features';
import { copy } from './copy';

// The fields in which creatures must agree to share their statistics. Each class keeps a copy of those, and no other
// field can be read from it. They are compared by name, which is several times quicker than a loop over their keys.

/** A field was read in which records that are taken to be alike may differ. */
export class Uncompared extends Error {}

class EffectLikeness {
  readonly key;
  readonly name;
  readonly source;
  readonly conditions;
  readonly features;
  readonly tags;
  readonly form;
  readonly item;
  readonly priorLoss;

  constructor(effect: Effect) {
    this.key = effect.key;
    this.name = effect.name;
    this.source = effect.source;
    this.conditions = effect.conditions?.slice();
    this.features = effect.features?.slice();
    this.tags = effect.tags?.slice();
    this.form = copy(effect.form);
    this.item = copy(effect.item);
    this.priorLoss = copy(effect.priorLoss);
  }
}

const sameEffect = (kept: EffectLikeness, effect: Effect) =>
  kept.key === effect.key &&
  kept.name === effect.name &&
  kept.source === effect.source &&
  sameWords(kept.conditions, effect.conditions) &&
  pairOff(kept.features, effect.features, sameFeature) &&
  sameWords(kept.tags, effect.tags) &&
  equal(kept.priorLoss, effect.priorLoss) &&
  equal(kept.form, effect.form) &&
  equal(kept.item, effect.item);

const sameFeature = (one: Feature, other: Feature) =>
  one === other ||
  (one.id === other.id &&
    one.name === other.name &&
    one.condition === other.condition &&
    equal(one.params, other.params) &&
    pairOff(one.parts, other.parts, samePart));

const samePart = (one: Part, other: Part) =>
  one.kind === 'modifier' && other.kind === 'modifier'
    ? one.condition === other.condition && sameModifier(one.modifier, other.modifier)
    : equal(one, other);

const sameModifier = (one: ModifierRecipe, other: ModifierRecipe) =>
  one.stat === other.stat &&
  one.amount === other.amount &&
  one.type === other.type &&
  one.label === other.label &&
  sameWords(one.when, other.when);

/** A fight can use an item up or take it off, and changes it in no other way that statistics read. */
const sameItem = (one: Owned, other: Owned) =>
  one.id === other.id && one.equipped === other.equipped && one.hand === other.hand && one.quantity === other.quantity;

class LevelLikeness {
  readonly kind;

  constructor(level: NegativeLevel) {
    this.kind = level.kind;
  }
}

export class Likeness {
  readonly id;
  readonly life;
  readonly sheet;
  readonly build;
  readonly gear;
  readonly coins;
  readonly coinsStowed;
  readonly name;
  readonly role;
  readonly side;
  readonly xp;
  readonly effects;
  readonly negativeLevels;
  readonly abilityDamage;
  readonly abilityDrain;
  readonly abilityLost;
  readonly adjustments;
  readonly ruleData;

  constructor(creature: Creature) {
    this.id = creature.id;
    this.life = creature.life;
    this.sheet = creature.sheet;
    this.build = creature.build;
    this.gear = copy(creature.gear);
    this.coins = creature.coins;
    this.coinsStowed = creature.coinsStowed;
    this.name = creature.name;
    this.role = creature.role;
    this.side = creature.side;
    this.xp = creature.xp;
    this.effects = creature.effects.map((effect) => new EffectLikeness(effect));
    this.negativeLevels = creature.negativeLevels.map((level) => new LevelLikeness(level));
    this.abilityDamage = { ...creature.abilityDamage };
    this.abilityDrain = { ...creature.abilityDrain };
    this.abilityLost = { ...creature.abilityLost };
    this.adjustments = creature.adjustments;
    this.ruleData = copy(creature.ruleData);
  }
}

export const isLike = (kept: Likeness, creature: Creature): boolean =>
  kept.id === creature.id &&
  kept.life === creature.life &&
  kept.sheet === creature.sheet &&
  kept.build === creature.build &&
  pairOff(kept.gear, creature.gear, sameItem) &&
  kept.coins === creature.coins &&
  kept.coinsStowed === creature.coinsStowed &&
  kept.name === creature.name &&
  kept.role === creature.role &&
  kept.side === creature.side &&
  kept.xp === creature.xp &&
  pairOff(kept.effects, creature.effects, sameEffect) &&
  pairOff(kept.negativeLevels, creature.negativeLevels, (one, other) => one.kind === other.kind) &&
  equal(kept.abilityDamage, creature.abilityDamage) &&
  equal(kept.abilityDrain, creature.abilityDrain) &&
  equal(kept.abilityLost, creature.abilityLost) &&
  equal(kept.adjustments, creature.adjustments) &&
  equal(kept.ruleData, creature.ruleData);

/** A likeness's own fields hide these. */
function forbid(prototype: object, fields: object): void {
  for (const field in fields) {
    Object.defineProperty(prototype, field, {
      get() {
        throw new Uncompared(field);
      },
    });
  }
}

forbid(Likeness.prototype, creatureSchema.shape);
forbid(EffectLikeness.prototype, effectSchema.shape);
forbid(LevelLikeness.prototype, negativeLevelSchema.shape);

function pairOff<One, Other>(
  ones: One[] | undefined,
  others: Other[] | undefined,
  alike: (one: One, other: Other) => boolean,
): boolean {
  if (!ones || !others) return ones === others;
  if (ones.length !== others.length) return false;
  for (let index = 0; index < ones.length; index++)
    if (!alike(ones[index] as One, others[index] as Other)) return false;
  return true;
}

function sameWords(ones?: string[], others?: string[]): boolean {
  if (!ones || !others) return ones === others;
  return ones.length === others.length && ones.every((word, index) => word === others[index]);
}

type Fields = Record<string, unknown>;

/** Deep equality of plain data. */
const equal = (one: unknown, other: unknown): boolean => one === other || equalWithin(one, other);

function equalWithin(one: unknown, other: unknown): boolean {
  if (typeof one !== 'object' || typeof other !== 'object' || !one || !other) return false;
  if (Array.isArray(one)) return Array.isArray(other) && pairOff(one, other, equal);
  let unmatched = 0;
  for (const key in one) {
    const mine = (one as Fields)[key];
    if (!equal(mine, (other as Fields)[key])) return false;
    if (mine !== undefined) unmatched++;
  }
  for (const key in other) if ((other as Fields)[key] !== undefined) unmatched--;
  return unmatched === 0;
}
