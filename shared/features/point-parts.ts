// The parts that refer to a point: a number replaced, a stage in a pipeline, and a trigger.
import {
  replace,
  stage,
  on,
  type Change,
  type Context,
  type Pipeline,
  type Slot,
  type Trigger,
} from '../engine/points';
import { stack, term } from '../engine/stacking';
import { Table } from '../engine/table';
import type { Scope } from '../formula/evaluate';
import type { Breakdown } from '../model/breakdown';
import type { PartOf } from '../model/part';
import { Stats } from '../rules/creature/statistics/stats';
import type { TableContext } from '../rules/points/injury';
import { deeds } from './deeds';
import { watchedEvents, LAST } from './events';
import { contained, withoutLooping } from './guard';
import { watched } from './standing';
import { work, takeSteps, type Author, type Occasion } from './steps';
import { usageOf, type UsageOf } from './usages';

/** A point's values are read only if they are named, since one may be a roll. */
const reading =
  ({ values }: Pick<UsageOf<'number'>, 'values'>, context: Context, book: () => unknown = () => null): Scope['value'] =>
  (name) =>
    Object.hasOwn(values, name) ? Number(values[name]?.[1](context, book)) : undefined;

/** A formula that fails leaves the decision to the book. */
export function numberChanges(part: PartOf<'number'>, author: Author): Change[] {
  const usage = usageOf(part);
  if (!usage) return [];
  const slot = usage.point as unknown as Slot<Context, unknown>;
  const result = usage.result ?? deeds[slot.id]?.[part.case ?? ''] ?? (({ terms }: Breakdown) => terms);
  const always = usage.worked === 'always' ? watched(part.formula, author) : null;

  function amountAt(context: Context, book: () => unknown): Breakdown | null {
    if (always) {
      const shown = always.value(context.stats as Stats);
      return shown === null ? null : stack([term(shown, part.formula)]);
    }
    const { table, creature } = context as TableContext;
    const occasion = { table, creature, extra: reading(usage as UsageOf<'number'>, context, book) };
    return contained(occasion, author.title, () => work(occasion, author, part.formula));
  }

  const decide = (context: Context) => {
    const book = () => (context.stats ?? (context.table as Table)).rules.book(slot)(context);
    const amount = usage.applies?.(context) !== false && amountAt(context, book);
    return amount ? result(amount, context as never) : book();
  };
  return [replace(slot, decide), ...(usage.also ?? []), ...(always?.changes ?? [])];
}

const holds = (occasion: Occasion, author: Author, condition?: string) =>
  condition === undefined || work(occasion, author, condition).total !== 0;

export function stageChanges(part: PartOf<'stage'>, author: Author): Change[] {
  const usage = usageOf(part);
  if (!usage) return [];
  const change = (context: Context) => {
    if (!context.creature || usage.applies?.(context) === false) return;
    const { table, creature } = context as TableContext;
    const occasion = { table, creature, extra: reading(usage, context) };
    contained(occasion, author.title, () => {
      if (holds(occasion, author, part.condition))
        usage.set(context, work(occasion, author, part.formula).total, author.title);
    });
  };
  return [stage(usage.point as unknown as Pipeline<Context>, usage.stage, change)];
}

export function triggerChanges(part: PartOf<'trigger'>, author: Author, key: string): Change[] {
  const usage = usageOf(part);
  if (!usage) return [];
  const { point } = usage;
  const fire = (context: TableContext) => {
    if (usage.applies?.(context) === false) return;
    // The steps may change what the event was about, so its values are read first.
    const read = reading(usage, context);
    const values = new Map(Object.keys(usage.values).map((name) => [name, read(name)]));
    const occasion: Occasion = {
      table: context.table,
      creature: context.creature,
      other: point.other?.(context as never),
      extra: (name) => values.get(name),
      tags: usage.tags?.(context),
    };
    contained(occasion, author.title, () => {
      if (holds(occasion, author, part.condition))
        withoutLooping(occasion, author.title, key, () => takeSteps(occasion, author, part.steps));
    });
  };
  if (usage.stage) return [stage(point as unknown as Pipeline<TableContext>, usage.stage, fire)];
  return watchedEvents[point.id]?.(fire, key) ?? [on(point as Trigger<TableContext>, fire, LAST)];
}
