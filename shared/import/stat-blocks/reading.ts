import type { Remark } from '../../model/monster';
import type { Description } from './descriptions';
import type { Fields } from './fields';

/** One creature's text on its way to a sheet. Each field is on one line. */
export interface Reading {
  fields: Fields;
  /** The paragraphs that apply to it, its own ahead of those that it shares. */
  descriptions: Description[];
  /** It is one of several in a table. */
  shared?: boolean;
  /** For a creature that stands beside a plainer one: all that is said under its own heading. */
  variant?: string;
  remark(kind: Remark['kind'], text: string, quote?: string): void;
  /** Takes back the remarks that quote these words. */
  forget(quote: string): void;
}

export function required<Value>(reading: Reading, what: string, value: Value | undefined, assumed: Value): Value {
  if (value === undefined) reading.remark('unread', `${what} could not be read, and is set to ${String(assumed)}.`);
  return value === undefined ? assumed : value;
}
