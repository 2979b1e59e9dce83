import { sumBy } from 'es-toolkit';
import { term } from '../../../engine/stacking';
import type { Term } from '../../../model/breakdown';
import { abilityModifier } from '../../../model/vocabulary';
import type { HitDie } from '../../points/building';

/** A die that was never rolled gives its average, rounded up. One rolled on a larger die gives no more than its sides. */
const faceOf = ({ sides, rolled, full }: HitDie): number =>
  full ? sides : Math.min(sides, rolled ?? Math.floor(sides / 2) + 1);

/** One term for each class. */
export function dieTerms(dice: readonly HitDie[]): Term[] {
  return [...new Set(dice.map(({ className }) => className))].map((className) => {
    const own = dice.filter((die) => die.className === className);
    const faces = own.map(faceOf);
    const sum = faces.reduce((total, face) => total + face, 0);
    return term(sum, `${className} ${own.length}d${own[0]?.sides}${own.length > 1 ? ` (${faces.join(', ')})` : ''}`);
  });
}

/** However low the score, each Hit Die gives a hit point. */
export const constitutionTerm = (dice: readonly HitDie[], constitution: number): Term =>
  term(
    sumBy(dice, (die) => Math.max(abilityModifier(constitution), 1 - faceOf(die))),
    'Constitution',
  );

export const bookHitPoints = (dice: readonly HitDie[], constitution: number): Term[] => [
  ...dieTerms(dice),
  constitutionTerm(dice, constitution),
];
