import { sumBy } from 'es-toolkit';
import { pipeline, slot, type Pipeline } from '../../../engine/points';
import type { Table } from '../../../engine/table';
import type { Breakdown, Term } from '../../../model/breakdown';
import type { Creature } from '../../../model/creature';
import type { Save } from '../../../model/vocabulary';
import type { Scores, Building, ClassLevels, Step } from '../../points/building';
import { bookHitPoints, type HitDie } from './hit-points';
import { bookPurchase, type Purchase } from './point-buy';

/** What the scores cost, if they are bought. `racial` is what the race adds to each. */
export const abilityPurchase = slot<Building & { racial: Scores }, Purchase>(
  'abilities',
  'Buying ability scores',
  ({ build }) => bookPurchase(build.scores),
);

/** Rolls for a new level. Null where no die is rolled. */
export const hitDieRoll = slot<{ table: Table; creature: Creature; sides: number; level: number }, number | null>(
  'hit-points',
  'Rolling a Hit Die',
  ({ table, creature, sides, level }) =>
    level === 1 ? null : table.roll({ by: creature, label: `Hit points for level ${level}`, sides }).amount,
);

/** The hit points of all the Hit Dice, with Constitution. `constitution` is the score. */
export const hitPoints = slot<Building & { dice: HitDie[]; constitution: number }, Term[]>(
  'hit-points',
  'Hit points from Hit Dice',
  ({ dice, constitution }) => bookHitPoints(dice, constitution),
);

/** A number that starts as the book's terms, which a rule adds to or replaces. Run it with `explained`. */
const figure = <Given>(title: string) => pipeline<Building & Given & { terms: Term[] }>(title)('replace', 'adjust');

/** `classes` holds the first twenty character levels only. */
export const baseAttackTerms = figure<{ classes: ClassLevels[] }>('Base attack bonus from classes');
export const baseSaveTerms = figure<{ classes: ClassLevels[]; save: Save }>('Base save from classes');
/** What the levels past the twentieth, which are in `classes`, add. */
export const epicTerms = figure<{ classes: ClassLevels[]; level: number; stat: 'bab' | Save }>('Epic bonuses');
export const skillPointTerms = figure<{ step: Step }>('Skill points for a level');
/** The bonus that `ranks` in the skill `from` give to another. The terms are empty below 5 ranks. */
export const synergyTerms = figure<{ from: string; to: string; ranks: number }>('Skill synergy');

/** Marks what each house rule adds to a list with the rule's title. Give the result to `rules.pipe`. */
export function stamping(items: () => { rule?: string }[]): (rule: string | undefined) => void {
  const seen = new Set(items());
  return (rule) => {
    const list = items();
    list.forEach((item, index) => {
      if (rule && !seen.has(item)) list[index] = { ...item, rule };
      seen.add(list[index] ?? item);
    });
  };
}

export function explained<C extends Building & { terms: Term[] }>(point: Pipeline<C>, context: NoInfer<C>): Breakdown {
  const { terms } = context.rules.pipe(
    point,
    context,
    stamping(() => context.terms),
  );
  return { total: sumBy(terms, ({ amount }) => amount), terms };
}
