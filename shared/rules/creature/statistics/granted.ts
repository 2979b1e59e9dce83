import { evaluate } from '../../../formula/evaluate';
import type { FeatureSet } from '../../../engine/feature-set';
import type { Ruleset } from '../../../engine/ruleset';
import type { Trait } from '../../../model/content';
import type { Creature } from '../../../model/creature';
import type { Feature } from '../../../model/feature';
import { featureFrom } from '../../../model/feature-text';
import type { Sheet } from '../../../model/sheet';
import { abilities, abilityModifier, hitDiceOf } from '../../../model/vocabulary';
import { contentFor } from '../content';
import type { Content } from '../../points/building';
import type { Printed } from './printed';
import { cachedBySheet } from './cached';

/** Dice have no place in a standing bonus, and count as nothing. */
export function amountOf(amount: number | string, level: number, scores: Sheet['abilities']): number {
  if (typeof amount === 'number') return amount;
  const value = (name: string) => {
    const ability = abilities.find((each) => each === name);
    return ability ? abilityModifier(scores[ability]) : name === 'level' ? level : undefined;
  };
  return Math.floor(evaluate(amount, { value, roll: () => 0 }));
}

/** A trait's features as they stand at a level. */
export const featuresAt = ({ features = [] }: Pick<Trait, 'features'>, level: number, scores: Sheet['abilities']) =>
  features.map((feature): Feature => {
    const name = feature.name?.replace(/\{([^}]+)\}/g, (_, formula: string) => `${amountOf(formula, level, scores)}`);
    const worked = name && name !== feature.name ? { ...feature, ...featureFrom(name) } : feature;
    return { ...worked, params: { ...worked.params, level } };
  });

/** A feat that the campaign does not list is taken for the built-in feature of its name, if there is one. */
function featuresOfFeat(title: string, content: Content): Feature[] {
  const written = featureFrom(title);
  const feat = content.feats.get(title) ?? content.feats.get(title.replace(/\s*\(.*/, ''));
  if (!feat) return [written];
  return (feat.features ?? []).map((each) => ({
    name: feat.name,
    ...each,
    params: { ...written.params, ...each.params },
  }));
}

/** A feature that the sheet itself lists stands in place of one that its race or classes would give. */
function featuresOfLevels(sheet: Sheet, content: Content): Feature[] {
  const reached = (traits: Trait[] = [], level: number) =>
    traits.flatMap((trait) =>
      (trait.from ?? 1) <= level && !trait.chosen ? featuresAt(trait, level, sheet.abilities) : [],
    );
  return [
    ...reached(content.races.get(sheet.race)?.traits, Math.max(1, Math.floor(hitDiceOf(sheet)))),
    ...sheet.classes.flatMap(({ name, level }) => reached(content.classes.get(name)?.traits, level)),
  ].filter(({ id }) => !id || !sheet.features.some((own) => own.id === id));
}

const setsOf = cachedBySheet(() => new WeakMap<Content, FeatureSet>());

/** What a creature has before any effect. A built sheet lists the features of its race and classes itself. */
export function grantedFeatures(printed: Printed, creature: Creature, rules: Ruleset): FeatureSet {
  const content = contentFor(rules, creature);
  let features = setsOf(printed).get(content);
  if (features) return features;
  const { sheet } = printed;
  features = rules.featureSet([
    ...sheet.features,
    ...(creature.build ? [] : featuresOfLevels(sheet, content)),
    ...sheet.feats.flatMap((title) => featuresOfFeat(title, content)),
  ]);
  setsOf(printed).set(content, features);
  return features;
}
