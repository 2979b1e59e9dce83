import type { Term } from '../model/breakdown';
import type { Creature } from '../model/creature';
import type { Stats } from '../rules/creature/statistics/stats';
import type { FeatureSet } from './feature-set';
import type { Table } from './table';

/**
 * The book's rules declare points. The book, the house rules and features all plug into them with changes.
 *
 * - A slot is one decision. The book gives the default, with `byTheBook`, and one house rule for each kind of creature may replace it.
 * - A tally is a number made of terms. Everyone adds terms, and stacking decides which count.
 * - A pipeline carries a value through named stages. Within a stage the book goes first. Returning `stop` ends it.
 * - A trigger is an event. Listeners run by their order.
 * - A list gathers things that screens offer, such as actions, so that no screen names a rule.
 *
 * A context's `creature` is the one whom the decision is about; a house rule's scope is matched against it.
 *
 * The book's and the house rules' changes always run. A feature's run only when its holder takes part: as the `creature`,
 * as the point's `other` creature, or as its `weapon`. At the same order the book goes first, and house rules last.
 */
export interface Context {
  creature: Creature | null;
  /** Features are reached only where there is one of these two. */
  stats?: Stats;
  table?: Table;
  /** Changes that hold for this one event, such as those of an attack's switches. */
  switched?: FeatureSet;
}

/** Who and what takes part in a point, beside its `creature`. */
export interface Participants<C> {
  other?: (context: C) => Creature | null | undefined;
  weapon?: (context: C) => FeatureSet | undefined;
}

export interface Point<Kind extends string, Handler> extends Participants<never> {
  kind: Kind;
  /** The DM's rules and features are stored with it, so it never changes. */
  id: string;
  title: string;
  /** Its place in a compiled ruleset. */
  index: number;
  /** Carries the handler's type and is never set. */
  handler?: Handler;
}

type Falsy = false | null | undefined;
export type Terms = Term | readonly Term[] | Falsy;

export interface Slot<C extends Context, Result> extends Point<'slot', (context: C) => Result> {
  /** Rules that replace slots of the same group exclude each other. */
  group: string;
}
export type Tally<C extends Context> = Point<'tally', (context: C) => Terms>;
export interface Pipeline<C extends Context, Stage extends string = string> extends Point<
  'pipeline',
  (context: C) => 'stop' | void
> {
  stages: readonly Stage[];
}
export type Trigger<C extends Context> = Point<'trigger', (context: C) => void>;
export type List<Item> = Point<'list', Item>;

export interface Change {
  point: { kind: string; id: string; title: string; index: number; group?: string };
  order: number;
  /** A function of the point's context, or a list's item. */
  handler: unknown;
  /** A feature's change runs when its holder is the point's `other` creature, and not its `creature`. */
  asOther?: true;
  /** It is a slot's default, which stands unless something replaces it. */
  isDefault?: true;
}

let points = 0;

/** Every kind has the same fields, since the ruleset reads them dozens of times for each blow. */
const point = <Kind extends string, Group = undefined, Stages = undefined>(
  kind: Kind,
  id: string,
  title: string,
  { other, weapon }: Participants<never> = {},
  group?: Group,
  stages?: Stages,
) => ({
  kind,
  id,
  title,
  index: points++,
  other,
  weapon,
  group: group as Group,
  stages: stages as Stages,
});

export const slot = <C extends Context, Result>(
  id: string,
  title: string,
  { group = id, ...options }: Participants<C> & { group?: string } = {},
): Slot<C, Result> => point('slot', id, title, options, group);

export const tally = <C extends Context>(id: string, title: string, options?: Participants<C>): Tally<C> =>
  point('tally', id, title, options);

/** Called twice, so that the context is named and the stages are inferred. */
export const pipeline =
  <C extends Context>(id: string, title: string, options?: Participants<C>) =>
  <const Stage extends string>(...stages: Stage[]): Pipeline<C, Stage> =>
    point('pipeline', id, title, options, undefined, stages);

export const trigger = <C extends Context>(id: string, title: string, options?: Participants<C>): Trigger<C> =>
  point('trigger', id, title, options);

export const list = <Item>(id: string, title: string): List<Item> => point('list', id, title);

export const replace = <C extends Context, Result>(
  point: Slot<C, Result>,
  handler: (context: C) => NoInfer<Result>,
): Change => ({ point, order: 0, handler });

export const byTheBook = <C extends Context, Result>(
  point: Slot<C, Result>,
  handler: (context: C) => NoInfer<Result>,
): Change => ({ point, order: 0, handler, isDefault: true });

export const add = <C extends Context>(point: Tally<C>, handler: (context: C) => Terms): Change => ({
  point,
  order: 0,
  handler,
});

export const stage = <C extends Context, Stage extends string>(
  point: Pipeline<C, Stage>,
  name: NoInfer<Stage>,
  handler: (context: C) => 'stop' | void,
): Change => ({ point, order: point.stages.indexOf(name), handler });

export const on = <C extends Context>(point: Trigger<C>, handler: (context: C) => void, order = 0): Change => ({
  point,
  order,
  handler,
});

export const offer = <Item>(point: List<Item>, item: NoInfer<Item>): Change => ({ point, order: 0, handler: item });

/** For a feature that answers what is done to its holder, such as the target of a blow or the source of a wound. */
export const asOther = (change: Change): Change => ({ ...change, asOther: true });
