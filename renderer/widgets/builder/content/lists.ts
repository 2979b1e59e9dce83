import type { Names } from '#shared/formula/names';
import { abilities, statNames } from '#shared/model/vocabulary';

/** `1, 3, 5-7`. What is not a level is kept as 0, which saving refuses. */
export const levelsIn = (items: string[]): number[] =>
  items.flatMap((item) => {
    const [from = 0, to = from] = item.split(/[-–]/).map((each) => Math.min(101, parseInt(each) || 0));
    return Array.from({ length: Math.max(1, to - from + 1) }, (_, index) => from + index);
  });

/** For a field that is absent when it has nothing in it. */
export const orNone = <Item>(items: Item[]): Item[] | undefined => (items.length > 0 ? items : undefined);

export const inCapitals = (items: string[]) => orNone(items.map((each) => each.toUpperCase()));

/** Spells between commas or on lines. `Cure light wounds, mass` is one spell. */
export const spellsIn = (text: string): string[] =>
  text.split(/[;\n]|,(?!\s*(?:mass|greater|lesser)\s*(?:[,;.\n]|$))/i).flatMap(
    (name) =>
      name
        .trim()
        .replace(/\.$/, '')
        .replace(/^(.*),\s*(\w+)$/, '$2 $1') || [],
  );

export const writtenAmounts = (amounts: Record<string, number> = {}) =>
  Object.entries(amounts).map((pair) => pair.join(' '));

/** `Hide 8` or `Hide 8 ranks`. With no number, 1. */
export const amountsIn = (items: string[]) =>
  Object.fromEntries(items.map((item) => [item.replace(/\s*\d.*/, ''), Number(/\d+/.exec(item)?.[0] ?? 1)]));

/** What a formula about a level may name. */
export const levelNames: Names = {
  level: 'The level in the class',
  ...Object.fromEntries(abilities.map((ability) => [ability, `${statNames[ability]} modifier`])),
};
