import { mapValues } from 'es-toolkit';

export type Fields = Record<string, unknown>;

/** `key` is the field that holds the record, or the list that it is in. */
export type RecordStep = (record: Fields, key: string) => Fields;

/** A copy with every object in it passed through the steps, the innermost first. Sheets and powers turn up at any depth. */
export function rewriteRecords(value: unknown, steps: readonly RecordStep[], key = ''): unknown {
  if (typeof value !== 'object' || value === null) return value;
  if (Array.isArray(value)) return value.map((item) => rewriteRecords(item, steps, key));
  const inner = mapValues(value as Fields, (field, name) => rewriteRecords(field, steps, name));
  return steps.reduce((record, step) => step(record, key), inner);
}
