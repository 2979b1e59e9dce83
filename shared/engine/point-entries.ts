import type { Stats } from '../rules/creature/statistics/stats';
import type { Entry } from './ruleset';

/** Features' entries go after the book's of the same order, and before the house rules'. */
function merged(entries: Entry[], added: Entry[]): Entry[] {
  const all = entries.slice();
  for (const entry of added) {
    const later = all.findIndex(({ order, rule }) => order > entry.order || (order === entry.order && rule));
    all.splice(later < 0 ? all.length : later, 0, entry);
  }
  return all;
}

/** What one set of features adds to one point. */
export class PointEntries {
  private readonly all: Entry[] = [];
  private conditional = false;
  /** An event nearly always finds the same entries as the one before it, so the last merge is kept. */
  private last: { entries: Entry[]; result: Entry[] } | null = null;

  add(entry: Entry): void {
    this.all.push(entry);
    if (entry.active) this.conditional = true;
  }

  /** Those whose conditions hold for this holder. */
  activeFor(holder: Stats): Entry[] {
    return this.conditional ? this.all.filter(({ active }) => active?.(holder) ?? true) : this.all;
  }

  mergedInto(entries: Entry[], holder: Stats): Entry[] {
    const active = this.activeFor(holder);
    if (active.length === 0) return entries;
    if (active.length < this.all.length) return merged(entries, active);
    if (this.last?.entries !== entries) this.last = { entries, result: merged(entries, active) };
    return this.last.result;
  }
}
