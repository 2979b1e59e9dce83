// The parts that refer to a point: a number replaced, a stage in a pipeline, an outcome replaced, and a trigger.
import { diceName, type Roll } from '../engine/interview';
import {
  add,
  on,
  replace,
  stage,
  type Change,
  type Context,
  type Pipeline,
  type Slot,
  type Tally,
  type Trigger,
} from '../engine/points';
import { stack, term } from '../engine/stacking';
import type { Table } from '../engine/table';
import { evaluate, type Scope } from '../formula/evaluate';
import { FormulaError, ROLL } from '../formula/parse';
import type { Breakdown } from '../model/breakdown';
import type { PartOf } from '../model/part';
import type { Step } from '../model/step';
import type { Stats } from '../rules/creature/statistics/stats';
import type { Swing } from '../rules/points/attacks';
import type { TableContext } from '../rules/points/injury';
import type { Given } from './descriptions/description';
import { LAST, watchedEvents } from './events';
import { contained, withoutLooping } from './guard';
import { holds, valuesIn, withNames, wordsIn, type Author, type Occasion } from './occasion';
import { watched } from './standing';
import { stepsInWords } from './step-words';
import { takeSteps } from './steps';
import { usageOf, type UsageKind, type UsageOf } from './usages';
import { counterOf, valuesFor } from './values';

type AnyUsage = UsageOf<UsageKind>;

/** A point's values are read only if they are named, since one may be a roll. */
const reading =
  ({ values }: AnyUsage, context: Context, book: () => unknown = () => null): Scope['value'] =>
  (name) => {
    if (Object.hasOwn(values, name)) return Number(values[name]?.[1](context, book, ''));
    let family = '';
    for (const key in values) if (key.endsWith('_') && name.startsWith(key) && key.length > family.length) family = key;
    return family ? Number(values[family]?.[1](context, book, name.slice(family.length))) : undefined;
  };

const occasionAt = (usage: AnyUsage, context: Context, book?: () => unknown): Occasion => ({
  table: context.table as Table,
  creature: (context as TableContext).creature,
  other: usage.opponent?.(context),
  extra: reading(usage, context, book),
  tags: usage.tags?.(context),
  blow: (context as Partial<Swing>).blow,
});

/** Steps may change what the event was about, so the values that they name are read before any is taken. */
function stepsAt(usage: AnyUsage, steps: readonly Step[], author: Author, key: string) {
  const named = wordsIn(steps).filter((name) => Object.hasOwn(usage.values, name));
  return (occasion: Occasion) => {
    const values = Object.fromEntries(named.map((name) => [name, occasion.extra?.(name) ?? 0]));
    const take = () => takeSteps(withNames(occasion, values), author, steps);
    return () => void contained(occasion, author.title, () => withoutLooping(occasion, author.title, key, take));
  };
}

type Answered = PartOf<'number' | 'stage'>;
type AnsweredUsage = UsageOf<'number' | 'stage'>;

function given(part: Answered, author: Author, breakdown: Breakdown, value: Scope['value']): Given {
  function again(values: Record<string, number>, otherwise: number): number {
    const scope: Scope = { value: (name) => (Object.hasOwn(values, name) ? values[name] : value(name)), roll: () => 0 };
    try {
      return evaluate(part.condition ?? '1', scope) === 0 ? otherwise : evaluate(part.formula, scope);
    } catch (error) {
      if (error instanceof FormulaError) return otherwise;
      throw error;
    }
  }
  return { author, why: author.title, subject: part.subject ?? '', option: part.formula, breakdown, again };
}

/** Where there is no table, nothing can be rolled or logged. */
function answerAlone(
  part: Answered,
  usage: AnsweredUsage,
  author: Author,
  context: Context,
  book?: () => unknown,
): Given | null {
  const { creature, stats } = context;
  const { counters } = author;
  const read = reading(usage, context, book);
  const own =
    usage.sees === 'statistics' && valuesFor(stats as Stats, (stats as Stats).creature, counters, author.values);
  const value: Scope['value'] = (name) =>
    (counters.has(name) ? undefined : read(name)) ??
    (own ? own(name) : creature ? counterOf(creature, name, counters) : 0);
  if (usage.repeated) return given(part, author, stack([]), value);
  const worked = (formula: string) => evaluate(formula, { value, roll: () => 0 });
  try {
    if (part.condition !== undefined && worked(part.condition) === 0) return null;
    return given(part, author, stack(usage.options ? [] : [term(worked(part.formula), author.title)]), value);
  } catch (error) {
    if (error instanceof FormulaError) return null;
    throw error;
  }
}

function answerAt(part: Answered, usage: AnsweredUsage, author: Author, occasion: Occasion, roll?: Roll): Given | null {
  return contained(occasion, author.title, () => {
    if (!holds(occasion, author, part)) return null;
    const value = valuesIn(occasion, author);
    if (usage.options) return given(part, author, stack([]), value);
    const {
      by = occasion.creature,
      label = author.title,
      against,
      automatic,
      modifier,
      count = 1,
      sides = 0,
    } = roll ?? {};
    const formula = roll
      ? part.formula.replace(new RegExp(`\\b${ROLL}\\b`, 'gi'), diceName(count, sides))
      : part.formula;
    return given(
      part,
      author,
      occasion.table.rollFormula(by, label, formula, value, { against, automatic, modifier }),
      value,
    );
  });
}

