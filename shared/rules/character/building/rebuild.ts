import { isEqual } from 'es-toolkit';
import type { Table } from '../../../engine/table';
import type { Creature } from '../../../model/creature';
import { buildingOn, deriveSheet } from './derive';

/** Call in place of `table.changed` after changing anything that a built sheet is derived from. Any creature will do. */
export function rebuild(table: Table, creature: Creature): void {
  const building = buildingOn(table, creature);
  const sheet = building && deriveSheet(building);
  if (sheet && !isEqual(sheet, building.creature.sheet)) creature.sheet = structuredClone(sheet);
  table.changed(creature);
}

export function rebuildAll(table: Table): void {
  for (const creature of Object.values(table.state.creatures)) rebuild(table, creature);
}
