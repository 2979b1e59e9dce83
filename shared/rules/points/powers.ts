import { pipeline } from '../../engine/points';
import type { Table } from '../../engine/table';
import type { Creature } from '../../model/creature';
import type { Power, Spellcasting } from '../../model/power';
import type { Distraction } from '../resolution/powers/casting-switches';
import type { Caster, SheetDraft } from './building';
import type { TableContext } from './injury';

/** The DC of a Concentration check, short of the spell's level and any damage. */
export const concentrationDc = pipeline<TableContext & { cause: Distraction; dc: number }>(
  'concentration-dc',
  'A Concentration check',
)('alter');

/** A use or, at the level `slot`, a spell is wanted and none is left. A stage that finds one more sets `supplied`. */
export const runningShort = pipeline<{
  table: Table;
  creature: Creature;
  power: Power;
  slot: number | null;
  supplied: boolean;
}>(
  'running-short',
  'No use or spell is left',
)('supply');

/** A power about to be used by `creature`. A stage may put a changed copy in place of `power`, and never edits it. */
export const powerPrepared = pipeline<{
  table: Table;
  creature: Creature | null;
  power: Power;
  casterLevel: number;
  casting?: Spellcasting;
  prepared?: boolean;
}>('power-prepared', 'A power is about to be used')('power', 'caster level');

/** A class's own spells a day by spell level, before bonus spells. Null where it has none yet. */
export const spellsPerDay = pipeline<SheetDraft & { caster: Caster; row: (number | null)[] }>(
  'spells-per-day',
  'Spells a day',
)('change');

/** How many known spells may be given up for others at the newest level of a class, and up to which spell level. */
export const spellSwaps = pipeline<{ creature: Creature; className: string; count: number; highest: number }>(
  'spell-swaps',
  'Swapping known spells',
)('change');
