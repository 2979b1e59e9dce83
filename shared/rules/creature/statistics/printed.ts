import { noted, stack, term } from '../../../engine/stacking';
import type { Term } from '../../../model/breakdown';
import type { Included, Sheet } from '../../../model/sheet';
import { abilityModifier, hitDiceOf, type Ability, type Modifiable } from '../../../model/vocabulary';
import { sentenceCase } from '../../../model/words';
import type { Situation } from '../../points/statistics';
import { emptyCacheOfSheet } from './cached';
import { printedLoad, type Carried, type Load } from './load';

/** A modifier that a creature has, ready to be added where its tags hold. */
export interface Standing {
  stat: Modifiable;
  term: Term;
  when: readonly string[] | undefined;
}

/** A bonus that a total holds. One that is `ofFeature` is added back by its feature, and not from the sheet. */
export type Held = Included & { ofFeature?: true };

const NONE: readonly Standing[] = [];

const includedTerm = ({ amount, label, type, rule }: Included): Term => {
  const plain = term(amount, label ?? sentenceCase(type ?? 'bonus'), type);
  return rule ? noted(plain, { rule }) : plain;
};

/** What follows from a sheet alone. */
export class Printed {
  /** Class levels and racial Hit Dice, and never less than 1. */
  readonly level: number;
  /** What `cachedBySheet` has worked out. */
  readonly known: unknown[] = emptyCacheOfSheet();

  /** At its printed Strength. */
  readonly load: Load;

  private readonly all: (Standing & Pick<Held, 'ofFeature'>)[];
  private readonly byStat = new Map<Modifiable, Standing[]>();

  constructor(
    readonly sheet: Sheet,
    readonly carried: Carried,
    /** Its race's, short of any armour or load. */
    readonly racialSpeed?: number,
  ) {
    this.load = printedLoad(sheet, carried);
    this.level = Math.max(1, Math.floor(hitDiceOf(sheet)));
    this.all = sheet.included.map((each: Held) => ({
      stat: each.stat,
      term: includedTerm(each),
      when: each.when,
      ofFeature: each.ofFeature,
    }));
    for (const each of this.all) if (!each.ofFeature) this.byStat.set(each.stat, [...this.standing(each.stat), each]);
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

  /** What its features add to a figure only in some situations, such as with one weapon, of which this is one. */
  situational(stat: Modifiable, situation: Situation): number {
    const holds = ({ when }: Standing) => when?.every(situation);
    const added = this.all
      .filter((each) => each.ofFeature && each.stat === stat && holds(each))
      .map(({ term }) => term);
    return added.length > 0 ? stack([...this.included(stat), ...added]).total - this.declared(stat) : 0;
  }

  /** What its features add at all times to a figure that holds no declared bonus, such as hit points. */
  ofFeatures(stat: Modifiable): number {
    return stack(this.all.filter((each) => each.ofFeature && each.stat === stat && !each.when).map(({ term }) => term))
      .total;
  }

  /** What the declared bonuses come to. */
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
