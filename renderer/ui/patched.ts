import { omitBy } from 'es-toolkit';

/** A copy with some fields changed. One set to undefined is dropped, so that the result is plain JSON. */
export const patched = <Value extends object>(value: Value, fields: Partial<Value>): Value =>
  omitBy({ ...value, ...fields }, (field) => field === undefined) as Value;

/** A copy of a list with one item changed, or with null removed. */
export const withItem = <Item>(items: readonly Item[], index: number, item: Item | null): Item[] =>
  item === null ? items.toSpliced(index, 1) : items.with(index, item);
