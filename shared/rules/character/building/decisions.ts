import { sumBy } from 'es-toolkit';
import { byTheBook, type Pipeline } from '../../../engine/points';
import type { Breakdown, Term } from '../../../model/breakdown';
import { abilityPurchase, hitDieRoll, hitPoints, type Building } from '../../points/building';
import { bookHitPoints } from './hit-points';
import { bookPurchase } from './point-buy';
import type { Chapter } from '../../../engine/house-rule';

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

export const buildDecisions: Chapter = {
  changes: [
    byTheBook(abilityPurchase, ({ build }) => bookPurchase(build.scores)),
    byTheBook(hitDieRoll, ({ table, creature, sides, level }) =>
      level === 1 ? null : table.roll({ by: creature, label: `Hit points for level ${level}`, sides }).amount,
    ),
    byTheBook(hitPoints, ({ dice, constitution }) => bookHitPoints(dice, constitution)),
  ],
};