/** Null where the part does not apply, or its formula fails. Either way the book's number stands. */
function answer(
  part: Answered,
  usage: AnsweredUsage,
  author: Author,
  context: Context,
  book?: () => unknown,
): Given | null {
  if (usage.applies?.(context) === false) return null;
  if (usage.sees) return answerAlone(part, usage, author, context, book);
  const roll = 'roll' in usage ? usage.roll?.(context) : undefined;
  return context.creature && answerAt(part, usage, author, occasionAt(usage, context, book), roll);
}

const bookAt = (slot: Slot<Context, unknown>, context: Context) => () =>
  ((context as { rules?: Table['rules'] }).rules ?? (context.stats ?? (context.table as Table)).rules).book(slot)(
    context,
  );

export function numberChanges(part: PartOf<'number'>, author: Author, key: string): Change[] {
  const usage = usageOf(part);
  if (!usage) return [];
  const ready = part.steps && !usage.sees && stepsAt(usage, part.steps, author, key);
  const slot = usage.point as unknown as Slot<Context, unknown>;
  const { result = ({ terms }: Breakdown) => terms } = usage;
  const always =
    usage.worked === 'always' ? [part.condition ?? '1', part.formula].map((each) => watched(each, author)) : [];

  function standingAt({ stats }: Context): Given | null {
    const [applies, shown = null] = always.map(({ value }) => value(stats as Stats));
    return !applies || shown === null ? null : given(part, author, stack([term(shown, part.formula)]), () => 0);
  }

  const decide = (context: Context) => {
    const book = bookAt(slot, context);
    const found = always.length > 0 ? standingAt(context) : answer(part, usage, author, context, book);
    if (found && ready) ready(occasionAt(usage, context, book))();
    return found ? result(found.breakdown, context, found) : book();
  };
  return [replace(slot, decide), ...(usage.also ?? []), ...always.flatMap(({ changes }) => changes)];
}

export function stageChanges(part: PartOf<'stage'>, author: Author, key: string): Change[] {
  const usage = usageOf(part);
  if (!usage) return [];
  const ready = part.steps && !usage.sees && stepsAt(usage, part.steps, author, key);
  const change = (context: Context) => {
    const found = answer(part, usage, author, context);
    if (!found) return null;
    const take = ready && ready(occasionAt(usage, context));
    const set = () => usage.set?.(context, found.breakdown.total, found);
    if (usage.sees) set();
    else contained(context as TableContext, author.title, set);
    if (take) take();
    return term(found.breakdown.total, author.title);
  };
  if (!usage.stage) return [add(usage.point as unknown as Tally<Context>, change)];
  return [
    stage(usage.point as unknown as Pipeline<Context>, usage.stage, (context) => void change(context)),
    ...(usage.also?.(part.subject ?? '', author) ?? []),
  ];
}

const happens = (
  part: PartOf<'trigger' | 'instead'>,
  usage: AnyUsage,
  author: Author,
  context: Context,
): Occasion | null => {
  if (!context.creature || usage.applies?.(context) === false) return null;
  const occasion = occasionAt(usage, context);
  return contained(occasion, author.title, () => holds(occasion, author, part)) ? occasion : null;
};

export function insteadChanges(part: PartOf<'instead'>, author: Author, key: string): Change[] {
  const usage = usageOf(part);
  if (!usage) return [];
  const slot = usage.point as unknown as Slot<Context, unknown>;
  const ready = stepsAt(usage, part.steps, author, key);
  const says = stepsInWords(part.steps, { names: usage.names, counters: author.counters }).replace(/^it /, '');
  const { instead = (_, { take }) => take() } = usage;
  const decide = (context: Context) => {
    const occasion = happens(part, usage, author, context);
    if (occasion) return instead(context, { take: ready(occasion), says });
    return usage.stage ? undefined : bookAt(slot, context)();
  };
  if (!usage.stage) return [replace(slot, decide)];
  return [stage(usage.point as unknown as Pipeline<Context>, usage.stage, (context) => void decide(context))];
}

export function triggerChanges(part: PartOf<'trigger'>, author: Author, key: string): Change[] {
  const usage = usageOf(part);
  if (!usage) return [];
  const { point } = usage;
  const ready = stepsAt(usage, part.steps, author, key);
  const fire = (context: TableContext) => {
    const occasion = happens(part, usage, author, context);
    if (occasion) ready(occasion)();
  };
  if (usage.stage) return [stage(point as unknown as Pipeline<TableContext>, usage.stage, fire)];
  return watchedEvents[point.id]?.(fire, key) ?? [on(point as Trigger<TableContext>, fire, LAST)];
}
