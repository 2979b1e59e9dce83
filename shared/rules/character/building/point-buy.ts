import { sumBy } from 'es-toolkit';
import { abilities, statNames, type Ability } from '../../../model/vocabulary';
import type { Purchase } from '../../points/building';

/** Each point costs 1 up to 14, 2 up to 16, and then 3. */
export const pointCost = (score: number): number => score - 8 + Math.max(0, score - 14) + Math.max(0, score - 16);

export const bookPurchase = (scores: Record<Ability, number>): Purchase => ({
  required: false,
  start: 8,
  budget: 25,
  spent: sumBy(abilities, (ability) => pointCost(scores[ability])),
  faults: abilities
    .filter((ability) => scores[ability] < 8 || scores[ability] > 18)
    .map((ability) => `A bought ${statNames[ability]} is from 8 to 18, before race.`),
});
