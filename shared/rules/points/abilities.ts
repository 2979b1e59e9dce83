import { pipeline, slot, trigger } from '../../engine/points';
import type { Table } from '../../engine/table';
import type { Creature } from '../../model/creature';
import type { Resolution } from '../../model/power';
import type { Sheet } from '../../model/sheet';
import type { Use } from '../resolution/powers/use';
import type { TableContext } from './injury';
import type { Glance } from '../../model/listed-monster';

/** A power that reaches `creature`, before any immunity, attack roll or save. */
export interface Arrival extends TableContext {
  use: Use;
  /** What it will do. A stage may put a changed copy in its place. */
  resolution: Resolution;
  /** It does nothing more to this creature. */
  stopped: boolean;
  /** Immunity to magic does not keep it off. */
  unresisted: boolean;
}

/** The other creature is the power's user. */
export const powerArriving = pipeline<Arrival>('power-arriving', 'A power reaches a creature', {
  other: ({ use }) => use.user,
})('answer');

/** `creature` used the power, which has done to `target` all that it does. */
export interface Landed extends TableContext {
  target: Creature;
  use: Use;
  saved: boolean;
  dealt: number;
}

export const powerLanded = trigger<Landed>('power-landed', 'A power has done its work on a creature', {
  other: ({ target }) => target,
});

/** The DCs, short of the spell's level, of the Concentration checks that a caster's plight calls for. */
export const castingDisturbed = pipeline<TableContext & { dcs: number[] }>(
  'casting-disturbed',
  'Something disturbs a caster',
)('add');

/** The built-in monster with this name or id, for whatever brings one into a fight. */
export const monsterListed = slot<
  { table: Table; creature: null; name: string },
  { name: string; sheet: Sheet } | undefined
>('monster-listed', 'A monster in the bestiary');

/** Every built-in monster. A sheet is made when it is first read. */
export const bestiaryListed = slot<
  { table: Table; creature: null },
  readonly { name: string; glance: Glance; sheet: Sheet }[]
>('bestiary-listed', 'The bestiary');
