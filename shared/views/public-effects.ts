// Which effects the players' screen names. The DM's window imports this too, so it stays free of zod.
import { conditions } from '../model/tables/conditions';
import type { Creature, Effect } from '../model/creature';
import type { State } from '../model/state';
import type { ConditionId } from '../model/vocabulary';

/** Conditions that anyone looking at a creature can see. */
const evident: readonly ConditionId[] = [
  'prone',
  'grappling',
  'pinned',
  'entangled',
  'stunned',
  'paralyzed',
  'petrified',
  'unconscious',
  'cowering',
  'panicked',
  'turned',
];

/** A character feels these, and cannot tell which one it is or what brought it. */
const ailments = new Map([
  ['poison', 'Poisoned'],
  ['disease', 'Diseased'],
]);

/** Unless the DM says otherwise, the players know by name only what their own side does to itself. */
export function isNamedToPlayers(effect: Effect, bearer: Creature, creatures: State['creatures']): boolean {
  if (effect.visible !== undefined) return effect.visible;
  if (bearer.side === 'foe' || ailments.has(effect.key)) return false;
  return effect.source === undefined || effect.publicName !== undefined || creatures[effect.source]?.side === 'party';
}

/** What shows of an effect that is not named: on a character what they feel, and on a foe what anyone could see. */
export function symptomsOf({ key, visible, conditions: brought = [] }: Effect, bearer: Creature): string[] {
  if (visible === false) return [];
  const own = bearer.side === 'party';
  const ailment = own && ailments.get(key);
  return ailment ? [ailment] : brought.filter((id) => own || evident.includes(id)).map((id) => conditions[id].name);
}
