import type { Power } from '../../model/power';
import type { Save } from '../../model/vocabulary';
import { slowed } from '../spells/transmutation/slowed';
import { power, save } from './special-attacks';

/** As the spell. It stands apart from the other special attacks, which load without the spell lists. */
export function slow(kind: Save, dc: number, rounds: string): Power {
  const outcome = slowed(rounds);
  // The spell's key, so that the two overlap and haste dispels either.
  if (outcome.kind === 'effect') outcome.effect.key = 'slow';
  return power('Slow', [outcome], save(kind, dc));
}
