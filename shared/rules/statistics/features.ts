import type { Creature } from '../../model/creature';
import type { Sheet } from '../../model/sheet';

/** A creature's feats and features, in lower case. Those with none from effects share their sheet's. */
export class Features {
  private readonly counts = new Map<string, number>();
  private readonly matches = new Map<RegExp, RegExpExecArray[]>();

  constructor(readonly all: readonly string[]) {
    for (const feature of all) this.counts.set(feature, this.count(feature) + 1);
  }

  count(feature: string): number {
    return this.counts.get(feature) ?? 0;
  }

  /** The pattern must be a constant. */
  like(pattern: RegExp): RegExpExecArray[] {
    let found = this.matches.get(pattern);
    if (!found)
      this.matches.set(pattern, (found = this.all.map((feature) => pattern.exec(feature)).filter((match) => !!match)));
    return found;
  }
}

const lowered = (names: readonly string[]) => names.map((name) => name.toLowerCase());

/** Rules replace a sheet or add to its lists, so its identity and their length tell whether it has changed. */
const bySheet = new WeakMap<Sheet, Features>();

export function featuresOf(sheet: Sheet, { effects }: Creature): Features {
  let own = bySheet.get(sheet);
  if (!own || own.all.length !== sheet.feats.length + sheet.features.length) {
    bySheet.set(sheet, (own = new Features(lowered([...sheet.feats, ...sheet.features]))));
  }
  if (!effects.some(({ features }) => features)) return own;
  return new Features([...own.all, ...lowered(effects.flatMap(({ features = [] }) => features))]);
}
