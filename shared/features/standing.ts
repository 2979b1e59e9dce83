import { evaluate } from '../formula/evaluate';
import { FormulaError } from '../formula/parse';
import { cached } from '../rules/creature/statistics/numbers';
import type { Stats } from '../rules/creature/statistics/stats';
import { valuesFor, type Counters, type Values } from './values';

/**
 * A formula behind a number that is always on show. Views work these out, so they never throw: one that fails gives its
 * error in place of a number, and the book stands in for it.
 */
export type Standing = (stats: Stats) => number | FormulaError;

class Loop extends FormulaError {
  constructor(readonly start: Standing) {
    super('it depends on its own result');
  }
}

const WORKING = 'working';
const resultsOf = cached(() => new Map<Standing, number | FormulaError | typeof WORKING>());

export function standing(text: string, counters: Counters, values?: Values): Standing {
  const self: Standing = (stats) => {
    const results = resultsOf(stats);
    const known = results.get(self);
    if (known === WORKING) throw new Loop(self);
    if (known !== undefined) return known;
    results.set(self, WORKING);
    try {
      const result = evaluate(text, { value: valuesFor(stats, stats.creature, counters, values), roll: () => 0 });
      results.set(self, result);
      return result;
    } catch (error) {
      if (!(error instanceof FormulaError)) throw error;
      results.set(self, error);
      // Every formula on a loop is stopped, so the numbers do not depend on which was asked for first.
      if (error instanceof Loop && error.start !== self) throw error;
      return error;
    }
  };
  return self;
}
