import { list, offer, on } from '../engine/points';
import { evaluate } from '../formula/evaluate';
import { partsOf } from '../formula/names';
import { FormulaError, parseFormula } from '../formula/parse';
import { cached } from '../rules/creature/statistics/numbers';
import type { Stats } from '../rules/creature/statistics/stats';
import { damaged, healed, type TableContext } from '../rules/points/injury';
import { badges } from '../rules/points/offers';
import { stoppedText } from './guard';
import type { Author } from './occasion';
import { WOUND_NAMES } from './creature-values';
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
      const result = evaluate(text, {
        value: valuesFor(stats, stats.creature, counters, values),
        roll: () => 0,
      });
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

/** Each gives, for a creature, why a number of the DM's own cannot be worked out, or null. */
export const faults = list<(stats: Stats) => string | null>('faults', 'Formulas that fail');

/** A formula behind a number that is always on show, with the changes that report its failure and keep it fresh. */
export function watched(text: string, { title, counters, values }: Author) {
  const result = standing(text, counters, values);
  const fault = (stats: Stats) => {
    const found = result(stats);
    return found instanceof FormulaError ? found.message : null;
  };
  const refresh = ({ table, creature }: TableContext) => table.changed(creature);
  const readsWounds = partsOf(parseFormula(text)).some(
    (part) => part.kind === 'name' && WOUND_NAMES.includes(part.name),
  );
  return {
    value: (stats: Stats) => (fault(stats) ? null : Number(result(stats))),
    changes: [
      offer(faults, (stats) => fault(stats) && stoppedText(title, stats.creature.name, fault(stats) ?? '')),
      offer(badges, (stats) => fault(stats) && `“${title}” is stopped: ${fault(stats)}`),
      // Statistics are not worked out again for a wound alone.
      ...(readsWounds ? [on(damaged, refresh, -100), on(healed, refresh, -100)] : []),
    ],
  };
}
