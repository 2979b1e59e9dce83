import { partition } from 'es-toolkit';
import type { Feature, Params } from '../model/feature';
import type { Stats } from '../rules/creature/statistics/stats';
import { PointEntries } from './point-entries';
import type { Change, Point } from './points';

/** A feature's change, with the test of its holder that must hold for it to run. */
export interface FeatureChange extends Change {
  active?: (holder: Stats) => boolean;
}

export interface CompileFeatures {
  (features: readonly Feature[]): FeatureChange[];
  /** Whether a feature's condition is true of its holder. */
  works(feature: Feature, holder: Stats): boolean;
  /** The first thing that keeps a feature from being played, as a clause, or null. */
  problem(feature: Feature): string | null;
}

type ByPoint = (PointEntries | undefined)[];

const keys = new WeakMap<Feature, string>();

/** The same for features that are equal. A feature is never changed in place, so it is worked out once. */
export function featureKey(feature: Feature): string {
  let key = keys.get(feature);
  if (key === undefined) keys.set(feature, (key = JSON.stringify(feature)));
  return key;
}

/** Effects come and go without end, so the sets that they lead to are forgotten beyond this many. */
const MOST_WIDENED = 200;

/** The features that a creature or a weapon has, with their changes filed by point. */
export class FeatureSet {
  private compiled?: { own: ByPoint; other: ByPoint };
  private readonly conditional: boolean;
  private readonly widened = new Map<string, FeatureSet>();

  constructor(
    readonly all: readonly Feature[],
    private readonly compile: CompileFeatures,
    private readonly held?: { set: FeatureSet; holder: Stats },
  ) {
    this.conditional = all.some(({ condition }) => condition !== undefined);
  }

  /** The same features, of which those whose conditions fail for this holder are not `working`. */
  heldBy(holder: Stats): FeatureSet {
    return this.conditional ? new FeatureSet(this.all, this.compile, { set: this, holder }) : this;
  }

  private works(feature: Feature): boolean {
    return feature.condition === undefined || !this.held || this.compile.works(feature, this.held.holder);
  }

  get problems(): string[] {
    return this.all.flatMap((feature) => this.compile.problem(feature) ?? []);
  }

  get working(): readonly Feature[] {
    return this.held ? this.all.filter((feature) => this.works(feature)) : this.all;
  }

  /** These and one more, such as an effect gives. */
  with(feature: Feature): FeatureSet {
    const key = featureKey(feature);
    let wider = this.widened.get(key);
    if (wider) return wider;
    if (this.widened.size >= MOST_WIDENED) this.widened.clear();
    this.widened.set(key, (wider = new FeatureSet([...this.all, feature], this.compile)));
    return wider;
  }

  /** For content and house rules that speak of one feature. The book's rules never ask. */
  paramsOf(id: string): Params[] {
    return this.all.filter((feature) => feature.id === id && this.works(feature)).map(({ params = {} }) => params);
  }

  has(id: string): boolean {
    return this.all.some((feature) => feature.id === id && this.works(feature));
  }

  /** Its changes to a point of which its holder is the `creature`, if it has any. */
  own(point: { index: number }): PointEntries | undefined {
    return (this.compiled ??= this.file()).own[point.index];
  }

  asOther(point: { index: number }): PointEntries | undefined {
    return (this.compiled ??= this.file()).other[point.index];
  }

  private file(): { own: ByPoint; other: ByPoint } {
    if (this.held) return (this.held.set.compiled ??= this.held.set.file());
    const filed = { own: [] as ByPoint, other: [] as ByPoint };
    const [wielded, own] = partition(this.all, (feature) => !!feature.wielded);
    const besideBlows = (wielded.length > 0 ? this.compile(wielded) : []).filter(
      ({ point, asOther }) => asOther || !(point as Point<string, unknown>).weapon,
    );
    for (const { point, handler, order, asOther, active } of [...this.compile(own), ...besideBlows]) {
      const entries = (filed[asOther ? 'other' : 'own'][point.index] ??= new PointEntries());
      entries.add({ handler, order, rule: undefined, scope: undefined, run: handler, active });
    }
    return filed;
  }
}
