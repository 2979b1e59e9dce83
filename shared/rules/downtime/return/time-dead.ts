import { refuse } from '../../../engine/refusal';
import type { Creature, Death } from '../../../model/creature';
import type { ReturnSpell } from '../../../model/return-spell';
import { DAY } from '../../../model/time';

export const deathOf = (creature: Creature): Death => creature.death ?? refuse(`${creature.name} is not dead.`);

/** How long dead a creature may be for a spell to work. */
export const reachOf = (spell: ReturnSpell, casterLevel: number): number =>
  (spell.days ?? casterLevel * (spell.daysPerLevel ?? 0)) * DAY;

/** The time since death that counts against a spell: days for which the body was preserved do not, unless it makes a new body. */
export function timeDead(now: number, { at, repose }: Death, spell: ReturnSpell): number {
  const preserved = repose && !spell.newBody ? repose.rounds - Math.max(0, repose.until - now) : 0;
  return now - at - preserved;
}

/** Rounds until it is too late, counting how long the body will still be preserved. Below 0 it already is. */
export function timeLeft(now: number, death: Death, spell: ReturnSpell, casterLevel: number): number {
  const left = reachOf(spell, casterLevel) - timeDead(now, death, spell);
  return left < 0 || spell.newBody ? left : left + Math.max(0, (death.repose?.until ?? 0) - now);
}
