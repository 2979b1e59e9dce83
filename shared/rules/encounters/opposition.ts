import { groupBy } from 'es-toolkit';
import type { Foes } from '../../model/challenge';
import type { Creature } from '../../model/creature';
import type { Combatant, Fight, State } from '../../model/state';

type Opponent = NonNullable<Fight['departed']>[number];

/** A foe as it counts for experience. A summoned creature is part of its summoner's challenge. */
export const opponentOf = ({ side, sheet, life }: Creature, combatant: Combatant): Opponent[] =>
  side === 'foe' && !combatant.summoned && !combatant.arrival
    ? [{ name: combatant.baseName, cr: sheet.cr, beaten: life !== 'up' }]
    : [];

/** The foes that the party has met in a fight, by kind. `byFate` keeps those still standing apart from those who fell. */
export function opposition(fight: Fight, creatures: State['creatures'], byFate = true): (Foes & Opponent)[] {
  const present = Object.entries(fight.combatants).flatMap(([id, combatant]) =>
    creatures[id] ? opponentOf(creatures[id], combatant) : [],
  );
  const kinds = groupBy(
    [...(fight.departed ?? []), ...present],
    ({ name, cr, beaten }) => `${cr} ${byFate && beaten} ${name}`,
  );
  return Object.values(kinds).map((kind) => ({ ...(kind[0] as Opponent), count: kind.length }));
}
