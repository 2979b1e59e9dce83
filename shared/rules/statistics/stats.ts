import { keyBy, mapValues } from 'es-toolkit';
import { conditions } from '../../content/conditions';
import type { Ruleset } from '../../engine/ruleset';
import { adjusted, stack, term } from '../../engine/stacking';
import type { Breakdown, Term } from '../../model/breakdown';
import type { Creature } from '../../model/creature';
import type { Modifier } from '../../model/power';
import type { Included, Sheet } from '../../model/sheet';
import {
  abilities,
  abilityModifier,
  ESCAPES_AS_MIST,
  GASEOUS,
  hitDiceOf,
  sizes,
  statNames,
  type Ability,
  type ConditionId,
  type Modifiable,
  type Size,
} from '../../model/vocabulary';
import { sentenceCase } from '../../model/words';
import { presentSheet } from '../effects/forms';
import { gatherDefenses, type AllDefenses } from './defenses';
import { featuresOf, type Features } from './features';
import { plainly, statistic, type Situation } from './points';
import { nothingKnown, remembered } from './remembered';

interface Standing {
  term: Term;
  when: readonly string[] | undefined;
}

const NONE: Standing[] = [];

const includedTerm = ({ amount, label, type, rule }: Included): Term => ({
  ...term(amount, label ?? sentenceCase(type ?? 'bonus'), type),
  ...(rule && { rule }),
});

/** A creature's derived numbers under one ruleset, worked out when first asked for. Never stored. */
export class Stats {
  /** So that the statistics themselves serve as a point's context. */
  readonly stats: Stats = this;
  readonly sheet: Sheet;
  readonly conditions = new Set<ConditionId>();
  /** Class levels and racial Hit Dice, and never less than 1. */
  readonly level: number;
  readonly features: Features;
  /** What `remembered` has worked out. */
  readonly known = nothingKnown();

  private readonly standing = new Map<Modifiable, Standing[]>();

  constructor(
    readonly creature: Creature,
    readonly rules: Ruleset,
  ) {
    this.sheet = presentSheet(creature);
    this.features = featuresOf(this.sheet, creature);
    this.level = Math.max(1, Math.floor(hitDiceOf(this.sheet)));
    for (const modifier of this.sheet.included) this.stand(modifier, includedTerm(modifier));
    for (const effect of creature.effects) {
      effect.conditions?.forEach((condition) => this.suffer(condition));
      for (const modifier of effect.modifiers ?? []) this.standFor(effect.name, modifier);
    }
    if (this.sheet.subtypes.includes('incorporeal')) this.suffer('incorporeal');
    const fightsOn =
      (this.has('ferocity') || (this.has(GASEOUS) && this.has(ESCAPES_AS_MIST))) && creature.life !== 'dead';
    if (creature.life !== 'up' && !fightsOn) this.suffer(creature.life === 'disabled' ? 'disabled' : 'unconscious');
    if (this.is('exhausted')) this.conditions.delete('fatigued');
    // The helpless are as easy to strike in melee as the prone, and no easier for being both.
    if (this.is('helpless')) this.conditions.delete('prone');
    for (const id of this.conditions) {
      for (const modifier of conditions[id].modifiers ?? []) this.standFor(conditions[id].name, modifier);
    }
  }

  private suffer(condition: ConditionId): void {
    this.conditions.add(condition);
    conditions[condition].implies?.forEach((implied) => this.suffer(implied));
  }

  private standFor(source: string, modifier: Modifier): void {
    this.stand(modifier, term(modifier.amount, modifier.label ?? source, modifier.type ?? 'untyped'));
  }

  private stand({ stat, when }: Modifier, standingTerm: Term): void {
    const list = this.standing.get(stat);
    if (list) list.push({ term: standingTerm, when });
    else this.standing.set(stat, [{ term: standingTerm, when }]);
  }

  /** Appends the modifiers to a statistic that hold in this situation: the sheet's own, effects', and the rules'. */
  modifiers(stat: Modifiable, situation: Situation = plainly, terms: Term[] = []): Term[] {
    for (const { term, when } of this.standing.get(stat) ?? NONE) if (!when || when.every(situation)) terms.push(term);
    return this.rules.gather(statistic[stat], { creature: this.creature, stats: this, situation }, terms);
  }

