import { mapValues } from 'es-toolkit';
import type { Feature } from '../../../model/feature';
import { mapAmounts } from '../../../model/passive-features';

interface Recipe {
  formulas: string[];
  /** By what the formulas came to. */
  made: Map<string, Feature[]>;
}

const recipes = new WeakMap<Feature[], Recipe>();
const MOST_MADE = 100;

function recipeOf(features: Feature[]): Recipe {
  let recipe = recipes.get(features);
  if (recipe) return recipe;
  const formulas = new Set<string>();
  mapAmounts(features, (formula) => (formulas.add(formula), formula));
  recipes.set(features, (recipe = { formulas: [...formulas], made: new Map() }));
  return recipe;
}

/**
 * A recipe's features with their amounts worked out. One roll serves every part that names the same dice. The same
 * amounts give the same objects, which the lab then compares by identity.
 */
export function withAmounts(features: Feature[], worth: (formula: string) => number): Feature[] {
  const { formulas, made } = recipeOf(features);
  if (formulas.length === 0) return features;
  const amounts = formulas.map(worth);
  const key = amounts.join();
  let worked = made.get(key);
  if (worked) return worked;
  if (made.size >= MOST_MADE) made.clear();
  made.set(key, (worked = mapAmounts(features, (formula) => amounts[formulas.indexOf(formula)] ?? 0)));
  return worked;
}

/** The features with each parameter that scales, such as `{ amount: '{min(cl, 10)}' }`, fixed as a number. */
export const withParams = (features: Feature[], worth: (formula: string) => number): Feature[] =>
  features.some(({ scaling }) => scaling)
    ? features.map(({ scaling, ...feature }) =>
        scaling
          ? {
              ...feature,
              params: { ...feature.params, ...mapValues(scaling, (text) => worth(text.replace(/[{}]/g, ''))) },
            }
          : feature,
      )
    : features;
