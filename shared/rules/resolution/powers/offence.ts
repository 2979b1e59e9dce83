// Whether a use of a power is an attack, for the spells that an attack ends.
import type { Power } from '../../../model/power';
import { endEffects } from '../../creature/effects';
import { isFriendly, type Aimed } from './targeting';
import type { Use } from './use';

/** The tag of a power that only looks: it harms nobody, and nobody can resist it. */
export const INOFFENSIVE = 'inoffensive';

export const isOffensive = (power: Power): boolean => !isFriendly(power) && !power.tags?.includes(INOFFENSIVE);

/** A foe counts even if it turns out to be immune. A friend counts only if it is hurt or must resist. */
export function endOnAttack({ table, user, power, targets }: Use, aimed: Aimed[]): void {
  if (!user || !power.origin || user.effects.length === 0) return;
  const takesInFoe = !isFriendly(power) && targets.some(({ side }) => side !== user.side);
  const harms = ({ harmless, resolution: { save, outcomes } }: Aimed) =>
    !harmless && !!(save ?? power.touch ?? outcomes.some(({ kind }) => kind === 'damage'));
  if ((takesInFoe && isOffensive(power)) || aimed.some(harms)) endEffects(table, user, ['until it attacks']);
  else if (takesInFoe) endEffects(table, user, ['until it aims at a foe']);
}
