// How a point is described to the DM. The editor's lists, the checks of a rule, its reading in plain words and the
// reference are all made from this, so a point that has a description needs nothing more to be open to the DM's rules.
import { clamp, snakeCase } from 'es-toolkit';
import type { Change, Context, Point } from '../../engine/points';
import type { FormulaOptions } from '../../engine/table';
import type { Roll } from '../../engine/interview';
import type { Breakdown } from '../../model/breakdown';
import type { Creature } from '../../model/creature';
import type { Author } from '../occasion';

/**
 * What a formula may name, each with its meaning. At a slot, `book` gives the book's decision. A name that ends in `_`
 * takes any ending, which is its `rest`.
 */
export type ContextValues<C, Result = unknown> = Record<
  string,
  [means: string, read: (context: C, book: () => Result, rest: string) => number | boolean]
>;

/** One way in which the DM's rules can use a point. */
export interface Usage<C, Result = unknown> {
  /** Tells it from the point's other usages of the same kind. It is stored with the point's id, so it never changes. */
  case?: string;
  label: string;
  /** Without it, it applies whenever the point is raised. */
  applies?: (context: C) => boolean;
  /** Beside those of the whole point. */
  values?: ContextValues<C, Result>;
}

/** Something that steps can follow. Its label completes “When a creature …”. */
export interface EventUsage<C> extends Usage<C> {
  /** For a point that is a pipeline. */
  stage?: string;
}

/** What the DM names beside the formula, such as a skill. It takes the place of the `…` in the usage's label. */
export interface Subject {
  label: string;
  start: string;
  /** It is one of the counters and pools. */
  counter?: true;
}

interface Answer {
  /** What the book says, in a sentence. */
  book: string;
  /** A formula to start from, the book's where it has one. With `options`, the key of one of those. */
  start: string;
  /** The answer is picked from these, and is no formula. */
  options?: Record<string, string>;
  subject?: Subject;
  /** It is worked out only through `again`, once for each of several things, such as spell levels. */
  repeated?: true;
  /** Absent for a number that is worked out when its moment comes, and cannot be rolled. */
  worked?: 'always' | 'with dice';
}

/** What a part gave, beside its number. */
export interface Given {
  author: Author;
  /** The name of the rule or the feature, for a breakdown. */
  why: string;
  subject: string;
  option: string;
  breakdown: Breakdown;
  /** Works the formula out with these values. It comes to `otherwise` if its condition is false, or it fails. */
  again(values: Record<string, number>, otherwise: number): number;
}

/** A slot's decision, made by a formula. */
export interface NumberUsage<C, Result> extends Usage<C, Result>, Answer {
  /** Without it, the decision is the formula's terms. */
  result?: (amount: Breakdown, context: C, given: Given) => Result;
  /** What else must give way for the formula to be heard in full. */
  also?: Change[];
  roll?: FieldUsage<C>['roll'];
}

/** A field of a pipeline's context, which a formula sets at one of its stages. At a tally the formula is one more term. */
export interface FieldUsage<C> extends Usage<C>, Answer {
  stage?: string;
  set?: (context: C, amount: number, given: Given) => void;
  /** The roll that the formula's dice stand for. They are asked for as it would be, and `roll` names its dice. */
  roll?: (context: C) => Roll & FormulaOptions;
  /** What else follows from a rule's having such a part. */
  also?: (subject: string, author: Author) => Change[];
}

/** A decision whose outcome steps can take the place of. Its label completes “When a creature …”. */
export interface OutcomeUsage<C, Result> extends Usage<C, Result> {
  book: string;
  stage?: string;
  /** Takes the steps, and keeps the book's outcome from following. At a slot with no result, it may be left out. */
  instead?: (context: C, steps: { take(): void; says: string }) => Result;
}

export interface Description<C, Result = unknown> {
  /** What the other creature is called: “the target”. Formulas reach it as `opponent_…`. */
  other?: string;
  /** Who that is, for a point that does not say. */
  opponent?: (context: C) => Creature | null | undefined;
  /**
   * Absent: the point has a table. Otherwise nothing is rolled or asked there, and formulas see the creature's
   * `statistics`, or only the point's own `values`, as while its sheet is being made.
   */
  sees?: 'statistics' | 'values';
  values?: ContextValues<C, Result>;
  /** The attack's and the damage's types, which choose among a table's rows. */
  tags?: (context: C) => string[];
  events?: EventUsage<C>[];
  numbers?: NumberUsage<C, Result>[];
  fields?: FieldUsage<C>[];
  outcomes?: OutcomeUsage<C, Result>[];
}

export interface Described extends Description<Context> {
  point: Point<string, unknown>;
}

export const describe = <C, Result>(
  point: Point<string, (context: C) => Result>,
  description: Description<NoInfer<C>, NoInfer<Result>>,
): Described => ({ point, ...description }) as unknown as Described;

type KeysOf<C, Value> = { [Key in keyof C]: C[Key] extends Value ? Key : never }[keyof C] & string;

interface Bounds<C> extends Partial<FieldUsage<C>> {
  /** What formulas call it. Absent: the field's own name. */
  name?: string;
  least?: number;
  most?: number;
}

/** A number in the context, which a formula reads and sets. */
export function numberField<C>(
  key: KeysOf<NoInfer<C>, number>,
  stage: string,
  label: string,
  book: string,
  { name = snakeCase(key), least = 0, most = 100_000, values, ...more }: Bounds<NoInfer<C>> = {},
): FieldUsage<C> {
  return {
    case: name.replaceAll('_', '-'),
    label,
    book,
    stage,
    start: name,
    values: { [name]: ['The number so far', (context) => context[key] as number], ...values },
    set: (context, amount) => Object.assign(context as object, { [key]: clamp(amount, least, most) }),
    ...more,
  };
}

export const YES_OR_NO = { yes: 'yes', no: 'no' };

/** A question that is answered yes or no. */
export const question = <C>(
  id: string,
  stage: string,
  label: string,
  book: string,
  set: (context: NoInfer<C>, yes: boolean, given: Given) => unknown,
  more?: Partial<FieldUsage<NoInfer<C>>>,
): FieldUsage<C> => ({
  case: id,
  stage,
  label,
  book,
  options: YES_OR_NO,
  start: 'yes',
  set: (context, _, given) => void set(context, given.option === 'yes', given),
  ...more,
});

/** The same values for a context that may hold theirs. Where it does not, each is 0. */
export const through = <C, Inner>(
  values: ContextValues<Inner>,
  inner: (context: C) => Inner | null | undefined,
): ContextValues<C> =>
  Object.fromEntries(
    Object.entries(values).map(([name, [means, read]]) => [
      name,
      [
        means,
        (context, book, rest) => {
          const held = inner(context);
          return held ? read(held, book, rest) : 0;
        },
      ],
    ]),
  );

/** The entries of a subject that lists several, in lower case. */
export const listedIn = (subject: string): string[] =>
  subject.split(/[,;]/).flatMap((each) => each.trim().toLowerCase() || []);
