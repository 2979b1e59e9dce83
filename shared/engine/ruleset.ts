import type { Breakdown, Term } from '../model/breakdown';
import type { Creature } from '../model/creature';
import type { CreatureRole } from '../model/vocabulary';
import type { Stats } from '../rules/statistics/stats';
import type { Timers } from './house-rule';
import type { Context, List, Pipeline, Slot, Tally, Terms, Trigger } from './points';
import { stack } from './stacking';
import type { Table } from './table';

/** A change as compiled. `rule` and `scope` are absent on the book's. */
export interface Entry<Handler = unknown> {
  handler: Handler;
  order: number;
  rule?: string;
  scope?: readonly CreatureRole[];
}

const NONE: Entry[] = [];

const applies = ({ scope }: Entry, context: Context) =>
  !scope || !context.creature || scope.includes(context.creature.role);

/** Runs a handler so that whatever it writes in the log is stamped with its rule. */
function call<C extends Context, Result>({ handler, rule }: Entry<(context: C) => Result>, context: C): Result {
  const table = rule ? (context as { table?: Table }).table : undefined;
  return rule && table ? table.underRule(rule, () => handler(context)) : handler(context);
}

function append(terms: Term[], term: Term, rule?: string): void {
  if (term.amount !== 0) terms.push(rule ? { ...term, rule } : term);
}

/** The book and the chosen house rules, resolved once. */
export class Ruleset {
  constructor(
    private readonly byPoint: Entry[][],
    readonly timers: Timers,
    readonly derive: (creature: Creature, rules: Ruleset) => Stats,
  ) {}

  private entries<Handler>(point: { index: number; handler?: Handler }): Entry<Handler>[] {
    return (this.byPoint[point.index] ?? NONE) as Entry<Handler>[];
  }

  /** The title of the house rule that decides a slot for this creature, if one does. */
  owner<C extends Context, Result>(slot: Slot<C, Result>, creature: Creature | null): string | undefined {
    return this.entries(slot).find((entry) => applies(entry, { creature }))?.rule;
  }

  decide<C extends Context, Result>(slot: Slot<C, Result>, context: C): Result {
    for (const entry of this.entries(slot)) if (applies(entry, context)) return call(entry, context);
    return slot.book(context);
  }

  /** Decides a slot that is a number, and stamps its terms with the rule that gave them. */
  figure<C extends Context>(slot: Slot<C, Term[]>, context: C): Breakdown {
    const rule = this.owner(slot, context.creature);
    const terms = this.decide(slot, context);
    return stack(rule ? terms.map((term) => ({ ...term, rule })) : terms);
  }

  /** Appends a tally's terms to `terms`, unstacked. */
  gather<C extends Context>(tally: Tally<C>, context: C, terms: Term[] = []): Term[] {
    for (const entry of this.entries(tally)) {
      if (!applies(entry, context)) continue;
      const found: Terms = entry.handler(context);
      if (!found) continue;
      if ('amount' in found) append(terms, found, entry.rule);
      else for (const term of found) append(terms, term, entry.rule);
    }
    return terms;
  }

  /** Returns the context, as the stages left it. `after` hears of each handler that has run, by its house rule. */
  pipe<C extends Context>(pipeline: Pipeline<C>, context: C, after?: (rule: string | undefined) => void): C {
    for (const entry of this.entries(pipeline)) {
      if (!applies(entry, context)) continue;
      const result = call(entry, context);
      after?.(entry.rule);
      if (result === 'stop') break;
    }
    return context;
  }

  fire<C extends Context>(trigger: Trigger<C>, context: C): void {
    for (const entry of this.entries(trigger)) if (applies(entry, context)) call(entry, context);
  }

  /** A list's items, each with the title of the house rule that offers it. */
  list<Item>(list: List<Item>, creature: Creature | null = null): { item: Item; rule?: string }[] {
    return this.entries(list).flatMap((entry) =>
      applies(entry, { creature }) ? { item: entry.handler, rule: entry.rule } : [],
    );
  }
}
