// How a point describes itself to the DM. The editor's lists, the checks of a rule, its reading in plain words and the
// reference are all made from this, so a point that has a description needs nothing more to be open to the DM's rules.
import type { Breakdown } from '../model/breakdown';
import type { Change } from './points';

/** The headings under which the editor lists points, in its order. */
export const chapterTitles = [
  'Attacks',
  'Saves and checks',
  'Damage and dying',
  'Spells',
  'Negative levels and coming back',
  'Fights',
  'Rest and time',
  'Advancement',
] as const;
export type ChapterTitle = (typeof chapterTitles)[number];

/** What a formula may name, each with its meaning. At a slot, `book` gives the book's decision. */
export type ContextValues<C, Result = never> = Record<
  string,
  [means: string, read: (context: C, book: () => Result) => number | boolean]
>;

/** One way in which the DM's rules can use a point. */
export interface Usage<C, Result = never> {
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

interface Formula {
  /** What the book says, in a sentence. */
  book: string;
  /** A formula to start from, the book's where it has one. */
  start: string;
  /** Absent for a number that is worked out when its moment comes, and cannot be rolled. */
  worked?: 'always' | 'with dice';
}

/** A slot's decision, made by a formula. */
export interface NumberUsage<C, Result> extends Usage<C, Result>, Formula {
  /** Without it, the decision is the formula's terms. */
  result?: (amount: Breakdown, context: C) => Result;
  /** What else must give way for the formula to be heard in full. */
  also?: Change[];
}

/** A field of a pipeline's context, which a formula sets at one of its stages. */
export interface FieldUsage<C> extends Usage<C>, Formula {
  stage: string;
  /** `why` is the name of the rule or the feature, for a breakdown. */
  set: (context: C, amount: number, why: string) => void;
}

export interface Description<C, Result = never> {
  chapter: ChapterTitle;
  /** What the point's `other` creature is called: “the target”. */
  other?: string;
  values?: ContextValues<C, Result>;
  /** The attack's and the damage's types, which choose among a table's rows. */
  tags?: (context: C) => string[];
  events?: EventUsage<C>[];
  numbers?: NumberUsage<C, Result>[];
  fields?: FieldUsage<C>[];
}
