import type { Table } from '../../engine/table';
import type { Creature } from '../../model/creature';
import { hindrance } from './acting';
import { rollSkill } from '../creature/statistics/skills';

export const canTend = (table: Table, healer: Creature): boolean => !hindrance(table.stats(healer), 'standard');

export function healCheck(table: Table, healer: Creature, patient: Creature, dc = 15): boolean {
  table.log?.('plain', `${healer.name} tends ${patient.name}.`);
  return rollSkill(table, healer, 'heal', dc).made;
}
