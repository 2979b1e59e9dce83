// A form may be open for minutes, while another window or a question changes the same record. So it saves only what
// was changed in it, on top of the record as it stands.
import { isEqual, isPlainObject, union } from 'es-toolkit';

/** Those of `items` that are not in `others`. Two equal items count as two. */
function lacking(items: readonly unknown[], others: readonly unknown[]): unknown[] {
  const left = [...items];
  for (const other of others) {
    const index = left.findIndex((item) => isEqual(item, other));
    if (index >= 0) left.splice(index, 1);
  }
  return left;
}

function mergeLists(opened: unknown[], edited: unknown[], latest: unknown[]): unknown[] {
  const shortened = Math.min(edited.length, latest.length) < opened.length;
  if (shortened) return [...lacking(latest, lacking(opened, edited)), ...lacking(edited, opened)];
  // Nothing has left the list, so each item is still in its place.
  return [
    ...latest.map((item, index) => (index < opened.length ? withChanges(opened[index], edited[index], item) : item)),
    ...lacking(edited.slice(opened.length), latest.slice(opened.length)),
  ];
}

/** `latest`, with the differences between `opened` and `edited`. Where both changed one field, the form wins. */
export function withChanges<Value>(opened: Value, edited: Value, latest: Value): Value {
  if (isEqual(opened, edited)) return latest;
  if (isEqual(opened, latest)) return edited;
  if (Array.isArray(opened) && Array.isArray(edited) && Array.isArray(latest))
    return mergeLists(opened, edited, latest) as Value;
  if (!isPlainObject(opened) || !isPlainObject(edited) || !isPlainObject(latest)) return edited;
  const fields = union(Object.keys(edited), Object.keys(latest)).map((key) => [
    key,
    withChanges(opened[key], edited[key], latest[key]),
  ]);
  return Object.fromEntries(fields.filter(([, value]) => value !== undefined));
}

/** The fields of `edited` that differ from `opened`, each with whatever `latest` has changed inside it. */
export function changedFields<Fields extends object>(opened: Fields, edited: Fields, latest = opened): Partial<Fields> {
  const keys = (Object.keys(edited) as (keyof Fields)[]).filter((key) => !isEqual(edited[key], opened[key]));
  return Object.fromEntries(
    keys.map((key) => [key, withChanges(opened[key], edited[key], latest[key])]),
  ) as Partial<Fields>;
}
