// Features as stat blocks and people write them: `pounce`, `sneak attack +3d6`, `favored enemy (undead) +4`.
import { partition } from 'es-toolkit';
import type { Feature, Params } from './feature';
import { fold } from './words';

const CHOICE = /\(([^)]*)\)|:\s*([a-z][a-z ]*)/;
const DICE = /\+?(\d+d\d+(?:\s*[+-]\s*\d+)?)/;
const AMOUNT = /(?<![a-z])\+?(\d+)\s*(?:ft\b\.?|\/\w+)?/;
const NATURE = /\((?:ex|su|sp)\)/;

export const featureId = (words: string): string =>
  fold(words)
    .replace(/[^\p{L}\d]+/gu, '-')
    .replace(/^-|-$/g, '')
    .slice(0, 100);

export const BRACED = /\{([^}]+)\}/g;
/** While the words are read, each formula is replaced by this number plus its place. */
const PLACEHOLDER = 987_000;

/** Words with formulas in braces, such as `sneak attack +{ceil(level / 2)}d6`. */
function scalingFeatureFrom(name: string): Feature {
  const formulas: string[] = [];
  const numbered = name.replace(BRACED, (formula) => `${PLACEHOLDER + formulas.push(formula) - 1}`);
  const restored = (value: Params[string]) =>
    `${value}`.replace(/987\d{3}/g, (number) => formulas[Number(number) - PLACEHOLDER] ?? number);
  const { id, params = {} } = featureFrom(numbered);
  const [scaling, fixed] = partition(Object.entries(params), ([, value]) => restored(value) !== `${value}`);
  return {
    ...(id && { id }),
    name,
    ...(fixed.length > 0 && { params: Object.fromEntries(fixed) }),
    scaling: Object.fromEntries(scaling.map(([key, value]) => [key, restored(value)])),
  };
}

/** Words that no built-in feature goes by are kept as they are, and do nothing. */
export function featureFrom(name: string): Feature {
  if (name.match(BRACED)) return scalingFeatureFrom(name);
  let words = name.toLowerCase().replace(NATURE, '').replace(/[−–]/g, '-');
  const take = (pattern: RegExp) => {
    const [, first, second] = pattern.exec(words) ?? [];
    words = words.replace(pattern, ' ');
    return (first ?? second)?.trim();
  };
  const [choice, dice, amount] = [take(CHOICE), take(DICE), take(AMOUNT)];
  const params: Params = {
    ...(choice && { choice }),
    ...(dice && { dice: dice.replaceAll(' ', '') }),
    ...(amount && { amount: Number(amount) }),
  };
  const id = featureId(words);
  return { ...(id && !(id in Object.prototype) && { id }), name, ...(Object.keys(params).length > 0 && { params }) };
}

export const featuresFrom = (...names: string[]): Feature[] => names.map(featureFrom);

export const featureName = ({ name, id = '' }: Feature): string => name ?? id.replaceAll('-', ' ');

export const featureNames = (features: readonly Feature[] = []): string[] => features.map(featureName).filter(Boolean);
