import type { OwnTable, Wilds } from '#shared/model/own-table';
import type { GroundId } from '#shared/model/tables/sighting';
import { client } from '../../client/client.svelte';
import { navigation } from '../../client/navigation.svelte';
import { newSeed } from '../npcs/phrase.svelte';

/** A table of the campaign's by its id, or one that is not kept. */
interface Source {
  id: string;
  table?: OwnTable;
}

/** Where the party is, if whoever rolls knows better than the table does. */
interface Setting {
  ground?: GroundId;
  awake?: string[];
}

/** The subject that opens the tables on the Encounters screen. A table's id may follow it. */
export const TABLES = 'table:';

/** The roll whose result is on show. */
export const rolling = $state<{ setting: Setting; again?: () => unknown }>({ setting: {} });

export async function rollTable(source: Source, setting: Setting = {}): Promise<void> {
  const read = await client.attempt('readTables', source);
  if (!read.ok || !(await client.run({ type: 'table.roll', tables: read.value }, 'app'))) return;
  Object.assign(rolling, { setting, again: () => rollTable(source, setting) });
  navigation.overlay = 'drawn';
}

/** Rolls on a table that is drawn from the bestiary for the occasion. */
export async function rollWandering(wilds: Omit<Wilds, 'seed'>, setting: Setting = {}): Promise<void> {
  const drawn = await client.attempt('wanderingTable', { ...wilds, seed: newSeed() });
  if (drawn.ok) await rollTable({ id: 'wandering', table: drawn.value }, setting);
}
