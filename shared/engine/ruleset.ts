import type { Breakdown, Term } from '../model/breakdown';
import type { OwnContent } from '../model/content';
import type { Creature } from '../model/creature';
import type { Feature } from '../model/feature';
import type { CreatureRole } from '../model/vocabulary';
import type { Stats } from '../rules/creature/statistics/stats';
import { FeatureSet, type CompileFeatures } from './feature-set';
import type { Timers } from './house-rule';
import type { Context, List, Pipeline, Point, Slot, Tally, Terms, Trigger } from './points';
import { noted, stack } from './stacking';

/** A change as compiled. `rule` and `scope` are only on a house rule's, and `active` only on a feature's. */
export interface Entry<Handler = unknown> {
  handler: Handler;
  /** The handler, kept to its scope, and so that whatever it writes in the log is stamped with its rule. */
  run: Handler;
  order: number;
  rule?: string;
  scope?: readonly CreatureRole[];
  active?: (holder: Stats) => boolean;
}

const NONE: Entry[] = [];

const inScope = (scope: Entry['scope'], creature: Creature | null) =>
  !scope || !creature || scope.includes(creature.role);

export function bound(handler: unknown, rule?: string, scope?: Entry['scope']): unknown {
  if (!rule) return handler;
  const run = handler as (context: Context) => unknown;
  return (context: Context) => {
    if (!inScope(scope, context.creature)) return;
    return context.table ? context.table.underRule(rule, run, context) : run(context);
  };
}

function append(terms: Term[], term: Term, rule?: string): void {
  if (term.amount !== 0) terms.push(rule ? noted(term, { rule }) : term);
}

export interface CompiledRules {
  byPoint: Entry[][];
  /** The book's decision for each slot. */
  defaults: unknown[];
  timers: Timers;
  derive: (creature: Creature, rules: Ruleset) => Stats;
  compileFeatures: CompileFeatures;
}

/** The book, the chosen house rules and the DM's own content, resolved once. */
export class Ruleset {
  readonly timers: Timers;
  readonly derive: CompiledRules['derive'];
  private readonly byPoint: Entry[][];
  private readonly byContent = new WeakMap<OwnContent, Ruleset>();

  constructor(
    private readonly compiled: CompiledRules,
    readonly content?: OwnContent,
  ) {
    ({ byPoint: this.byPoint, timers: this.timers, derive: this.derive } = compiled);
  }

  /** The same rules with other content of the DM's own, which must not be changed afterwards. */
  withContent(content: OwnContent): Ruleset {
    let rules = this.byContent.get(content);
    if (!rules) this.byContent.set(content, (rules = new Ruleset(this.compiled, content)));
    return rules;
  }

  featureSet(features: readonly Feature[]): FeatureSet {
    return new FeatureSet(features, this.compiled.compileFeatures);
  }

  /** The campaign's changes to a point, and those of the features that take part in it. */
  private entries<Handler>(point: Point<string, Handler>, context: Context): Entry<Handler>[] {
    let entries = this.byPoint[point.index] ?? NONE;
    const { creature, table } = context;
    const stats = context.stats ?? (creature && table?.stats(creature));
    if (stats) {
      entries = context.switched?.own(point)?.mergedInto(entries, stats) ?? entries;
      entries = stats.features.own(point)?.mergedInto(entries, stats) ?? entries;
      entries =
        point
          .weapon?.(context as never)
          ?.own(point)
          ?.mergedInto(entries, stats) ?? entries;
    }
    const other = table && point.other?.(context as never);
    if (other) {
      const holder = table.stats(other);
      entries = holder.features.asOther(point)?.mergedInto(entries, holder) ?? entries;
    }
    return entries as Entry<Handler>[];
  }

  /** Whether the book or a house rule changes a point. Features are not asked. */
  changes(point: { index: number }): boolean {
    return this.byPoint[point.index] !== undefined;
  }

  /** The same, with this creature's features too. */
  reaches(point: { index: number }, stats: Stats): boolean {
    return this.changes(point) || stats.features.own(point) !== undefined;
  }

  /** The title of the house rule that decides a slot for this creature, if one does. */
  owner<C extends Context, Result>(slot: Slot<C, Result>, creature: Creature | null): string | undefined {
    return this.byPoint[slot.index]?.find(({ scope }) => inScope(scope, creature))?.rule;
  }

  /** A feature is the more particular, so it decides ahead of a house rule. */
  private decider<C extends Context, Result>(slot: Slot<C, Result>, context: C) {
    for (const entry of this.entries(slot, context)) if (inScope(entry.scope, context.creature)) return entry;
  }

  /** The book's decision, whatever replaces it. */
  book<C extends Context, Result>(slot: Slot<C, Result>): (context: C) => Result {
    return this.compiled.defaults[slot.index] as (context: C) => Result;
  }

  decide<C extends Context, Result>(slot: Slot<C, Result>, context: C): Result {
    return (this.decider(slot, context)?.run ?? this.book(slot))(context);
  }

  /** Decides a slot that is a number, and stamps its terms with the rule that gave them. */
  figure<C extends Context>(slot: Slot<C, Term[]>, context: C): Breakdown {
    const { rule, run = this.book(slot) } = this.decider(slot, context) ?? {};
    const terms = run(context);
    return stack(rule ? terms.map((term) => noted(term, { rule })) : terms);
  }

  /** Appends a tally's terms to `terms`, unstacked. */
  gather<C extends Context>(tally: Tally<C>, context: C, terms: Term[] = []): Term[] {
    const { creature } = context;
    for (const entry of this.entries(tally, context)) {
      if (!inScope(entry.scope, creature)) continue;
      const found: Terms = entry.handler(context);
      if (!found) continue;
      if ('amount' in found) append(terms, found, entry.rule);
      else for (const term of found) append(terms, term, entry.rule);
    }
    return terms;
  }

  /** Returns the context, as the stages left it. `after` hears of each handler in turn, by its house rule. */
  pipe<C extends Context>(pipeline: Pipeline<C>, context: C, after?: (rule: string | undefined) => void): C {
    for (const entry of this.entries(pipeline, context)) {
      const result = entry.run(context);
      after?.(entry.rule);
      if (result === 'stop') break;
    }
    return context;
  }

  fire<C extends Context>(trigger: Trigger<C>, context: C): void {
    for (const entry of this.entries(trigger, context)) entry.run(context);
  }

  /** A list's items, each with the title of the house rule that offers it. With `stats`, those for that creature. */
  list<Item>(list: List<Item>, stats?: Stats): { item: Item; rule?: string }[] {
    const creature = stats?.creature ?? null;
    const items: { item: Item; rule?: string }[] = [];
    for (const { scope, handler, rule } of this.entries(list, { creature, stats }))
      if (inScope(scope, creature)) items.push({ item: handler, rule });
    return items;
  }
}
