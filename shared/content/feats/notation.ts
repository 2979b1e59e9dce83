// The words that feats are written in.
import type { FeatureChange } from '../../engine/feature-set';
import type { FeatureDefinition } from '../../features/definition';
import type { Feat, Prerequisites } from '../../model/content';
import { described, type Described } from '../../model/entry';
import type { Feature } from '../../model/feature';
import { featureId } from '../../model/feature-text';
import { modifierParts, type ModifierRecipe } from '../../model/passive-features';
import { abilities } from '../../model/vocabulary';
import { classesOf } from '../../rules/creature/classes';
import type { Stats } from '../../rules/creature/statistics/stats';
import { words } from '../characters/notation';

/** A feat as the builder lists it, with what it does in play. */
export interface FeatEntry extends Described {
  feat: Feat;
  feature?: FeatureDefinition;
}

export interface Rules
  extends
    Pick<FeatureDefinition, 'parts' | 'changes'>,
    Pick<Feat, 'prerequisites' | 'groups' | 'choice' | 'stacks' | 'proficiencies'> {
  /** Enough to rule from. Absent where the summary says it all. */
  text?: string;
  left?: string[];
  /** Its standing bonuses, which a printed creature's totals hold already. */
  modifiers?: ModifierRecipe[];
  /** Such bonuses that hold only on some condition. */
  bonuses?: Feature;
  /** It is applied by code that asks whether a creature has it. */
  applied?: true;
}

/** Whether one of its classes gives the feat without its prerequisites. */
const isWaived = (stats: Stats, name: string) =>
  classesOf(stats).some(
    ({ characterClass: { bonusFeats, traits } }) =>
      bonusFeats.some(({ waived, from }) => waived && from.includes(name)) ||
      traits.some(({ feats }) => feats?.includes(name)),
  );

/** A feat stops working while a score that met its prerequisite has fallen below it. */
function whileAble(
  name: string,
  { abilities: least = {} }: Prerequisites = {},
  changes: Rules['changes'],
): Rules['changes'] {
  const needs = abilities.flatMap((ability) => (least[ability] ? { ability, score: least[ability] } : []));
  if (!changes || needs.length === 0) return changes;
  const active = (stats: Stats) =>
    needs.every(
      ({ ability, score }) => (stats.score(ability) ?? score) >= score || (stats.sheet.abilities[ability] ?? 0) < score,
    ) || isWaived(stats, name);
  return (params, times) => changes(params, times).map((change): FeatureChange => ({ ...change, active }));
}

export function general(name: string, summary: string, rules: Rules = {}): FeatEntry {
  const { text = summary, left, modifiers, bonuses, applied, parts, changes, ...more } = rules;
  const id = featureId(name);
  const features = [{ id, ...(modifiers && { parts: modifierParts(modifiers) }) }, ...(bonuses ? [bonuses] : [])];
  const plays = parts ?? changes;
  return {
    feat: { name, summary, features, ...more },
    ...(plays && { feature: { id, name, parts, changes: whileAble(name, more.prerequisites, changes) } }),
    ...described(text, !!(plays ?? applied ?? modifiers ?? bonuses ?? more.proficiencies), left),
  };
}

/** One of a fighter's bonus feats. */
export const fighterFeat: typeof general = (name, summary, rules) =>
  general(name, summary, { groups: ['fighter'], ...rules });

export const after = (feats: string, more: Prerequisites = {}): Prerequisites => ({ feats: words(feats), ...more });

export const dex = (score: number, bab?: number): Prerequisites => ({ abilities: { dex: score }, ...(bab && { bab }) });
