// A patch that puts a key back puts it last, but rules go through creatures and combatants in the order of their keys.
// So a step that removes one also records the order, and undo restores that too.
import type { Patch } from 'immer';

export interface KeyOrder {
  path: Patch['path'];
  keys: string[];
}

function recordAt(root: object, path: Patch['path']): Record<string, unknown> | undefined {
  const found = path.reduce<unknown>((parent, key) => (parent as Record<string, unknown> | null)?.[key], root);
  return found && typeof found === 'object' && !Array.isArray(found) ? (found as Record<string, unknown>) : undefined;
}

/** The keys, as `before` has them, of each object that the patches remove one from. */
export function keyOrders(before: object, patches: Patch[]): KeyOrder[] {
  const parents = patches.filter(({ op }) => op === 'remove').map(({ path }) => path.slice(0, -1));
  return [...new Map(parents.map((path) => [JSON.stringify(path), path])).values()].flatMap((path) => {
    const record = recordAt(before, path);
    return record ? { path, keys: Object.keys(record) } : [];
  });
}

/** The patch that puts an object's keys back in order, unless they are. */
export function reordering(root: object, { path, keys }: KeyOrder): Patch[] {
  const record = recordAt(root, path) ?? {};
  const held = Object.keys(record);
  const wanted = keys.filter((key) => Object.hasOwn(record, key));
  if (wanted.every((key, index) => key === held[index])) return [];
  return [{ op: 'replace', path, value: { ...Object.fromEntries(wanted.map((key) => [key, null])), ...record } }];
}
