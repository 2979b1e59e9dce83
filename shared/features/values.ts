// What formulas may name: a creature's own values, and what the rules keep under names of their own.
import { mapValues, omitBy } from 'es-toolkit';
import type { Names } from '../formula/names';
import { FormulaError } from '../formula/parse';
import type { Creature } from '../model/creature';
import { namesOf, type NamedPart } from '../model/named-parts';
import type { Stats } from '../rules/creature/statistics/stats';
import { creatureFamilies, creatureValues } from './creature-values';
import { standing, type Standing } from './standing';

/** The counters, pools, named numbers and tables of all the rules, by their names in formulas. Any rule may use any of them. */
export type Counters = ReadonlyMap<string, NamedPart>;

/** Counters are kept together under this id in each creature's rule data. */
export const COUNTERS = 'counters';
export const MOST_IN_A_COUNTER = 100_000;

/** A pool keeps what is spent, so that what is left follows its size. */
export const spentKey = (key: string): string => `${key}:spent`;

export function withFullPools(data: Creature['ruleData']): Creature['ruleData'] {
  const kept = data[COUNTERS];
  return kept
    ? { ...data, [COUNTERS]: omitBy(kept, (_, key) => `${key}`.endsWith(spentKey(''))) as typeof kept }
    : data;
}

const stored = (creature: Creature, key: string, usual = 0) => Number(creature.ruleData[COUNTERS]?.[key] ?? usual) || 0;

const formulas = new WeakMap<Counters, Map<string, Standing>>();

function worked(stats: Stats, formula: string, counters: Counters): number {
  const known = formulas.get(counters) ?? new Map<string, Standing>();
  if (!known.has(formula)) formulas.set(counters, known.set(formula, standing(formula, counters)));
  const result = known.get(formula)?.(stats) ?? 0;
  if (result instanceof FormulaError) throw new FormulaError(result.message);
  return result;
}

/** A pool's size, which is 0 for a creature that does not qualify, or the most that a counter holds. */
export function mostOf(stats: Stats, key: string, counters: Counters): number {
  const part = counters.get(key);
  if (part?.kind !== 'pool') return (part?.kind === 'counter' && part.most) || MOST_IN_A_COUNTER;
  if (part.condition !== undefined && !worked(stats, part.condition, counters)) return 0;
  return Math.max(0, worked(stats, part.size, counters));
}

/** A plain counter needs no statistics. */
export function counterOf(creature: Creature, key: string, counters: Counters): number | undefined {
  const part = counters.get(key);
  return part?.kind === 'counter' ? stored(creature, key, part.start) : undefined;
}

export function countOf(stats: Stats, creature: Creature, key: string, counters: Counters): number {
  const part = counters.get(key);
  if (part?.kind === 'value') return worked(stats, part.formula, counters);
  if (part?.kind === 'pool') return Math.max(0, mostOf(stats, key, counters) - stored(creature, spentKey(key)));
  return counterOf(creature, key, counters) ?? stored(creature, key);
}

export const creatureNames = (counters: Counters): Names => ({
  ...namesOf([...counters.values()]),
  ...mapValues({ ...creatureValues, ...creatureFamilies }, ([means]) => means),
});

export type Values = Readonly<Record<string, number>>;

const families = Object.entries(creatureFamilies);

/** `extra` holds what the feature and the moment add, such as the damage just taken. */
export const valuesFor =
  (stats: Stats, creature: Creature, counters: Counters, extra: Values = {}) =>
  (name: string): number | undefined => {
    if (Object.hasOwn(extra, name)) return extra[name];
    if (counters.has(name) && counters.get(name)?.kind !== 'table') return countOf(stats, creature, name, counters);
    if (Object.hasOwn(creatureValues, name)) return Number(creatureValues[name]?.[1](stats, creature));
    if (name.startsWith('max_') && counters.get(name.slice(4))?.kind === 'pool')
      return mostOf(stats, name.slice(4), counters);
    const [prefix, family] = families.find(([start]) => name.startsWith(start)) ?? [''];
    return family && Number(family[1](stats, name.slice(prefix.length)));
  };
