/** The names of a creature's feats and features, in lower case. */
export class FeatureNames {
  readonly all: readonly string[];
  private readonly counts = new Map<string, number>();
  private readonly matches = new Map<RegExp, RegExpExecArray[]>();

  constructor(names: readonly string[]) {
    this.all = names.map((name) => name.toLowerCase());
    for (const feature of this.all) this.counts.set(feature, this.count(feature) + 1);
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
