/** A value to put at a path. One with no value removes the key. */
export interface ViewPatch {
  path: string[];
  value?: unknown;
}

const isBranch = (value: unknown): value is Record<string, unknown> => typeof value === 'object' && value !== null;

/**
 * The patches that turn one view into the next. Views share whatever did not change, and this skips a shared branch
 * without looking into it, so its cost follows the change and not the view.
 */
export function diffViews(
  before: unknown,
  after: unknown,
  path: string[] = [],
  patches: ViewPatch[] = [],
): ViewPatch[] {
  if (before === after) return patches;
  const alike = isBranch(before) && isBranch(after) && Array.isArray(before) === Array.isArray(after);
  if (!alike || (Array.isArray(before) && before.length !== after.length)) {
    patches.push({ path, value: after });
    return patches;
  }
  for (const key in before) if (!Object.hasOwn(after, key)) patches.push({ path: [...path, key] });
  for (const key in after) {
    if (!Object.hasOwn(before, key)) patches.push({ path: [...path, key], value: after[key] });
    else if (before[key] !== after[key]) diffViews(before[key], after[key], [...path, key], patches);
  }
  return patches;
}

/** The next view. Whatever no patch reaches keeps its identity, and a branch that many reach is copied once. */
export function patchView<View>(view: View, patches: ViewPatch[]): View {
  const copies = new Set<unknown>();
  const withPatch = (branch: unknown, patch: ViewPatch, depth: number): unknown => {
    const key = patch.path[depth];
    if (key === undefined || !isBranch(branch)) return patch.value;
    let copy = branch;
    if (!copies.has(branch))
      copies.add((copy = (Array.isArray(branch) ? [...branch] : { ...branch }) as typeof branch));
    if (depth === patch.path.length - 1 && !('value' in patch)) delete copy[key];
    else copy[key] = withPatch(copy[key], patch, depth + 1);
    return copy;
  };
  return patches.reduce<unknown>((patched, patch) => withPatch(patched, patch, 0), view) as View;
}
