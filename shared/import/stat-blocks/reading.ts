import type { Description, Fields } from './fields';

/** Something that the DM should know about how a block was read. */
export interface Remark {
  /** `unread`: left out or assumed. `inconsistent`: the block disagrees with itself. `derived`: worked out by the rules. */
  kind: 'unread' | 'inconsistent' | 'derived';
  text: string;
}

/** One creature's text on its way to a sheet. Each field is on one line. */
export interface Reading {
  fields: Fields;
  descriptions: Description[];
  remark(kind: Remark['kind'], text: string): void;
}

export function required<Value>(reading: Reading, what: string, value: Value | undefined, assumed: Value): Value {
  if (value === undefined) reading.remark('unread', `${what} could not be read, and is set to ${String(assumed)}.`);
  return value === undefined ? assumed : value;
}
