import { groupBy, mapValues, maxBy, memoize, pickBy } from 'es-toolkit';
import { featureKey, type CompileFeatures, type FeatureChange } from '../engine/feature-set';
import { offer } from '../engine/points';
import type { Feature } from '../model/feature';
import { featureName } from '../model/feature-text';
import { byFormulaName } from '../model/named-parts';
import type { Part } from '../model/part';
import type { Stats } from '../rules/creature/statistics/stats';
import { badges } from '../rules/points/offers';
import type { FeatureDefinition } from './definition';
import { compileParts } from './parts';
import { formulaProblems, partsProblem } from './problems';
import { watched, standing, type Standing } from './standing';
import type { Author } from './occasion';
import { creatureNames, type Counters, type Values } from './values';

const valuesOf = ({ params = {} }: Feature) => pickBy(params, (value) => typeof value === 'number') as Values;

export const withOwnCounters = (counters: Counters, parts: readonly Part[] = []): Counters =>
  new Map([...byFormulaName(parts), ...counters]);

/** The first thing that keeps a feature's own parts from being played, as a clause, or null. */
export function featureProblem(feature: Feature, shared: Counters): string | null {
  const counters = withOwnCounters(shared, feature.parts);
  const params = mapValues(valuesOf(feature), (_, name) => name);
  if (feature.condition !== undefined)
    for (const problem of formulaProblems(feature.condition, { ...creatureNames(counters), ...params }, false))
      return problem;
  return partsProblem(feature.parts ?? [], counters, params);
}

/** Tells the actions and triggers of one feature from those of any other. */
const fingerprint = (text: string) =>
  ([...text].reduce((sum, letter) => Math.imul(sum, 31) + letter.charCodeAt(0), 0) >>> 0).toString(36);

function changesOf(feature: Feature, times: number, definition: FeatureDefinition | undefined, counters: Counters) {
  const title = definition?.name ?? featureName(feature);
  const problem = featureProblem(feature, counters);
  if (problem) return [offer(badges, () => `“${title}” is stopped: ${problem}`)];
  const { params = {}, condition } = feature;
  const builtIn = typeof definition?.parts === 'function' ? definition.parts(params, times) : definition?.parts;
  const parts = [...(builtIn ?? []), ...(feature.parts ?? [])];
  const author: Author = {
    id: definition?.id ?? `feature-${fingerprint(JSON.stringify(parts))}`,
    title,
    counters: withOwnCounters(counters, parts),
    values: valuesOf(feature),
    rule: feature.rule,
    held: true,
  };
  const changes: FeatureChange[] = [...compileParts(parts, author), ...(definition?.changes?.(params, times) ?? [])];
  if (condition === undefined) return changes;
  const { value, changes: watching } = watched(condition, author);
  return [
    ...changes.map((change): FeatureChange => ({
      ...change,
      active: (stats) => !!value(stats) && (change.active?.(stats) ?? true),
    })),
    ...watching,
  ];
}

/** Beyond this many, the compiled features are forgotten, so that memory stays flat. */
const MOST_COMPILED = 5000;

export const catalogueOf = memoize(
  (definitions: readonly FeatureDefinition[]) =>
    new Map(definitions.flatMap((each) => [each.id, ...(each.aliases ?? [])].map((id) => [id, each] as const))),
);

/** `counters` are those of the campaign's own rules, which any feature may read and change. */
export function featureCompiler(definitions: readonly FeatureDefinition[], counters: Counters): CompileFeatures {
  const catalogue = catalogueOf(definitions);
  const compiled = new Map<string, FeatureChange[]>();

  function compileOnce(feature: Feature, times: number): FeatureChange[] {
    const key = `${times} ${featureKey(feature)}`;
    if (compiled.size >= MOST_COMPILED) compiled.clear();
    let changes = compiled.get(key);
    if (!changes) compiled.set(key, (changes = changesOf(feature, times, catalogue.get(feature.id ?? ''), counters)));
    return changes;
  }

  /** A feature's built-in side, with nothing but what decides it. */
  const builtInSide = ({ id = '', params = {}, condition }: Feature) =>
    catalogue.has(id) ? { id: catalogue.get(id)?.id, params, condition } : [];

  function builtInChanges(features: readonly Feature[]): FeatureChange[] {
    const kinds = groupBy(features.flatMap(builtInSide), ({ id, condition }) => `${id} ${condition}`);
    return Object.values(kinds).flatMap((held) => {
      const all = held.map(({ params }) => params);
      const counted = catalogue.get(held[0]?.id ?? '')?.combine?.(all) ?? all;
      return Object.values(groupBy(counted, ({ level, ...params }) => JSON.stringify(params))).flatMap((same) =>
        compileOnce({ ...held[0], params: maxBy(same, ({ level = 0 }) => level) }, same.length),
      );
    });
  }

  const compile = (features: readonly Feature[]) => [
    ...builtInChanges(features),
    ...features.flatMap(({ id, ...own }) => (own.parts ? compileOnce(own, 1) : [])),
  ];
  const conditions = new WeakMap<Feature, Standing>();

  function works(feature: Feature, holder: Stats): boolean {
    let test = conditions.get(feature);
    if (!test) conditions.set(feature, (test = standing(feature.condition ?? '1', counters, valuesOf(feature))));
    const result = test(holder);
    return typeof result === 'number' && result !== 0;
  }

  return Object.assign(compile, { works, problem: (feature: Feature) => featureProblem(feature, counters) });
}
