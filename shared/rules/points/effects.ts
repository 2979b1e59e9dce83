import { pipeline, trigger } from '../../engine/points';
import type { Table } from '../../engine/table';
import type { Creature, Effect } from '../../model/creature';
import type { Provenance } from '../../model/provenance';
import type { RemedyId } from '../../model/vocabulary';

export type NewEffect = Omit<Effect, 'id'>;
export interface EffectContext<Kind = Effect> {
  table: Table;
  creature: Creature;
  effect: Kind;
}

/** An effect on its way to a creature. A stage may change it, or set it to null to keep it off. */
export const effectArriving = pipeline<EffectContext<NewEffect | null>>('effect-arriving', 'An effect arrives')(
  'immunity',
  'alter',
);
export const effectEnded = trigger<EffectContext>('effect-ended', 'An effect ended');
export const effectDispelled = trigger<EffectContext>('effect-dispelled', 'An effect was dispelled');

/** One of the spells that undo lasting harm reaches a creature. Each is a rule of its own. */
export const remedyCast = trigger<{ table: Table; creature: Creature; remedy: RemedyId; provenance: Provenance }>(
  'remedy-cast',
  'A remedy is cast',
);
