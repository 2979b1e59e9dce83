import type { CreatureView } from '#shared/views/creature-view';
import type { FightView } from '#shared/views/dm-view';
import { client, type Command } from '../../client/client.svelte';
import type { MenuItem } from '../../ui/types';

const ruling = (label: string, command: Command, rest?: Partial<MenuItem>): MenuItem => ({
  label,
  run: () => client.run(command),
  ...rest,
});

const present = (items: (MenuItem | false)[]) => items.filter((item) => item !== false);

export function hiding(fight: FightView, creatures: string[]): MenuItem {
  const hidden = !creatures.every((id) => (fight.combatants[id]?.arrival ?? fight.combatants[id])?.hidden);
  return ruling(hidden ? 'Hide' : 'Reveal', { type: 'fight.hide', creatures, hidden }, { keys: 'h' });
}

export const removal = (creatures: string[]): MenuItem =>
  ruling('Remove from the fight', { type: 'fight.remove', creatures }, { keys: 'Delete', danger: true });

/** Null once the time for surprise is past. */
export function awareness(fight: FightView, creatures: string[]): MenuItem | null {
  if (fight.round > 0) return null;
  const aware = creatures.every((id) => fight.combatants[id]?.unaware);
  return ruling(aware ? 'Mark aware' : 'Mark unaware', { type: 'fight.aware', creatures, aware }, { keys: 'u' });
}

/** The ways in which a creature that delays or has an action readied can act now, the usual one first. */
export function steppingIn({ combatants }: FightView, creature: string, active = 'the active creature'): MenuItem[] {
  const stepIn = { type: 'fight.stepIn', creature } as const;
  const { kind } = combatants[creature]?.waiting ?? {};
  return present([
    kind === 'ready' && ruling('Take the readied action', stepIn, { keys: 'o' }),
    kind === 'delay' && ruling(`Act after ${active}`, stepIn, { keys: 'o' }),
    kind === 'delay' && ruling(`Act before ${active}`, { ...stepIn, before: true }, { keys: 'Shift+i' }),
  ]);
}

/** What can be done about the place of one or many in the order. */
export function arrangements(fight: FightView, creatures: string[]): MenuItem[] {
  const parts = creatures.map((id) => fight.combatants[id]);
  return present([
    creatures.length > 1 && ruling('Act together', { type: 'fight.group', creatures, together: true }),
    parts.some((part) => part?.group) && ruling('Act apart', { type: 'fight.group', creatures, together: false }),
    parts.every((part) => part?.arrival) && ruling('Bring in now', { type: 'fight.arrival', creatures, round: null }),
  ]);
}

/** Once the fight is on, only those still on their way can be kept waiting. */
export const canHoldBack = (fight: FightView, creatures: string[]): boolean =>
  !fight.started || creatures.every((id) => fight.combatants[id]?.arrival);

/** What the DM can decree for one creature as it stands. */
export const rulingsFor = ({ id: creature, life, alias }: CreatureView): MenuItem[] =>
  present([
    alias !== undefined && ruling('Identify', { type: 'fight.alias', creature, alias: null }),
    life === 'dying' && ruling('Stabilize', { type: 'life.stabilize', creature }),
    life === 'dead' && ruling('Spare', { type: 'life.spare', creature }),
    life !== 'dead' && ruling('Kill', { type: 'life.kill', creature }, { danger: true }),
  ]);
