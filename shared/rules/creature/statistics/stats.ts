import { keyBy, mapValues, partition, pickBy, sumBy } from 'es-toolkit';
import { conditions } from '../../../model/tables/conditions';
import type { FeatureSet } from '../../../engine/feature-set';
import type { Ruleset } from '../../../engine/ruleset';
import { adjusted, joined, stack, term } from '../../../engine/stacking';
import type { Breakdown, Term } from '../../../model/breakdown';
import type { Creature } from '../../../model/creature';
import type { Flag } from '../../../model/flags';
import type { Defenses, Modifier } from '../../../model/modifier';
import type { Sheet } from '../../../model/sheet';
import {
  abilities,
  abilityModifier,
  sizes,
  statNames,
  type Ability,
  type ConditionId,
  type Modifiable,
  type Size,
} from '../../../model/vocabulary';
import { basisOf, type Basis } from './basis';
import { gatherDefenses, mergeDefenses, type AllDefenses } from './defenses';
import {
  addedReduction,
  featureDefenses,
  featureFlags,
  OF_BLOWS,
  statistic,
  type Situation,
} from '../../points/statistics';
import { inAntimagic, MAGICAL_BONUSES, workingEffects } from '../antimagic';
import { effectsInForce } from '../forms';
import { plainly } from './situation';
import type { Printed, Standing } from './printed';
import { emptyCache, cached, cachedBySheet } from './cached';
import { isFixed } from './effect-features';
import { asWielded, featuresFromWeapons } from './weapon-features';

const standingFor = (source: string, { stat, amount, label, type, when }: Modifier): Standing => ({
  stat,
  term: term(amount, label ?? source, type ?? 'untyped'),
  when,
});

const standingByCondition = mapValues(conditions, ({ name, modifiers = [] }) =>
  modifiers.map((modifier) => standingFor(name, modifier)),
);

/** A creature's derived numbers under one ruleset, worked out when first asked for. Never stored. */
export class Stats {
  /** So that the statistics themselves serve as a point's context. */
  readonly stats: Stats = this;
  readonly sheet: Sheet;
  readonly printed: Printed;
  readonly conditions: ConditionId[] = [];
  /** Class levels and racial Hit Dice, and never less than 1. */
  readonly level: number;
  /** Those of its sheet, race, classes, feats, gear and effects. */
  readonly features: FeatureSet;
  /** What `cached` has worked out. */
  readonly known: unknown[] = emptyCache();

  /** The modifiers of its effects and conditions. */
  private readonly standing: Standing[] = [];
  private readonly overridden: boolean;
  /** No magic works for it just now. */
  readonly unmagical: boolean;

  constructor(
    readonly creature: Creature,
    readonly rules: Ruleset,
    private readonly basis: Basis = basisOf(creature, rules),
  ) {
    this.printed = basis.printed;
    this.unmagical = inAntimagic(creature);
    this.sheet = this.printed.sheet;
    let held = basis.features ?? rules.featureSet([]);
    this.level = this.printed.level;
    this.overridden = Object.keys(creature.adjustments).length > 0;
    if (basis.features) for (const feature of featuresFromWeapons(this)) held = held.with(feature);
    for (const { name, features, item, conditions: brought } of effectsInForce(creature)) {
      for (const feature of (item ? features?.map(asWielded) : features) ?? []) {
        if (isFixed(feature)) {
          for (const part of feature.parts)
            if (part.kind === 'modifier' && !(item && OF_BLOWS.includes(part.modifier.stat)))
              this.standing.push(standingFor(feature.name ?? name, part.modifier));
          continue;
        }
        held = held.with((feature.id ?? feature.name) ? feature : { ...feature, name });
      }
      if (brought) for (const condition of brought) this.suffer(condition);
    }
    this.features = held.heldBy(this);
    if (this.sheet.subtypes.includes('incorporeal')) this.suffer('incorporeal');
    if (creature.life !== 'up' && !this.fightsOn())
      this.suffer(creature.life === 'disabled' ? 'disabled' : 'unconscious');
    if (this.is('exhausted')) this.shed('fatigued');
    // The helpless are as easy to strike in melee as the prone, and no easier for being both.
    if (this.is('helpless')) this.shed('prone');
    for (const id of this.conditions) for (const each of standingByCondition[id]) this.standing.push(each);
  }

  private fightsOn(): boolean {
    return this.creature.life !== 'dead' && this.hasFlag('fights-while-dying');
  }

  private suffer(condition: ConditionId): void {
    if (this.is(condition)) return;
    this.conditions.push(condition);
    conditions[condition].implies?.forEach((implied) => this.suffer(implied));
  }

  private shed(condition: ConditionId): void {
    if (this.is(condition)) this.conditions.splice(this.conditions.indexOf(condition), 1);
  }

  /** Appends the modifiers to a statistic that hold in this situation: the sheet's own, effects', and the rules'. */
  modifiers(stat: Modifiable, situation: Situation = plainly, terms: Term[] = [], weapon?: FeatureSet): Term[] {
    for (const { term, when } of this.printed.standing(stat))
      if ((!when || when.every(situation)) && !(this.unmagical && MAGICAL_BONUSES.includes(term.type)))
        terms.push(term);
    for (const each of this.standing)
      if (each.stat === stat && (!each.when || each.when.every(situation))) terms.push(each.term);
    if (!this.basis.features) return terms;
    const point = statistic[stat];
    if (!this.rules.changes(point) && !this.features.own(point) && !weapon?.own(point)) return terms;
    return this.rules.gather(point, { creature: this.creature, stats: this, situation, weapon }, terms);
  }

  /** Stacks the terms, with the DM's override of the figure if there is one. */
  total(figure: string, terms: Term[]): Breakdown {
    const adjustment = this.overridden && this.creature.adjustments[figure];
    return stack(adjustment ? [...terms, term(adjustment, 'The DM’s ruling')] : terms);
  }

