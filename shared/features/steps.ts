import type { Table } from '../engine/table';
import { withValues } from '../formula/names';
import type { Breakdown } from '../model/breakdown';
import type { Creature } from '../model/creature';
import type { Step } from '../model/part';
import type { Outcome } from '../model/power';
import { award } from '../rules/character/experience/awards';
import { lowerAbility } from '../rules/creature/injury/abilities';
import { stabilize } from '../rules/creature/injury/dying';
import { usePower } from '../rules/resolution/powers/powers';
import { rollSave } from '../rules/creature/statistics/checks';
import { applyRow, rollOnTable } from '../rules/resolution/roll-tables';
import type { Occasion } from './events';
import { counterOf, COUNTERS, valuesFor, type Counters, type Values } from './values';

export const MOST_IN_A_COUNTER = 100_000;

/** The feature or the rule that is acting. */
export interface Author {
  id: string;
  title: string;
  counters: Counters;
  /** A feature's parameters that are numbers. */
  values?: Values;
  /** The house rule behind a feature. */
  rule?: string;
}

const FORMULA_FIELDS = ['amount', 'rounds', 'dc'];

/** A copy of an outcome with every formula in it, however deep, passed through `change`. */
export const mapFormulas = (outcome: Outcome, change: (formula: string) => string): Outcome =>
  JSON.parse(JSON.stringify(outcome), (field, value: unknown) =>
    typeof value === 'string' && FORMULA_FIELDS.includes(field) ? change(value) : value,
  ) as Outcome;

export function changeCounter(
  table: Table,
  creature: Creature,
  key: string,
  counters: Counters,
  to: (held: number) => number,
): void {
  const { name = key, most = MOST_IN_A_COUNTER } = counters.get(key) ?? {};
  const held = counterOf(creature, key, counters);
  const count = Math.max(0, Math.min(most, to(held)));
  if (count === held) return;
  (creature.ruleData[COUNTERS] ??= {})[key] = count;
  table.changed(creature);
  table.log?.('plain', `${creature.name}: ${name} ${held} → ${count}.`);
}

/** Formulas always speak of the creature that the event is about, even in a step done to the other. */
const valuesIn = ({ table, creature, extra }: Occasion, { counters, values }: Author) =>
  valuesFor(table.stats(creature), creature, counters, values ? { ...values, ...extra } : extra);

export const work = (occasion: Occasion, author: Author, formula: string): Breakdown =>
  occasion.table.rollFormula(occasion.creature, author.title, formula, valuesIn(occasion, author));

function takeStep(occasion: Occasion, author: Author, step: Step, subject: Creature | null | undefined): void {
  const { table, tags } = occasion;
  const target = step.other ? occasion.other : subject;
  if (!target) return;
  const bound = (outcome: Outcome) =>
    mapFormulas(outcome, (formula) => withValues(formula, valuesIn(occasion, author)));
  switch (step.kind) {
    case 'save': {
      const made = rollSave(table, target, step.save, work(occasion, author, step.dc), `“${author.title}”`);
      for (const next of made ? step.success : step.failure) takeStep(occasion, author, next, target);
      return;
    }
    case 'table': {
      const { row } = rollOnTable(table, occasion.creature, author.title, step.table, { tags });
      return row && applyRow(table, { ...row, outcomes: row.outcomes?.map(bound) }, target, null);
    }
    case 'outcome':
      return usePower(table, null, { key: author.id, name: author.title, outcomes: [bound(step.outcome)] }, [target]);
    case 'counter': {
      const { total } = work(occasion, author, step.amount);
      return changeCounter(table, target, step.counter, author.counters, (held) => (step.set ? total : held + total));
    }
    case 'lose': {
      const points = Math.min(work(occasion, author, step.amount).total, table.stats(target).score(step.ability) ?? 0);
      return points > 0 ? lowerAbility(table, target, step.ability, points) : undefined;
    }
    case 'xp':
      return award(table, target, work(occasion, author, step.amount).total, author.title);
    case 'stabilize':
      if (target.life === 'dying') stabilize(table, target, true);
  }
}

export function takeSteps(occasion: Occasion, author: Author, steps: readonly Step[]): void {
  for (const step of steps) takeStep(occasion, author, step, occasion.creature);
}
