import type { FormulaOptions, Table } from '../engine/table';
import type { Scope } from '../formula/evaluate';
import type { Breakdown } from '../model/breakdown';
import type { Creature } from '../model/creature';
import type { ReadyBlow } from '../rules/resolution/attacks/blows';
import { OPPONENT } from '../formula/names';
import { valuesFor, type Counters, type Values } from './values';

/** One event, or one use of an action. */
export interface Occasion {
  table: Table;
  creature: Creature;
  other?: Creature | null;
  /** Values that formulas may name, beside the creature's. */
  extra?: Scope['value'];
  /** The attack's and the damage's types, which choose among a table's rows. */
  tags?: readonly string[];
  /** What the creature is attacking with. */
  blow?: ReadyBlow;
}

/** The feature or the rule that is acting. */
export interface Author {
  id: string;
  title: string;
  counters: Counters;
  /** A feature's parameters that are numbers. */
  values?: Values;
  /** The house rule behind a feature. */
  rule?: string;
  /** It is a feature, so what its steps do comes from its holder. A house rule's comes from nobody. */
  held?: true;
}

/**
 * Formulas always speak of the creature that the event is about, even in a step done to the other. A counter goes before
 * any other meaning of its name, so that a name which a later release adds changes no rule.
 */
export const valuesIn =
  ({ table, creature, other, extra }: Occasion, { counters, values }: Author): Scope['value'] =>
  (name) =>
    (counters.has(name) ? undefined : extra?.(name)) ??
    valuesFor(table.stats(creature), creature, counters, values)(name) ??
    (!name.startsWith(OPPONENT)
      ? undefined
      : other
        ? valuesFor(table.stats(other), other, counters)(name.slice(OPPONENT.length))
        : 0);

export const work = (occasion: Occasion, author: Author, formula: string, options?: FormulaOptions): Breakdown =>
  occasion.table.rollFormula(occasion.creature, author.title, formula, valuesIn(occasion, author), options);

/** The same occasion, where formulas may name these too. */
export const withNames = (occasion: Occasion, values: Values): Occasion => ({
  ...occasion,
  extra: (name) => (Object.hasOwn(values, name) ? values[name] : occasion.extra?.(name)),
});

/** With `ask`, the DM must also answer yes. In a secret roll nobody is asked. */
export function holds(
  occasion: Occasion,
  author: Author,
  { condition, ask }: { condition?: string; ask?: string },
): boolean {
  if (condition !== undefined && work(occasion, author, condition).total === 0) return false;
  const { table, creature } = occasion;
  return !ask || (!table.secret && table.choose(creature, ask, { no: 'No', yes: 'Yes' }) === 'yes');
}

/** Every word in some parts or steps that could be a name. */
export const wordsIn = (data: object): string[] => [
  ...new Set(
    JSON.stringify(data)
      .toLowerCase()
      .match(/[a-z_]\w*/g),
  ),
];
