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
  /** The handler, kept to its scope, and so that whatever it writes in the log is stamped with its rule. */
  run: Handler;
  order: number;
  needs: number;
  rule?: string;
  scope?: readonly CreatureRole[];
}

const NONE: Entry[] = [];

const inScope = (scope: Entry['scope'], creature: Creature | null) =>
  !scope || !creature || scope.includes(creature.role);

export function bound(handler: unknown, rule?: string, scope?: Entry['scope']): unknown {
  if (!rule) return handler;
  const run = handler as (context: Context) => unknown;
  return (context: Context & { table?: Table }) => {
    if (!inScope(scope, context.creature)) return;
    return context.table ? context.table.underRule(rule, run, context) : run(context);
  };
}

const isIdle = ({ needs }: Entry, rarities = -1) => needs !== 0 && (needs & rarities) === 0;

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
    return this.entries(slot).find(({ scope }) => inScope(scope, creature))?.rule;
  }

  decide<C extends Context, Result>(slot: Slot<C, Result>, context: C): Result {
    for (const { run, scope } of this.entries(slot)) if (inScope(scope, context.creature)) return run(context);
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
    const { creature, rarities } = context;
    for (const entry of this.entries(tally)) {
      if (isIdle(entry, rarities) || !inScope(entry.scope, creature)) continue;
      const found: Terms = entry.handler(context);
      if (!found) continue;
      if ('amount' in found) append(terms, found, entry.rule);
      else for (const term of found) append(terms, term, entry.rule);
    }
    return terms;
  }

  /** Returns the context, as the stages left it. `after` hears of each handler in turn, by its house rule. */
  pipe<C extends Context>(pipeline: Pipeline<C>, context: C, after?: (rule: string | undefined) => void): C {
    const { rarities } = context;
    for (const entry of this.entries(pipeline)) {
      if (isIdle(entry, rarities)) continue;
      const result = entry.run(context);
      after?.(entry.rule);
      if (result === 'stop') break;
    }
    return context;
  }

  fire<C extends Context>(trigger: Trigger<C>, context: C): void {
    const { rarities } = context;
    for (const entry of this.entries(trigger)) if (!isIdle(entry, rarities)) entry.run(context);
  }

  /** A list's items, each with the title of the house rule that offers it. */
  list<Item>(list: List<Item>, creature: Creature | null = null): { item: Item; rule?: string }[] {
    return this.entries(list).flatMap((entry) =>
      inScope(entry.scope, creature) ? { item: entry.handler, rule: entry.rule } : [],
    );
  }
}
