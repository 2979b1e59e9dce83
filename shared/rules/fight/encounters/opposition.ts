import { groupBy } from 'es-toolkit';
import { conditions } from '../../../model/tables/conditions';
import type { Foes } from '../../../model/challenge';
import type { Creature } from '../../../model/creature';
import type { Combatant, Fight, State } from '../../../model/state';
import type { ConditionId } from '../../../model/vocabulary';

type Opponent = NonNullable<Fight['departed']>[number];

const FLEEING: readonly ConditionId[] = ['frightened', 'panicked', 'turned'];

const leavesHelpless = (id: ConditionId): boolean =>
  id === 'helpless' || !!conditions[id].implies?.some(leavesHelpless);

export const isFleeing = ({ effects }: Creature): boolean =>
  effects.some(({ conditions: held = [] }) => held.some((id) => FLEEING.includes(id)));

/** Down, on the run, or helpless with no end in sight, as when knocked out or turned to stone. */
const isBeaten = (creature: Creature): boolean =>
  creature.life !== 'up' ||
  isFleeing(creature) ||
  creature.effects.some(({ conditions: held = [], ends }) => !ends && held.some(leavesHelpless));

/** A foe as it counts for experience. A summoned creature is part of its summoner's challenge. */
export const opponentOf = (creature: Creature, combatant: Combatant): Opponent[] =>
  creature.side === 'foe' && !combatant.summoned && !combatant.arrival
    ? [{ name: combatant.baseName, cr: creature.sheet.cr, beaten: isBeaten(creature) }]
    : [];

/** A foe that leaves the order on its feet has fled, unless the party never saw it. */
export const departureOf = (creature: Creature, combatant: Combatant): Opponent[] =>
  opponentOf(creature, combatant).map((foe) => ({ ...foe, beaten: foe.beaten || combatant.publicId !== null }));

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