  /** The declared bonuses that a printed total already holds. */
  included(...stats: Modifiable[]): Term[] {
    return this.sheet.included.filter(({ stat, when }) => stats.includes(stat) && !when).map(includedTerm);
  }

  /** What is left of a total once its known parts are out: item by item on a built sheet, and otherwise as `whole`. */
  itemised(figure: string, whole: Term): Term[] {
    const parts = this.sheet.parts?.[figure];
    const agrees = parts?.reduce((sum, { amount }) => sum + amount, 0) === whole.amount;
    return agrees && parts.length > 0 ? [...parts] : [whole];
  }

  /** Stacks the terms, with the DM's override of the figure if there is one. */
  total(figure: string, terms: Term[]): Breakdown {
    const adjustment = this.creature.adjustments[figure];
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

  printedModifier(ability: Ability): number {
    return abilityModifier(this.sheet.abilities[ability]);
  }

  get size(): Size {
    return sizeOf(this);
  }

  get defenses(): AllDefenses {
    return defensesOf(this);
  }

  is(condition: ConditionId): boolean {
    return this.conditions.size > 0 && this.conditions.has(condition);
  }

  immuneTo(tag: string): boolean {
    return this.defenses.immunities.includes(tag);
  }

  /** How many times it has a feat, or a feature such as `evasion`. The name is in lower case. */
  count(featOrFeature: string): number {
    return this.features.count(featOrFeature);
  }

  has(featOrFeature: string): boolean {
    return this.count(featOrFeature) > 0;
  }

  /** Whether a conditional modifier's tag, such as `vs undead`, `vs evil` or `vs #c4`, means this creature. */
  answersTo(tag: string): boolean {
    return tag.startsWith('vs #') ? tag.slice('vs #'.length) === this.creature.id : identityOf(this.sheet).has(tag);
  }
}

const defensesOf = remembered((stats) => gatherDefenses(stats.sheet, stats.creature));

const sizeOf = remembered((stats): Size => {
  const step = sizes.indexOf(stats.sheet.size) + stack(stats.modifiers('size')).total;
  return sizes[Math.max(0, Math.min(sizes.length - 1, step))] as Size;
});

const abilityScores = mapValues(
  keyBy(abilities, (ability) => ability),
  (ability) => remembered((stats) => abilityScore(stats, ability)),
);

function abilityScore(stats: Stats, ability: Ability): Breakdown | null {
  const { sheet, creature } = stats;
  const printed = sheet.abilities[ability];
  if (printed === null) return null;
  const base = stats.itemised(ability, term(printed - stack(stats.included(ability)).total, statNames[ability]));
  let score = stats.total(ability, stats.modifiers(ability, plainly, base));
  score = adjusted(score, Math.max(score.total, Math.min(1, printed)), 'Penalties stop at 1');
  score = adjusted(score, score.total - (creature.abilityDamage[ability] ?? 0), 'Ability damage');
  score = adjusted(score, score.total - (creature.abilityDrain[ability] ?? 0), 'Ability drain');
  score = adjusted(score, score.total - (creature.abilityLost[ability] ?? 0), 'Lost to death');
  return adjusted(score, Math.max(0, score.total), 'Scores stop at 0');
}

const alignments = {
  good: /good|^[lnc]g$/i,
  evil: /evil|^[lnc]e$/i,
  lawful: /lawful|^l[gne]$/i,
  chaotic: /chaotic|^c[gne]$/i,
};

const identities = new WeakMap<Sheet, Set<string>>();

function identityOf(sheet: Sheet): Set<string> {
  let identity = identities.get(sheet);
  if (identity) return identity;
  const leanings = Object.entries(alignments).flatMap(([word, pattern]) => (pattern.test(sheet.alignment) ? word : []));
  identity = new Set([sheet.type, ...sheet.subtypes, ...leanings].map((tag) => `vs ${tag.toLowerCase()}`));
  identities.set(sheet, identity);
  return identity;
}
