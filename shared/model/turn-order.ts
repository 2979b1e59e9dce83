// Whose turn is next follows from who has had one this round, and never from a position in the order. So nothing that
// is done to the order can give a creature a second turn, or take its one away.
import type { Combatant } from './state';

/** Whether it has some of this round's turn still to come, now that the round has reached a place. */
export function hasTurnLeft(combatant: Combatant, round: number, reached: number | null): boolean {
  const { place, endedRound } = combatant;
  if (place === null || combatant.arrival || (round === 0 && combatant.unaware)) return false;
  if (combatant.resumes === round) return true;
  if (endedRound !== undefined && endedRound >= round) return false;
  return combatant.cameLate !== round || place < (reached ?? Infinity);
}

/** Of two with a turn left, one that is taken up again goes first, and otherwise the higher place. */
export function goesBefore(one: Combatant, other: Combatant, round: number): boolean {
  const resumes = one.resumes === round;
  return resumes === (other.resumes === round) ? (one.place ?? 0) > (other.place ?? 0) : resumes;
}
