// What several of these entries say alike.
import type { Feature } from '../../../../model/feature';
import type { Outcome } from '../../../../model/power';
import { MINUTE } from '../../../../model/time';
import { DURATION, lasting } from '../../../spells/notation';
import { every, forPoints } from '../../notation';

export const bearing = (...features: Feature[]): Outcome[] => [lasting(DURATION, { features })];

export const swiftFor = (points: number) => forPoints(points, 'a swift action');
export const swiftIf = (bought: number) => (bought ? { time: 'swift' as const } : {});

export const aRound = every(1, '+1 round');
export const roundsLong = (count: number) => ({ duration: count === 1 ? '1 round' : `${count} rounds` });

/** So many minutes a level, and `more` on top. It can be dismissed. */
export const minutesAnd = (perLevel: number, more: number, concentration = false) => {
  const usual = `${concentration ? 'concentration, up to ' : ''}${perLevel} min/level`;
  const rounds = `${perLevel * MINUTE} * cl + ${more * MINUTE}`;
  return {
    duration: more
      ? { text: `${usual} + ${more} min (D)`, rounds, dismissible: true, ...(concentration && { concentration }) }
      : `${usual} (D)`,
  };
};

export const anotherTarget = (points: number) => every(points, 'one more target, within 15 feet of another');

export const widening = {
  augments: [every(2, '+1 to the DC, and one more target within 15 feet of another')],
  augmented: ({ a }: { a: number }) => ({ dcBonus: a, targets: `${1 + a}` }),
};

export const IMMEDIATE = 'It can be manifested out of turn, and counts as the round’s quickened power.';
export const SWIFT = 'It is manifested on your own turn, and counts as the round’s quickened power.';
