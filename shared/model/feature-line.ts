// A list of features as one line of names, which is how a form or a spreadsheet holds those that a name can say.
import type { Feature } from './feature';
import { featureFrom, featureName } from './feature-text';

/** A comma inside brackets, as in a formula, does not part two names. */
export const namesIn = (text: string): string[] =>
  text.split(/[,;\n](?![^({]*[)}])/).flatMap((name) => name.trim() || []);

export const isTypable = (feature: Feature): boolean =>
  !feature.parts && feature.condition === undefined && namesIn(featureName(feature)).length === 1;

export const typedNames = (features: readonly Feature[]): string[] => features.filter(isTypable).map(featureName);

/** The list after its line of names is edited. Only a new name is read, and what the line does not show is kept. */
export function retyped(names: readonly string[], before: readonly Feature[]): Feature[] {
  const unclaimed = before.filter(isTypable);
  const named = names.map((name) => {
    const index = unclaimed.findIndex((feature) => featureName(feature) === name);
    return index < 0 ? featureFrom(name) : (unclaimed.splice(index, 1)[0] as Feature);
  });
  return [...named, ...before.filter((feature) => !isTypable(feature))];
}
