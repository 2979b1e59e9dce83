// A feature as a form reads it back, and the check of those that a command carries.
import { isPlainObject } from 'es-toolkit';
import { refuse } from '../engine/refusal';
import type { Feature } from '../model/feature';
import { featureName } from '../model/feature-text';
import { mapAmounts } from '../model/passive-features';
import { listed } from '../model/words';
import { catalogueOf, featureProblem, withOwnCounters } from './compile';
import type { FeatureDefinition } from './definition';
import { counterNameProblem } from './problems';
import type { Counters } from './values';
import { formulaInWords } from './formula-words';
import { partInWords } from './words';

function builtInWords({ params = {}, scaling }: Feature, definition: FeatureDefinition, counters: Counters): string[] {
  const { name, parts, changes } = definition;
  const data = scaling ? undefined : typeof parts === 'function' ? parts(params, 1) : parts;
  if (data?.length && !changes) return data.map((part) => partInWords(part, counters));
  const given = Object.values({ ...params, ...scaling }).map(String);
  return [`It plays as the book’s ${name}${given.length > 0 ? `, with ${listed(given)}` : ''}.`];
}

/** A sentence for each thing that it does. None for a name that is only words. */
export function featureInWords(
  feature: Feature,
  definitions: readonly FeatureDefinition[],
  shared: Counters,
): string[] {
  const counters = withOwnCounters(shared, feature.parts);
  const definition = catalogueOf(definitions).get(feature.id ?? '');
  const says = [
    ...(definition ? builtInWords(feature, definition, counters) : []),
    ...(feature.parts ?? []).map((part) => partInWords(part, counters)),
  ];
  if (says.length > 0 && feature.condition) says.push(`It works only while ${formulaInWords(feature.condition)}.`);
  return says;
}

/** The features at any depth, named as their holders if not otherwise. The amounts in an effect that is yet to be made are its power's to work out. */
function* featuresIn(value: unknown, inRecipe = false): Generator<Feature> {
  if (Array.isArray(value)) for (const item of value) yield* featuresIn(item, inRecipe);
  if (!isPlainObject(value)) return;
  if (Array.isArray(value.features)) {
    const held = value.features.filter((each): each is Feature => isPlainObject(each));
    for (const feature of inRecipe ? mapAmounts(held, () => 1) : held) yield { name: value.name, ...feature };
  }
  for (const [field, inner] of Object.entries(value))
    if (typeof inner === 'object') yield* featuresIn(inner, field === 'effect' && value.kind === 'effect');
}

/** Refuses the first feature in a command's input that cannot be played. */
export function checkFeatures(input: unknown, counters: () => Counters, inRecipe = false): void {
  for (const feature of featuresIn(input, inRecipe)) {
    const problem =
      (feature.parts || feature.condition !== undefined) &&
      (featureProblem(feature, counters()) ?? counterNameProblem(feature.parts ?? [], counters()));
    if (problem) refuse(`In ${featureName(feature) ? `“${featureName(feature)}”` : 'a feature'}, ${problem}.`);
  }
}