  /** Null for a creature with no such score. */
  ability(ability: Ability): Breakdown | null {
    return abilityScores[ability](this);
  }

  score(ability: Ability): number | null {
    return this.ability(ability)?.total ?? null;
  }

  modifier(ability: Ability): number {
    const useless = ability === 'dex' ? this.is('helpless') : ability === 'str' && this.is('paralyzed');
    return abilityModifier(useless ? 0 : this.score(ability));
  }

  get size(): Size {
    return sizeOf(this);
  }

  get defenses(): AllDefenses {
    return defensesOf(this);
  }

  is(condition: ConditionId): boolean {
    return this.conditions.length > 0 && this.conditions.includes(condition);
  }

  immuneTo(tag: string): boolean {
    return this.defenses.immunities.includes(tag);
  }

  hasFlag(flag: Flag): boolean {
    return flagsOf(this).includes(flag);
  }

  /** Whether a conditional modifier's tag, such as `vs undead`, `vs evil` or `vs #c4`, means this creature. */
  answersTo(tag: string): boolean {
    return tag.startsWith('vs #') ? tag.slice('vs #'.length) === this.creature.id : identityOf(this.printed).has(tag);
  }
}

const ownDefenses = cachedBySheet(({ sheet }) => gatherDefenses(sheet, []));

const featureDefensesOf = (stats: Stats) =>
  stats.rules.list(featureDefenses, stats).map(({ item }) => (typeof item === 'function' ? item(stats) : item));

function withAddedReduction<Held extends Defenses>(stats: Stats, defenses: Held): Held {
  if (!stats.rules.reaches(addedReduction, stats)) return defenses;
  const added = sumBy(stats.rules.list(addedReduction, stats), ({ item }) => item(stats));
  if (added <= 0) return defenses;
  const [absolute, others] = partition(defenses.reduction ?? [], ({ bypass }) => bypass.length === 0);
  const amount = added + Math.max(0, ...absolute.map((each) => each.amount));
  return { ...defenses, reduction: [...others, { amount, bypass: [] }] };
}

/** What a stat block would print: its sheet's and its features', and not those of its type or of passing effects. */
export const shownDefenses = (stats: Stats): Defenses => {
  const added = featureDefensesOf(stats);
  if (added.length === 0) return withAddedReduction(stats, stats.sheet.defenses);
  return pickBy(withAddedReduction(stats, mergeDefenses([stats.sheet.defenses, ...added])), (value) => !!value);
};

const defensesOf = cached((stats) => {
  const added = featureDefensesOf(stats);
  for (const { features } of workingEffects(stats.creature))
    for (const feature of features ?? [])
      if (isFixed(feature)) for (const part of feature.parts) if (part.kind === 'defense') added.push(part.defenses);
  return withAddedReduction(stats, added.length > 0 ? gatherDefenses(stats.sheet, added) : ownDefenses(stats.printed));
});

const flagsOf = cached((stats) => stats.rules.list(featureFlags, stats).map(({ item }) => item));

const sizeOf = cached((stats): Size => {
  const step = sizes.indexOf(stats.sheet.size) + stack(stats.modifiers('size')).total;
  return sizes[Math.max(0, Math.min(sizes.length - 1, step))] as Size;
});

const abilityScores = mapValues(
  keyBy(abilities, (ability) => ability),
  abilityScore,
);

/** A penalty takes the score that it finds, already damaged or not, no lower than `least`. */
function leastBeforeLoss({ effects, abilityDamage, abilityDrain }: Creature, ability: Ability, least: number): number {
  const loss = (abilityDamage[ability] ?? 0) + (abilityDrain[ability] ?? 0);
  if (loss === 0) return least;
  return least + Math.min(loss, Math.max(0, ...effects.map(({ priorLoss }) => priorLoss?.[ability] ?? 0)));
}

function abilityScore(ability: Ability): (stats: Stats) => Breakdown | null {
  const baseOf = cachedBySheet((printed) => {
    const score = printed.sheet.abilities[ability];
    if (score === null) return null;
    const terms = printed.itemised(ability, term(score - printed.declared(ability), statNames[ability]));
    return { terms, least: Math.min(1, score) };
  });
  return cached((stats) => {
    const base = baseOf(stats.printed);
    if (!base) return null;
    const { creature } = stats;
    let score = stats.total(ability, stats.modifiers(ability, plainly, joined(base.terms, [])));
    const unpenalized = score.total - sumBy(score.terms, ({ amount }) => Math.min(0, amount));
    const least = Math.max(base.least, Math.min(unpenalized, leastBeforeLoss(creature, ability, base.least)));
    score = adjusted(score, Math.max(score.total, least), 'Penalties stop at 1');
    score = adjusted(score, score.total - (creature.abilityDamage[ability] ?? 0), 'Ability damage');
    score = adjusted(score, score.total - (creature.abilityDrain[ability] ?? 0), 'Ability drain');
    score = adjusted(score, score.total - (creature.abilityLost[ability] ?? 0), 'Lost to death');
    return adjusted(score, Math.max(0, score.total), 'Scores stop at 0');
  });
}

const alignments = {
  good: /good|^[lnc]g$/i,
  evil: /evil|^[lnc]e$/i,
  lawful: /lawful|^l[gne]$/i,
  chaotic: /chaotic|^c[gne]$/i,
};

const identityOf = cachedBySheet(({ sheet }) => {
  const leanings = Object.entries(alignments).flatMap(([word, pattern]) => (pattern.test(sheet.alignment) ? word : []));
  return new Set([sheet.type, ...sheet.subtypes, ...leanings].map((tag) => `vs ${tag.toLowerCase()}`));
});
