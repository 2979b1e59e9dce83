import { pipeline } from '../../engine/points';
import type { Power, Spellcasting } from '../../model/power';
import type { ActionCost } from './fight';
import type { TableContext } from './injury';
import type { StatsContext } from './statistics';

/** The action that something takes. It is a `power`, an `action` of the creature's menu by its id, or neither. */
export const actionPriced = pipeline<TableContext & { cost: ActionCost; power?: Power; action?: string }>(
  'action-priced',
  'The action that something takes',
)('alter');

/** The gold pieces and the experience that a spell uses up as it is cast from a slot. */
export const spellPriced = pipeline<TableContext & { power: Power; gp: number; xp: number }>(
  'spell-priced',
  'What a spell uses up',
)('alter');

/** A spell is about to take a slot of this `level`, metamagic included. A stage that pays otherwise sets `paid`. */
export const slotDue = pipeline<TableContext & { power: Power; casting: Spellcasting; level: number; paid: boolean }>(
  'slot-due',
  'A spell takes a slot',
)('pay');

/** What the rules that spend action points share. Until a rule fills the pool, nobody has any. */
export const poolSized = pipeline<StatsContext & { size: number; usesPerRound: number }>(
  'pool-sized',
  'Action points',
)('size');

/** How many more spells of a slot level can be cast, where a rule pays for them otherwise. Null leaves it to the slots. */
export const spellsAfforded = pipeline<StatsContext & { casting: Spellcasting; level: number; count: number | null }>(
  'spells-afforded',
  'Spells that can still be paid for',
)('count');

/** Metamagic is added to a spell as it is cast. With `free`, it need not have been prepared and takes no longer. */
export const metamagicAdded = pipeline<TableContext & { power: Power; casting: Spellcasting; free: boolean }>(
  'metamagic-added',
  'Metamagic as a spell is cast',
)('allow');
