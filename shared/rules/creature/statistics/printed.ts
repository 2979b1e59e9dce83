import { stack, term } from '../../../engine/stacking';
import type { Term } from '../../../model/breakdown';
import { featureNames } from '../../../model/feature-text';
import type { Included, Sheet } from '../../../model/sheet';
import { abilityModifier, hitDiceOf, type Ability, type Modifiable } from '../../../model/vocabulary';
import { sentenceCase } from '../../../model/words';
import { FeatureNames } from './feature-names';
import { emptyCacheOfSheet } from './cached';

/** A modifier that a creature has, ready to be added where its tags hold. */
export interface Standing {
  stat: Modifiable;
  term: Term;
  when: readonly string[] | undefined;
}

const NONE: readonly Standing[] = [];

const includedTerm = ({ amount, label, type, rule }: Included): Term => {
  const plain = term(amount, label ?? sentenceCase(type ?? 'bonus'), type);
  return rule ? { ...plain, rule } : plain;
};

/** What follows from a sheet alone. */
export class Printed {
  /** Class levels and racial Hit Dice, and never less than 1. */
  readonly level: number;
  readonly names: FeatureNames;
  /** What `cachedBySheet` has worked out. */
  readonly known: unknown[] = emptyCacheOfSheet();

  private readonly all: Standing[];
  private readonly byStat = new Map<Modifiable, Standing[]>();

  constructor(readonly sheet: Sheet) {
    this.level = Math.max(1, Math.floor(hitDiceOf(sheet)));
    this.names = new FeatureNames([...sheet.feats, ...featureNames(sheet.features)]);
    this.all = sheet.included.map((each) => ({ stat: each.stat, term: includedTerm(each), when: each.when }));
    for (const each of this.all) this.byStat.set(each.stat, [...this.standing(each.stat), each]);
  }

  standing(stat: Modifiable): readonly Standing[] {
    return this.byStat.get(stat) ?? NONE;
  }

  modifier(ability: Ability): number {
    return abilityModifier(this.sheet.abilities[ability]);
  }

  /** The declared bonuses that a printed total already holds. */
  included(...stats: Modifiable[]): Term[] {
    const terms: Term[] = [];
    for (const { stat, term, when } of this.all) if (!when && stats.includes(stat)) terms.push(term);
    return terms;
  }

  /** What those come to. */
  declared(...stats: Modifiable[]): number {
    return stack(this.included(...stats)).total;
  }

  /** What is left of a total once its known parts are out: item by item on a built sheet, and otherwise as `whole`. */
  itemised(figure: string, whole: Term): Term[] {
    const parts = this.sheet.parts?.[figure];
    const agrees = parts?.reduce((sum, { amount }) => sum + amount, 0) === whole.amount;
    return agrees && parts.length > 0 ? [...parts] : [whole];
  }
}

const bySheet = new WeakMap<Sheet, Printed>();

/** A frozen sheet's is worked out once. Any other may still be in the making. */
export function printedOf(sheet: Sheet): Printed {
  let printed = bySheet.get(sheet);
  if (printed) return printed;
  printed = new Printed(sheet);
  if (Object.isFrozen(sheet)) bySheet.set(sheet, printed);
  return printed;
}
