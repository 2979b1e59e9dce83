import type { Patch } from 'immer';

const isBranch = (value: unknown): value is Record<string, unknown> => typeof value === 'object' && value !== null;

/**
 * The patches that turn one view into the next. Views share whatever did not change, and this skips a shared branch
 * without looking into it, so its cost follows the change and not the view.
 */
export function diffViews(before: unknown, after: unknown, path: Patch['path'] = [], patches: Patch[] = []): Patch[] {
  if (before === after) return patches;
  const alike = isBranch(before) && isBranch(after) && Array.isArray(before) === Array.isArray(after);
  if (!alike || (Array.isArray(before) && before.length !== after.length)) {
    patches.push({ op: 'replace', path, value: after });
    return patches;
  }
  for (const key in before) if (!Object.hasOwn(after, key)) patches.push({ op: 'remove', path: [...path, key] });
  for (const key in after) {
    if (!Object.hasOwn(before, key)) patches.push({ op: 'add', path: [...path, key], value: after[key] });
    else if (before[key] !== after[key]) diffViews(before[key], after[key], [...path, key], patches);
  }
  return patches;
}
