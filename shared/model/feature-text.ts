// Features as stat blocks and people write them: `pounce`, `sneak attack +3d6`, `favored enemy (undead) +4`.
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

/** Words that no built-in feature goes by are kept as they are, and do nothing. */
export function featureFrom(name: string): Feature {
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
