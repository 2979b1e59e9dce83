import { isPlainObject, mapValues } from 'es-toolkit';
import type { Table } from '../engine/table';
import type { Scope } from '../formula/evaluate';
import { withValues } from '../formula/names';
import type { Breakdown } from '../model/breakdown';
import type { Creature } from '../model/creature';
import type { Step } from '../model/part';
import type { Outcome } from '../model/power';
import { award } from '../rules/character/experience/awards';
import { lowerAbility } from '../rules/creature/injury/abilities';
import { stabilize } from '../rules/creature/injury/dying';
import { rollSave } from '../rules/creature/statistics/checks';
import { usePower } from '../rules/resolution/powers/powers';
import { applyRow, rollOnTable } from '../rules/resolution/roll-tables';
import { counterOf, COUNTERS, valuesFor, type Counters, type Values } from './values';

export const MOST_IN_A_COUNTER = 100_000;

/** One event, or one use of an action. */
export interface Occasion {
  table: Table;
  creature: Creature;
  other?: Creature | null;
  /** Values that formulas may name, beside the creature's. */
  extra?: Scope['value'];
  /** The attack's and the damage's types, which choose among a table's rows. */
  tags?: readonly string[];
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

const FORMULA_FIELDS = ['amount', 'rounds', 'dc'];

/** The parts of a feature in an effect whose amounts are settled as the effect is made. The rest speak of its bearer. */
const SETTLED_PARTS = ['modifier', 'defense'];

/** A copy of an outcome with every formula that is worked out as it happens passed through `change`. */
export function mapFormulas(outcome: Outcome, change: (formula: string) => string): Outcome {
  const mapped = (value: unknown, field: string): unknown => {
    if (typeof value === 'string') return FORMULA_FIELDS.includes(field) ? change(value) : value;
    if (Array.isArray(value)) return value.map((item) => mapped(item, field));
    if (!isPlainObject(value) || (field === 'parts' && !SETTLED_PARTS.includes(value.kind))) return value;
    return mapValues(value as Record<string, unknown>, mapped);
  };
  return mapped(outcome, '') as Outcome;
}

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
function valuesIn({ table, creature, extra }: Occasion, { counters, values }: Author): Scope['value'] {
  const own = valuesFor(table.stats(creature), creature, counters, values);
  return (name) => extra?.(name) ?? own(name);
}

export const work = (occasion: Occasion, author: Author, formula: string): Breakdown =>
  occasion.table.rollFormula(occasion.creature, author.title, formula, valuesIn(occasion, author));

function takeStep(occasion: Occasion, author: Author, step: Step, subject: Creature | null | undefined): void {
  const { table, tags } = occasion;
  const target = step.other ? occasion.other : subject;
  if (!target) return;
  const source = author.held ? occasion.creature : null;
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
      return row && applyRow(table, { ...row, outcomes: row.outcomes?.map(bound) }, target, source);
    }
    case 'outcome':
      return usePower(table, source, { key: author.id, name: author.title, outcomes: [bound(step.outcome)] }, [target]);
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
  const takeAll = () => steps.forEach((step) => takeStep(occasion, author, step, occasion.creature));
  // A house rule's changes are under its name already.
  if (author.held) occasion.table.underRule(author.title, takeAll);
  else takeAll();
}
