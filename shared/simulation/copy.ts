/** What no fight changes, and so every copy of the state can share. */
const unchanging = new Set([
  'rules',
  'content',
  'memorial',
  'retired',
  'options',
  'calendar',
  'sheet',
  'build',
  'spellChoices',
  'ledger',
  'adjustments',
]);

/** A copy of the state, or of a part of it, that a fight is free to change. */
export function copy<Part>(part: Part): Part {
  if (typeof part !== 'object' || part === null) return part;
  if (Array.isArray(part)) {
    // Once it is compiled, `map` makes another kind of array, and all that reads them has to be compiled again.
    const items = part.slice();
    for (let index = 0; index < items.length; index++) items[index] = copy(items[index]);
    return items as Part;
  }
  const copied = { ...part };
  for (const key in copied) {
    const value = copied[key];
    if (typeof value === 'object' && value !== null && !unchanging.has(key)) copied[key] = copy(value);
  }
  return copied;
}
